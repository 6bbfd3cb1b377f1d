import { isEqual } from '../ecs/record';
import type { Ids } from '../ecs/registry';
import { isSameList } from '../math/list';
import type { Entities } from './entities';
import type { Geometry } from './geometry';
import type { Label } from './labels';
import { bytesOf, columnsOf, gather, scatter } from './rows';

type Serials = readonly number[];

/** One component's entities, oldest first, and their rows. */
export interface Table {
  readonly serials: Serials;
  readonly rows: unknown;
}

/** Which entities there are, oldest first. */
interface Roster {
  readonly serials: Serials;
  readonly labels: readonly Label[];
  readonly geometries: readonly (Geometry | undefined)[];
}

/** All of a world's entities. It holds no ids, so any world of the same level and rules can take it. */
export interface EntityCopy {
  readonly roster: Roster;
  /** By the names that saves use, in the order of the rules. A component that no entity has is left out. */
  readonly tables: ReadonlyMap<string, Table>;
}

interface Host {
  readonly entities: Entities;
  labelOf(id: number): Label;
  geometryOf(id: number): Geometry | undefined;
  assemble(label: Label, components: [], geometry: Geometry | undefined): number;
}

interface Members {
  ids: Ids;
  serials: Serials;
  store: unknown;
}

/** Those of `a` that `b` lacks. Both rise. */
export function without(a: Serials, b: Serials): number[] {
  const rows = rowsOf(b, a);
  return a.filter((_, i) => rows[i] < 0);
}

/** The row of each of these entities, or -1 where `serials` lacks it. Both rise. */
export function rowsOf(serials: Serials, wanted: Serials): number[] {
  let row = 0;
  return wanted.map((serial) => {
    while (row < serials.length && serials[row] < serial) row++;
    return serials[row] === serial ? row : -1;
  });
}

/** The entities of `copy` that `other` lacks, or has with anything different. */
export function differing(copy: EntityCopy, other: EntityCopy): number[] {
  const found = new Set(without(copy.roster.serials, other.roster.serials));
  for (const [name, { serials }] of other.tables)
    for (const serial of without(serials, copy.tables.get(name)?.serials ?? [])) found.add(serial);
  for (const [name, { serials, rows }] of copy.tables) {
    const theirs = other.tables.get(name);
    const at = rowsOf(theirs?.serials ?? [], serials);
    const theirColumns = columnsOf(theirs?.rows ?? {});
    for (const [row, serial] of serials.entries()) if (at[row] < 0) found.add(serial);
    for (const [index, column] of theirs ? columnsOf(rows).entries() : [])
      for (let row = 0; row < serials.length; row++)
        if (at[row] >= 0 && !isEqual(column[row], theirColumns[index][at[row]])) found.add(serials[row]);
  }
  return copy.roster.serials.filter((serial) => found.has(serial));
}

/** The memory that a copy takes beyond what it shares with another. */
export function bytesBeyond({ roster, tables }: EntityCopy, other: EntityCopy | undefined): number {
  let bytes = bytesOf(roster, other?.roster);
  for (const [name, table] of tables) {
    const earlier = other?.tables.get(name);
    bytes += bytesOf(table.rows, earlier?.rows);
    if (table.serials !== roster.serials) bytes += bytesOf(table.serials, earlier?.serials);
  }
  return bytes;
}

/** Copies a world's entities, and puts a copy back in place, so that those in both keep their ids. */
export class EntityCopier {
  private last: EntityCopy | undefined;
  private listed: { version: number; ids: Ids; serials: Serials; tables: Map<string, Members> } | undefined;

  constructor(private readonly world: Host) {}

  /** Changes nothing in the world. It is the last copy itself if nothing differs from that. */
  copy(): EntityCopy {
    const { world, last } = this;
    const { ids, serials, tables: members } = this.list();
    const roster =
      last && isSameList(last.roster.serials, serials)
        ? last.roster
        : { serials, labels: ids.map((id) => world.labelOf(id)), geometries: ids.map((id) => world.geometryOf(id)) };
    const tables = new Map<string, Table>();
    let isUnchanged = roster === last?.roster && members.size === last.tables.size;
    for (const [name, each] of members) {
      const earlier = last?.tables.get(name);
      const rows = gather(each.store, each.ids, earlier?.rows);
      const serials = earlier && isSameList(earlier.serials, each.serials) ? earlier.serials : each.serials;
      isUnchanged &&= rows === earlier?.rows && serials === earlier?.serials;
      tables.set(name, { serials, rows });
    }
    return (this.last = last && isUnchanged ? last : { roster, tables });
  }

  /** The copy must be of this run, in which a serial number stands for one entity. Havok must not be following. */
  restore(copy: EntityCopy): void {
    this.restoreMembers(copy);
    for (const [name, { store, ids }] of this.list().tables) scatter(store, ids, copy.tables.get(name)?.rows);
    this.last = copy;
  }

  /** Call when serial numbers may have come to stand for other entities. */
  forget(): void {
    this.last = undefined;
  }

  private restoreMembers({ roster, tables }: EntityCopy): void {
    const { world } = this;
    const { entities } = world;
    const before = this.list();
    const each = (serials: Serials, visit: (id: number) => void): void => {
      for (const serial of serials) {
        const id = entities.idOf(serial);
        if (id !== undefined) visit(id);
      }
    };
    if (!isSameList(before.serials, roster.serials)) {
      each(without(before.serials, roster.serials).reverse(), (id) => entities.remove(id));
      for (const [index, serial] of roster.serials.entries()) {
        if (entities.idOf(serial) !== undefined) continue;
        entities.nextSerial = serial;
        world.assemble(roster.labels[index], [], roster.geometries[index]);
      }
    }
    for (const name of new Set([...before.tables.keys(), ...tables.keys()])) {
      const [had, has] = [before.tables.get(name)?.serials ?? [], tables.get(name)?.serials ?? []];
      if (isSameList(had, has)) continue;
      each(without(had, has), (id) => entities.unload(id, name));
      each(without(has, had), (id) => entities.load(id, name));
    }
  }

  private list(): NonNullable<EntityCopier['listed']> {
    const { entities } = this.world;
    if (this.listed?.version === entities.version) return this.listed;
    const ids = entities.all();
    const serials = ids.map((id) => entities.serialOf(id));
    const serialsOf = (some: Ids): Serials =>
      some.length === ids.length ? serials : some.map((id) => entities.serialOf(id));
    const tables = new Map(
      entities.tablesOf(ids).map((each) => [each.name, { ...each, serials: serialsOf(each.ids) }]),
    );
    return (this.listed = { version: entities.version, ids, serials, tables });
  }
}
