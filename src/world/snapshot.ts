import { isRecord } from '../ecs/record';
import type { ComponentValues } from '../ecs/registry';
import type { Task } from '../math/task';
import type { Entities } from './entities';
import type { EntityCopy } from './entity-copy';
import type { ComponentSet } from './prefab';
import { scatter } from './rows';
import { memberOf, packCrowds, unpackCrowd, type Crowd, type SavedCrowd } from './saved-crowd';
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
  for (const [index, serial] of copy.roster.serials.entries()) {
    const [entity, shaped] = [saved.get(serial), copy.roster.geometries[index]?.hide];
    const { hide = [] } = (entity?.components as ComponentValues | undefined)?.model ?? {};
    if (entity && shaped && JSON.stringify(shaped) !== JSON.stringify(hide)) entity.shapedHiding = shaped;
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
  for (const { serial, prefab, name, components, shapedHiding } of saved) {
    const old = entities.idOf(serial);
    if (old !== undefined) entities.remove(old);
    entities.nextSerial = serial;
    world.assemble({ prefab, name }, Object.entries(components), shapedHiding && { model: { hide: shapedHiding } });
  }
}

/** The unnamed entities that have just a crowd's prefab and components, at most as many as it has. */
function likeCrowd(world: World, { prefab, serials, tables }: Crowd): number[] {
  const ids = world.having('crowd');
  const names = new Set(tables.map(({ name }) => name));
  const matches = new Map<number, number>();
  for (const table of world.entities.tablesOf(ids))
    for (const id of table.ids) matches.set(id, (matches.get(id) ?? 0) + (names.has(table.name) ? 1 : Infinity));
  const isLike = (id: number): boolean => {
    const label = world.labelOf(id);
    return (
      matches.get(id) === names.size && label.prefab === prefab && label.name === undefined && !world.geometryOf(id)
    );
  };
  return ids.filter(isLike).slice(0, serials.length);
}

/** Replaces all of a world's entities. Making a crowd takes seconds, so the first takes over one that is there. */
export function replaceEntities(world: World, { entities, crowds = [] }: SavedEntities): void {
  const known = world.entities.components;
  const crowd = crowds.length > 0 ? unpackCrowd(crowds[0], known) : undefined;
  const ids = crowd ? likeCrowd(world, crowd) : [];
  world.clear(new Set(ids));
  if (crowd) {
    world.entities.renumber(ids, crowd.serials);
    for (const { name, store } of world.entities.tablesOf(ids))
      scatter(store, ids, crowd.tables.find((table) => table.name === name)?.rows);
    const rest = Array.from(crowd.serials.subarray(ids.length), (_, i) => memberOf(crowd, ids.length + i));
    loadEntities(world, rest);
  }
  loadEntities(world, listEntities({ entities, crowds: crowds.slice(1) }, known));
}
