// Copies of a component's arrays, packed so that row `i` belongs to the `i`th entity of a list. A copy has the shape of
// the component's own store, so its declaration can read it. Copies never change, and share the columns that are equal.
import { newHolder } from '../ecs/record';
import type { Ids } from '../ecs/registry';

export type Cells = Float64Array | Uint8Array | unknown[];
type Holder = Record<string, unknown>;

/** An estimate for a cell of a plain array, which refers to data that is kept anyway. */
const BYTES_PER_REFERENCE = 8;

export function isColumn(store: unknown): store is Cells {
  return ArrayBuffer.isView(store) || Array.isArray(store);
}

// Numbers have loops of their own, since one that also met plain arrays would box every value.
function gatherNumbers(column: Float64Array, ids: Ids, earlier: Float64Array | undefined): Float64Array {
  let same = 0;
  if (earlier && earlier.length >= ids.length) while (same < ids.length && column[ids[same]] === earlier[same]) same++;
  if (earlier && same === ids.length) return earlier;
  const rows = new Float64Array(ids.length);
  // Adding 0 turns -0 into 0, as a save file does.
  for (let i = 0; i < ids.length; i++) rows[i] = column[ids[i]] + 0;
  return earlier &&
    Number.isNaN(rows[same]) &&
    rows.length <= earlier.length &&
    rows.every((each, i) => Object.is(each, earlier[i]))
    ? earlier
    : rows;
}

function gatherOthers(column: Cells, ids: Ids, earlier: Cells | undefined): Cells {
  let same = 0;
  if (earlier && earlier.length >= ids.length) while (same < ids.length && column[ids[same]] === earlier[same]) same++;
  if (earlier && same === ids.length) return earlier;
  const rows = column instanceof Uint8Array ? new Uint8Array(ids.length) : new Array<unknown>(ids.length);
  for (let i = 0; i < ids.length; i++) rows[i] = column[ids[i]];
  return rows;
}

function scatterNumbers(column: Float64Array, ids: Ids, rows: Float64Array): void {
  for (let i = 0; i < ids.length; i++) column[ids[i]] = rows[i];
}

/** Copies these entities' rows. It shares each column of an `earlier` copy that begins with them, and is that copy if all do. */
export function gather(store: unknown, ids: Ids, earlier?: unknown): unknown {
  if (store instanceof Float64Array) return gatherNumbers(store, ids, earlier as Float64Array | undefined);
  if (isColumn(store)) return gatherOthers(store, ids, earlier as Cells | undefined);
  const holder = store as Holder;
  const before = earlier as Holder | undefined;
  let copy = before ?? newHolder();
  for (const key in holder) {
    const part = gather(holder[key], ids, before?.[key]);
    if (part === before?.[key]) continue;
    if (copy === before) copy = Object.assign(newHolder(), before);
    copy[key] = part;
  }
  return copy;
}

/** Writes a copy back. */
export function scatter(store: unknown, ids: Ids, copy: unknown): void {
  if (store instanceof Float64Array) scatterNumbers(store, ids, copy as Float64Array);
  else if (isColumn(store)) for (let i = 0; i < ids.length; i++) store[ids[i]] = (copy as Cells)[i];
  else for (const key in store as Holder) scatter((store as Holder)[key], ids, (copy as Holder)[key]);
}

/** Gives these entities the values of another. */
export function spread(store: unknown, from: number, ids: Ids): void {
  for (const column of columnsOf(store)) {
    const value = column[from];
    for (let i = 0; i < ids.length; i++) column[ids[i]] = value;
  }
}

/** The columns of a store or a copy, in a fixed order. */
export function columnsOf(store: unknown): Cells[] {
  return isColumn(store) ? [store] : Object.values(store as Holder).flatMap(columnsOf);
}

/** The memory that a copy takes beyond what it shares with another. */
export function bytesOf(copy: unknown, other: unknown): number {
  if (copy === other) return 0;
  if (isColumn(copy)) return Array.isArray(copy) ? copy.length * BYTES_PER_REFERENCE : copy.byteLength;
  let bytes = 0;
  for (const key in copy as Holder) bytes += bytesOf((copy as Holder)[key], (other as Holder | undefined)?.[key]);
  return bytes;
}
