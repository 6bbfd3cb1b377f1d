import { strFromU8, strToU8 } from 'fflate';
import type { Component } from '../ecs/component';
import { isEqual, isRecord, newHolder } from '../ecs/record';
import type { Task } from '../math/task';
import { rowsOf, without, type EntityCopy } from './entity-copy';
import type { ComponentSet } from './prefab';
import { columnsOf, gather, isColumn, type Cells } from './rows';
import type { SavedEntity } from './saved-entity';

/** Fewer than this many are saved one by one, where they can be read and edited. */
const SMALLEST_CROWD = 2000;
/** How many members are tried as the pattern for a crowd. One may be an odd one out, such as one that is fading. */
const MOST_TRIES = 8;

/**
 * Many unnamed entities of one prefab, saved by column. A column is `[value]` where all have that value, and otherwise
 * base-64 text of a 64-bit little-endian float for each.
 */
export interface SavedCrowd {
  prefab: string;
  serials: string;
  /** Each has the shape of its component's arrays. */
  components: Record<string, unknown>;
}

/** A crowd's arrays. Row `i` belongs to `serials[i]`. */
export interface Crowd {
  prefab: string;
  serials: Float64Array;
  tables: { name: string; declared: Component; rows: unknown }[];
}

type Holder = Record<string, unknown>;

function encode(values: ArrayLike<number>): string {
  return btoa(strFromU8(new Uint8Array(new Float64Array(values).buffer), true));
}

function decode(text: string): Float64Array {
  return new Float64Array(strToU8(atob(text), true).buffer);
}

function* packColumns(rows: unknown, at: readonly number[]): Task<unknown> {
  if (isColumn(rows)) {
    yield 0;
    const isSame = Array.isArray(rows) || at.every((row) => rows[row] === rows[at[0]]);
    return isSame ? [rows[at[0]]] : encode(gather(rows, at) as Float64Array);
  }
  const packed = newHolder();
  for (const [key, part] of Object.entries(rows as Holder)) packed[key] = yield* packColumns(part, at);
  return packed;
}

/** Those that have the prefab and the components of the one at an index, and its values wherever those are not numbers. */
function* alikeTo({ roster, tables }: EntityCopy, serials: readonly number[], index: number): Task<number[]> {
  const labels = rowsOf(roster.serials, serials).map((row) => roster.labels[row]);
  const isLike = labels.map(({ prefab, name }) => prefab === labels[index].prefab && name === undefined);
  for (const table of tables.values()) {
    yield 0;
    const rows = rowsOf(table.serials, serials);
    const isShared = rows[index] >= 0;
    for (let i = 0; i < rows.length; i++) isLike[i] &&= rows[i] >= 0 === isShared;
    for (const column of isShared ? columnsOf(table.rows).filter(Array.isArray) : [])
      for (let i = 0; i < rows.length; i++) isLike[i] &&= isEqual(column[rows[i]], column[rows[index]]);
  }
  return serials.filter((_, i) => isLike[i]);
}

function* packCrowd({ roster, tables }: EntityCopy, members: readonly number[]): Task<SavedCrowd> {
  const components: Holder = {};
  for (const [name, { serials, rows }] of tables)
    if (serials.includes(members[0])) components[name] = yield* packColumns(rows, rowsOf(serials, members));
  const { prefab } = roster.labels[roster.serials.indexOf(members[0])];
  return { prefab, serials: encode(members), components };
}

/** Packs those of these entities that make up crowds. `rest` has the others. */
export function* packCrowds(
  copy: EntityCopy,
  known: ComponentSet,
  serials: readonly number[],
): Task<{ crowds: SavedCrowd[]; rest: readonly number[] }> {
  const crowds: SavedCrowd[] = [];
  let rest = serials;
  for (const [name, table] of copy.tables) {
    if (!known[name]?.traits?.includes('crowd') || table.serials.length < SMALLEST_CROWD) continue;
    let left = without(without(rest, without(rest, table.serials)), copy.tables.get('collider')?.serials ?? []);
    for (let tries = 0; left.length >= SMALLEST_CROWD && tries < MOST_TRIES; tries++) {
      const middle = left.length >> 1;
      const alike = yield* alikeTo(copy, left, middle);
      left = without(left.toSpliced(middle, 1), alike);
      if (alike.length < SMALLEST_CROWD) continue;
      crowds.push(yield* packCrowd(copy, alike));
      rest = without(rest, alike);
    }
  }
  return { crowds, rest };
}

function fill(column: Cells, count: number, saved: unknown): void {
  if (typeof saved === 'string' && !Array.isArray(column)) {
    const values = decode(saved);
    if (values.length !== count) throw new Error(`a column has ${values.length} values for ${count} entities`);
    column.set(values);
  } else if (Array.isArray(saved) && saved.length === 1 && (Array.isArray(column) || typeof saved[0] === 'number')) {
    for (let row = 0; row < count; row++) column[row] = saved[0];
  } else {
    throw new Error('a column is neither one value in a list nor base-64 text');
  }
}

/** `blank` has the defaults in its first row, for the fields that were added after the save was made. */
function unpackColumns(rows: unknown, blank: unknown, count: number, saved: unknown): void {
  if (isColumn(rows)) {
    fill(rows, count, saved ?? [(blank as Cells)[0]]);
    return;
  }
  const given = saved ?? {};
  const unknown = isRecord(given) ? Object.keys(given).find((key) => !Object.hasOwn(rows as Holder, key)) : '';
  if (unknown !== undefined)
    throw new Error(unknown ? `there is no field "${unknown}"` : 'a component is not an object');
  for (const [key, part] of Object.entries(rows as Holder))
    unpackColumns(part, (blank as Holder)[key], count, (given as Holder)[key]);
}

/** Throws an Error that says what is wrong with its shape. Its values are not checked. */
export function unpackCrowd({ prefab, serials: text, components }: SavedCrowd, known: ComponentSet): Crowd {
  const serials = decode(text);
  const tables = Object.entries(components).map(([name, saved]) => {
    const declared = Object.hasOwn(known, name) ? known[name] : undefined;
    if (!declared) throw new Error(`there is no component "${name}"`);
    const [rows, blank] = [declared.grow(serials.length), declared.grow(1)];
    declared.write(blank, 0, declared.initial);
    unpackColumns(rows, blank, serials.length, saved);
    return { name, declared, rows };
  });
  return { prefab, serials, tables };
}

export function memberOf({ prefab, serials, tables }: Crowd, row: number): SavedEntity {
  const components: Holder = {};
  for (const { name, declared, rows } of tables) components[name] = declared.read(rows, row);
  return { serial: serials[row], prefab, components };
}
