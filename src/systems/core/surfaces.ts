import { getVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { add, addScaled, cross, subtract, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** The smallest Y of a normal that counts as ground: about 45 degrees of slope. */
export const GROUND_NORMAL = 0.7;

export type Moving = Columns<'position' | 'velocity' | 'spin'>;

/** How fast an entity's surface is moving at a point. */
export function surfaceVelocity(
  id: number,
  point: Vector,
  columns: Moving,
  world: Pick<World, 'has' | 'trait'>,
): Vector {
  const { position, velocity, spin } = columns;
  let result: Vector = world.has(id, 'velocity') ? getVector(velocity, id) : ZERO;
  const sliding = world.trait(id, 'sliding');
  if (sliding?.running[id]) result = add(result, getVector(sliding.velocity, id));
  // A rigid body's spin is ignored, because its rocking would feed back into whatever stands on it.
  if (!world.has(id, 'spin') || world.has(id, 'body')) return result;
  return addScaled(result, cross(getVector(spin, id), subtract(point, getVector(position, id))), RADIANS_PER_DEGREE);
}
