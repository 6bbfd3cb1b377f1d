import { getLength, getScaled, getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns } from '../../ecs/registry';
import { fromAxisAngle, rotate } from '../../math/quaternion';
import { add, addScaled, dot, length, normalize, subtract, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { rootOf } from './attachment';

/** The smallest Y of a normal that counts as ground: about 45 degrees of slope. */
export const GROUND_NORMAL = 0.7;

export type Moving = Columns<'position' | 'velocity' | 'spin' | 'attached'>;
export type MotionContext = Pick<World, 'has' | 'trait' | 'motion' | 'survivor'>;

/**
 * How far the point of an entity that starts this tick at `point` goes in it. That is known from `movement` on, whatever
 * moved the entity. For a rigid body and its children it is a forecast until Havok has stepped.
 */
export function travelAt(id: number, point: Vector, columns: Moving, dt: number, world: MotionContext): Vector {
  if (!world.has(id, 'velocity')) return ZERO;
  // A machine that sweeps may move after whatever rides on it, which then has its last move to go by.
  const swept = world.trait(id, 'swept');
  if (swept) return getVector(swept.moved, id);
  const travel = world.motion.travel(id, point);
  const root = rootOf(id, columns, world);
  return world.has(root, 'body') && !world.motion.has(root) ? add(travel, forecast(root, point, columns, dt)) : travel;
}

function forecast(id: number, point: Vector, columns: Moving, dt: number): Vector {
  const shift = getScaled(columns.velocity, id, dt);
  const spin = getVector(columns.spin, id);
  const arm = subtract(point, peekVector(columns.position, id));
  // Along the chord: the tangent would spiral outward.
  return add(shift, subtract(rotate(fromAxisAngle(normalize(spin), length(spin) * dt), arm), arm));
}

/** The mean velocity of an entity's surface at that point, in this tick. */
export function surfaceVelocity(id: number, point: Vector, columns: Moving, dt: number, world: MotionContext): Vector {
  const sliding = world.trait(id, 'sliding');
  const own = sliding?.running[id] ? getVector(sliding.velocity, id) : ZERO;
  return world.has(id, 'velocity') ? addScaled(own, travelAt(id, point, columns, dt, world), 1 / dt) : own;
}

/** A machine's steering, less any part of it into the steep face that it is on. */
export function offSteep(id: number, steering: Vector, footing: Columns<'footing'>['footing']): Vector {
  if (getLength(footing.steep, id) === 0) return steering;
  const out = getVector(footing.steep, id);
  return addScaled(steering, out, Math.max(0, -dot(steering, out)));
}
