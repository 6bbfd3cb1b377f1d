// Reading from columns without allocating, for code that runs in every tick.
import { quaternion, type Quaternion } from '../math/quaternion';
import { vector, type Vector } from '../math/vector';
import type { QuaternionColumn, VectorColumn } from './field';

const TURNS = 8;
const VECTORS = Array.from({ length: TURNS }, () => vector());
const QUATERNIONS = VECTORS.map(quaternion);
let turn = 0;

/** Overwrites and returns `out`. */
export function readVector(out: Vector, column: VectorColumn, id: number): Vector {
  out.x = column.x[id];
  out.y = column.y[id];
  out.z = column.z[id];
  return out;
}

/** Overwrites and returns `out`. */
export function readQuaternion(out: Quaternion, column: QuaternionColumn, id: number): Quaternion {
  out.x = column.x[id];
  out.y = column.y[id];
  out.z = column.z[id];
  out.w = column.w[id];
  return out;
}

/**
 * Like `getVector`, but a few objects take turns, so the result is overwritten after seven more peeks. Only calculate with
 * it, as in `subtract(peekVector(position, a), peekVector(position, b))`: never keep it, or hold it across other work.
 */
export function peekVector(column: VectorColumn, id: number): Vector {
  return readVector(VECTORS[(turn = (turn + 1) % TURNS)], column, id);
}

/** Like `getQuaternion`, on the terms of `peekVector`. */
export function peekQuaternion(column: QuaternionColumn, id: number): Quaternion {
  return readQuaternion(QUATERNIONS[(turn = (turn + 1) % TURNS)], column, id);
}
