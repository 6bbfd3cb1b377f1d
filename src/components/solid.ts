import type { Solid } from '../math/solid';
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

/** The shape of an entity's collider. */
export function solidOf(columns: Columns<Placed | 'collider'>, id: number): Solid {
  const solid = boxOf(columns, id);
  solid.shape = columns.collider.shape[id];
  if (solid.shape === 'cylinder') solid.half.z = solid.half.x;
  return solid;
}

/** A quick test, free of garbage: false only if the entity is certainly more than `reach` from the point. */
export function mayReach(
  { position, size }: Columns<'position' | 'size'>,
  id: number,
  point: { x: number; y: number; z: number },
  reach: number,
): boolean {
  const x = position.x[id] - point.x;
  const y = position.y[id] - point.y;
  const z = position.z[id] - point.z;
  const depth = Math.max(size.x[id], size.z[id]);
  const radius = reach + Math.sqrt(size.x[id] * size.x[id] + size.y[id] * size.y[id] + depth * depth) / 2;
  return x * x + y * y + z * z <= radius * radius;
}
