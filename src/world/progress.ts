import type { Column } from '../ecs/field';
import type { Entities } from './entities';

/** For each component that has `kept` fields, their values in each entity that has it, oldest first. */
export type Kept = Readonly<Partial<Record<string, readonly Readonly<Partial<Record<string, number>>>[]>>>;

/** What a restart returns to: the last checkpoint reached, counted in the order they are placed, and how things stood. */
export interface CheckpointState {
  checkpoint: number;
  flags: readonly string[];
  kept?: Kept;
}

export const NO_PROGRESS: CheckpointState = { checkpoint: -1, flags: [] };

/** Just the progress of something that has more, with its keys in the one order that the hash expects. */
export function progressOf({ checkpoint, flags, kept }: CheckpointState): CheckpointState {
  if (!kept) return { checkpoint, flags };
  const sorted = <Value>(record: Readonly<Record<string, Value>>): [string, Value][] =>
    Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  const lists = sorted(kept).map(([name, list = []]) => [name, list.map((each) => Object.fromEntries(sorted(each)))]);
  return { checkpoint, flags, kept: Object.fromEntries(lists) as Kept };
}

function forKept(
  entities: Entities,
  visit: (name: string, index: number, field: string, column: Column, id: number) => void,
): void {
  for (const { name, declared, store, ids } of entities.declaring(({ kept }) => kept !== undefined))
    for (const [index, id] of ids.entries())
      for (const field of declared.kept ?? []) visit(name, index, field, (store as Record<string, Column>)[field], id);
}

/** Undefined if no entity has anything to keep. */
export function readKept(entities: Entities): Kept | undefined {
  let kept: Partial<Record<string, Record<string, number>[]>> | undefined;
  forKept(entities, (name, index, field, column, id) => {
    const list = ((kept ??= {})[name] ??= []);
    list[index] = { ...list.at(index), [field]: column[id] };
  });
  return kept;
}

export function restoreKept(entities: Entities, kept: Kept = {}): void {
  forKept(entities, (name, index, field, column, id) => (column[id] = kept[name]?.at(index)?.[field] ?? column[id]));
}

/** Gives one entity what was kept for another, which has this serial number. */
export function copyKept(entities: Entities, kept: Kept | undefined, serial: number, to: number): void {
  for (const { name, declared, store, ids } of entities.declaring(({ kept }) => kept !== undefined)) {
    if (!ids.includes(to)) continue;
    const values = kept?.[name]?.at(ids.findIndex((id) => entities.serialOf(id) >= serial));
    const columns = store as Record<string, Column>;
    for (const field of declared.kept ?? []) columns[field][to] = values?.[field] ?? columns[field][to];
  }
}
