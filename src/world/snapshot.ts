import { isRecord } from '../ecs/record';
import type { Task } from '../math/task';
import type { Entities } from './entities';
import type { EntityCopy } from './entity-copy';
import type { ComponentSet } from './prefab';
import { memberOf, packCrowds, unpackCrowd, type SavedCrowd } from './saved-crowd';
import type { SavedEntity } from './saved-entity';
import type { Globals } from './state';
import type { World } from './world';

/** Entities as plain data: oldest first, but for those that are so many and so alike that they are kept by column. */
export interface SavedEntities {
  entities: readonly SavedEntity[];
  crowds?: readonly SavedCrowd[];
}

/** All of a world, as plain data. */
export interface Snapshot extends Globals, SavedEntities {}

function withoutDefaults(value: unknown, blank: unknown): unknown {
  if (!isRecord(value) || !isRecord(blank)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, field]) => JSON.stringify(field) !== JSON.stringify(blank[key])),
  );
}

/** Some of a copy's entities, by rising serial number. `known` gives the declarations. */
export function* saveEntities(copy: EntityCopy, known: Entities, serials = copy.roster.serials): Task<SavedEntities> {
  const read = (name: string, rows: unknown, row: number): unknown =>
    withoutDefaults(known.declarationOf(name).read(rows, row), known.blank(name));
  const { crowds, rest } = yield* packCrowds(copy, known.components, serials);
  const saved = new Map<number, SavedEntity>();
  const wanted = new Set(rest);
  for (const [index, serial] of copy.roster.serials.entries()) {
    if (!wanted.has(serial)) continue;
    const { prefab, name } = copy.roster.labels[index];
    saved.set(serial, { serial, prefab, ...(name !== undefined && { name }), components: {} });
  }
  for (const [name, table] of copy.tables) {
    yield 0;
    for (let row = 0; row < table.serials.length; row++) {
      const entity = saved.get(table.serials[row]);
      if (entity) entity.components[name] = read(name, table.rows, row);
    }
  }
  return { entities: [...saved.values()], ...(crowds.length > 0 && { crowds }) };
}

/** Every one of them, oldest first. */
export function listEntities({ entities, crowds }: SavedEntities, known: ComponentSet): readonly SavedEntity[] {
  if (!crowds) return entities;
  const members = crowds
    .map((saved) => unpackCrowd(saved, known))
    .map((crowd) => Array.from(crowd.serials, (_, row) => memberOf(crowd, row)));
  return [entities, ...members].flat().sort((a, b) => a.serial - b.serial);
}

/** Makes these entities, in place of any that have their serial numbers. Havok must not be following. */
export function loadEntities(world: World, saved: readonly SavedEntity[]): void {
  const { entities } = world;
  for (const { serial, prefab, name, components } of saved) {
    const old = entities.idOf(serial);
    if (old !== undefined) entities.remove(old);
    entities.nextSerial = serial;
    world.assemble({ prefab, name }, Object.entries(components));
  }
}
