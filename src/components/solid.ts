import { between, IDENTITY, multiply } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { UP, vector, ZERO, type Vector } from '../math/vector';
import { getQuaternion, getVector } from './field';
import type { Columns } from './index';

export type Placed = 'position' | 'rotation' | 'size';

/** The box that an entity fills, whether or not it is solid. */
export function boxOf({ position, rotation, size }: Columns<Placed>, id: number): Solid {
  return {
    shape: 'box',
    centre: getVector(position, id),
    rotation: getQuaternion(rotation, id),
    half: { x: size.x[id] / 2, y: size.y[id] / 2, z: size.z[id] / 2 },
  };
}

/** The axis that a size is longest along. Y wins a tie, then Z. */
export function longestAxis({ x, y, z }: Vector): Vector {
  return y >= x && y >= z ? UP : z >= x ? vector(0, 0, 1) : vector(1, 0, 0);
}

/** The shape that fits a box, about its own centre. A pipe is a cylinder that has been laid along the longest side. */
export function fitted(shape: Solid['shape'] | 'pipe', half: Vector): Solid {
  if (shape !== 'pipe')
    return { shape, centre: ZERO, rotation: IDENTITY, half: shape === 'box' ? half : vector(half.x, half.y, half.x) };
  const radius = Math.min(half.x, half.y, half.z);
  const rotation = between(UP, longestAxis(half));
  return { shape: 'cylinder', centre: ZERO, rotation, half: vector(radius, Math.max(half.x, half.y, half.z), radius) };
}

/** The shape of an entity's collider. */
export function solidOf(columns: Columns<Placed | 'collider'>, id: number): Solid {
  const box = boxOf(columns, id);
  if (columns.collider.shape[id] === 'box') return box;
  const { shape, rotation, half } = fitted(columns.collider.shape[id], box.half);
  return { shape, centre: box.centre, rotation: multiply(box.rotation, rotation), half };
}

/** A quick test, free of garbage: false only if the entity is certainly more than `reach` from the point. */
export function mayReach(
  { position, size }: Columns<'position' | 'size'>,
  id: number,
  point: Vector,
  reach: number,
): boolean {
  const x = position.x[id] - point.x;
  const y = position.y[id] - point.y;
  const z = position.z[id] - point.z;
  const depth = Math.max(size.x[id], size.z[id]);
  const radius = reach + Math.sqrt(size.x[id] * size.x[id] + size.y[id] * size.y[id] + depth * depth) / 2;
  return x * x + y * y + z * z <= radius * radius;
}
