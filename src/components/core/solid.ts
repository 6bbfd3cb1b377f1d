import { between, IDENTITY, multiply, quaternion } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import { UP, vector, ZERO, type Vector } from '../../math/vector';
import { getQuaternion, getScaled, getVector } from '../../ecs/field';
import { readQuaternion, readVector } from '../../ecs/peek';
import type { Columns } from '../../ecs/registry';

export type Placed = 'position' | 'rotation' | 'size';

/** The box that an entity fills, whether or not it is solid. */
export function boxOf({ position, rotation, size }: Columns<Placed>, id: number): Solid {
  return {
    shape: 'box',
    centre: getVector(position, id),
    rotation: getQuaternion(rotation, id),
    half: getScaled(size, id, 0.5),
  };
}

const PEEKED = [0, 1].map((): Solid => ({ shape: 'box', centre: vector(), rotation: quaternion(), half: vector() }));

/** Like `boxOf`, and `grown` by `margin`, but it allocates nothing. Two boxes take turns, so it is valid for one more call. */
export function peekBox({ position, rotation, size }: Columns<Placed>, id: number, margin = 0): Solid {
  const box = PEEKED.reverse()[0];
  readVector(box.centre, position, id);
  readQuaternion(box.rotation, rotation, id);
  box.half.x = size.x[id] * 0.5 + margin;
  box.half.y = size.y[id] * 0.5 + margin;
  box.half.z = size.z[id] * 0.5 + margin;
  return box;
}

/** The axis that a size is longest along. Y wins a tie, then Z. */
export function longestAxis({ x, y, z }: Vector): Vector {
  return y >= x && y >= z ? UP : z >= x ? vector(0, 0, 1) : vector(1, 0, 0);
}

/** The shape that fits a box, about its own centre. A pipe is a cylinder that has been laid along the longest side. */
export function fitted(shape: Solid['shape'] | 'pipe', half: Vector): Solid {
  if (shape === 'box') return { shape, centre: ZERO, rotation: IDENTITY, half };
  if (shape === 'cylinder') return { shape, centre: ZERO, rotation: IDENTITY, half: vector(half.x, half.y, half.x) };
  const radius = Math.min(half.x, half.y, half.z);
  if (shape === 'sphere') return { shape, centre: ZERO, rotation: IDENTITY, half: vector(radius, radius, radius) };
  const rotation = between(UP, longestAxis(half));
  return { shape: 'cylinder', centre: ZERO, rotation, half: vector(radius, Math.max(half.x, half.y, half.z), radius) };
}

/** The shape of an entity's collider. */
export function solidOf(columns: Columns<Placed | 'collider'>, id: number): Solid {
  const box = boxOf(columns, id);
  if (columns.collider.shape[id] === 'box') return box;
  const { shape, rotation, half } = fitted(columns.collider.shape[id], box.half);
  return {
    shape,
    centre: box.centre,
    rotation: shape === 'sphere' ? rotation : multiply(box.rotation, rotation),
    half,
  };
}

/** The radius of a sphere about an entity's position that holds its box, or a cylinder of the same width. */
export function radiusOf({ x, y, z }: Columns<'size'>['size'], id: number): number {
  const depth = Math.max(x[id], z[id]);
  return Math.sqrt(x[id] * x[id] + y[id] * y[id] + depth * depth) / 2;
}

/** A quick test that allocates nothing: false only if the entity is certainly more than `reach` from the point. */
export function mayReach(
  { position, size }: Columns<'position' | 'size'>,
  id: number,
  point: Vector,
  reach: number,
): boolean {
  const x = position.x[id] - point.x;
  const y = position.y[id] - point.y;
  const z = position.z[id] - point.z;
  const radius = reach + radiusOf(size, id);
  return x * x + y * y + z * z <= radius * radius;
}

/** The same test between two entities. */
export function mayMeet({ position, size }: Columns<'position' | 'size'>, a: number, b: number, reach = 0): boolean {
  const x = position.x[a] - position.x[b];
  const y = position.y[a] - position.y[b];
  const z = position.z[a] - position.z[b];
  const radius = reach + radiusOf(size, a) + radiusOf(size, b);
  return x * x + y * y + z * z <= radius * radius;
}
