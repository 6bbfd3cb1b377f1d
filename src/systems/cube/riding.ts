import { getVector, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { add, addScaled, alongPlane, dot, length, scale, subtract, UP, type Vector } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import { surfaceVelocity, type MotionContext, type Moving } from '../core/surfaces';
import { clings } from './grip';

/** A push at the end of a plank moves that end as if the plank had this share of its mass. */
const LEAST_APPARENT_MASS = 1 / 4;
/** A smaller change in the ground's velocity than this, in m/s, is left to the drive, so that the ground can sleep. */
const LEAST_CHANGE = 0.005;
/** A cube that slips faster than this, in m/s, needs its drive to stop. */
const MOST_SLIP = 0.7;

/** The share of a difference in velocity that a cube may take up by pushing on a body, with no overshoot. */
export function shareAgainst(id: number, other: number, { body }: Columns<'body'>): number {
  const apparent = body.mass[other] * LEAST_APPARENT_MASS;
  return apparent / (apparent + body.mass[id]);
}

/**
 * Finds the cubes that are idle on a jointed body. Their drive pushes on nothing, so it would work a swing up or creep off a
 * turntable. They are left to Havok instead, and grip as a crate does.
 */
export function resting(
  ids: Ids,
  columns: Moving & Columns<'drive' | 'footing' | 'player' | 'size'>,
  dt: number,
  world: MotionContext & Pick<World, 'physics'>,
): void {
  const { drive, footing, player, position, size, velocity } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const support = world.survivor(drive.support[id]);
    const isIdle = player.forward[id] === 0 && player.right[id] === 0 && player.held[id] === 0;
    drive.resting[id] = 0;
    if (support === undefined || !isIdle || !world.has(support, 'body')) continue;
    if (!world.physics.constraints.involves(support)) continue;
    const feet = addScaled(getVector(position, id), getVector(footing.normal, id), -size.y[id] / 2);
    const slip = subtract(getVector(velocity, id), surfaceVelocity(support, feet, columns, dt, world));
    drive.resting[id] = Number(length(slip) < MOST_SLIP);
  }
}

/**
 * Keeps each cube with what it stands on or clings to, now that that has moved. In the air it keeps the last ground's
 * velocity, so a hop on a belt lands where it took off.
 */
export function riding(
  ids: Ids,
  columns: Moving & Columns<'drive' | 'footing' | 'magnet' | 'body' | 'size'>,
  dt: number,
  world: MotionContext & Pick<World, 'impulse'>,
): void {
  const { drive, footing, position, size, velocity } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const support = world.survivor(drive.support[id]);
    const clinging = clings(id, columns, world);
    // The magnet itself does this for a body.
    if (support === undefined || (clinging && world.has(support, 'body'))) continue;
    const normal = getVector(footing.normal, id);
    const point = addScaled(peekVector(position, id), normal, clinging ? 0 : -size.y[id] / 2);
    const carry = surfaceVelocity(support, point, columns, dt, world);
    const gained = subtract(carry, peekVector(footing.carry, id));
    // Across the ground, contact and gravity do it.
    const change = clinging ? gained : alongPlane(gained, normal);
    if (world.has(support, 'body') && !drive.resting[id]) {
      rideLoose(id, support, point, change, columns, dt, world);
      continue;
    }
    setVector(footing.carry, id, carry);
    if (!drive.resting[id] && drive.support[id] === drive.lastSupport[id] && length(change) >= LEAST_CHANGE)
      setVector(velocity, id, add(peekVector(velocity, id), change));
  }
}

/** A body carries the cube only by giving it momentum, or a light one that whips about would fling it. */
function rideLoose(
  id: number,
  support: number,
  point: Vector,
  change: Vector,
  columns: Columns<'footing' | 'body' | 'velocity'>,
  dt: number,
  world: Pick<World, 'impulse'>,
): void {
  const { footing, body, velocity } = columns;
  const normal = getVector(footing.normal, id);
  const taken = scale(change, shareAgainst(id, support, columns));
  const own = getVector(velocity, id);
  const along = add(alongPlane(peekVector(footing.carry, id), normal), taken);
  const rise = Math.min(dot(own, normal), dot(peekVector(velocity, support), normal));
  setVector(footing.carry, id, addScaled(along, normal, rise));
  // The drive holds the cube on a slope by pushing on it.
  const given = addScaled(taken, alongPlane(UP, normal), GRAVITY * dt);
  if (length(given) < LEAST_CHANGE) return;
  setVector(velocity, id, add(own, taken));
  world.impulse(support, scale(given, -body.mass[id]), point);
}
