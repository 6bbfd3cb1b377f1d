import type { Columns, Ids } from '../../ecs/registry';
import { setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import { clamp } from '../../math/scalar';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  dot,
  length,
  normalize,
  scale,
  subtract,
  UP,
} from '../../math/vector';
import type { Vector } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';
import { offSteep } from '../core/surfaces';
import { clings } from './grip';

// In m/s². Full speed takes a fifth of a second and stopping half that, so a 1 m crate top is easy to stay on.
const ACCELERATION = 20;
const BRAKING = 40;
const AIR_ACCELERATION = 14;
/** Steering in the air reaches this share of full speed. */
const AIR_SPEED = 0.7;

// Against a load the drive is a motor whose pull falls off with speed, so weight shows as speed: with crates of
// friction 0.5, each kilogram takes a thirtieth off.
/** Pull per kilogram of cube for each m/s that it is short of its speed, in 1/s. */
const MOTOR = 3.7;
/**
 * Extra pull, in m/s², that is full at a standstill and zero by LOW_GEAR_SPEED m/s. Without it, steel would not move.
 */
const LOW_GEAR = 52;
const LOW_GEAR_SPEED = 0.4;
/** Pull against a stack while hopping, in m/s², up to its own speed. */
const STACK_PULL = 30;

type Needs = Columns<'drive' | 'player' | 'footing' | 'velocity' | 'collider' | 'boost' | 'magnet'>;

/** Slides each cube toward where its player steers, relative to whatever carries it. */
export function drive(ids: Ids, columns: Needs, dt: number, world: Pick<World, 'has'>): void {
  const { drive, player, footing, velocity, collider, boost } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (clings(id, columns, world) || drive.resting[id]) continue;
    const boosting = world.has(id, 'boost') && boost.thrust[id] > 0;
    const grounded = footing.grounded[id] === 1;
    const normal = grounded ? peekVector(footing.normal, id) : UP;
    const steering = steeringOf(player, id);
    const heading = normalize(alongPlane(steering, normal));
    const speed = length(steering) * drive.speed[id] * (grounded || boosting ? 1 : AIR_SPEED);
    const current = peekVector(velocity, id);
    const carry = peekVector(footing.carry, id);
    const relative = alongPlane(subtract(current, add(carry, peekVector(footing.drift, id))), normal);
    const wanted = subtract(scale(heading, speed), relative);

    const limit = !grounded ? AIR_ACCELERATION : dot(wanted, relative) < 0 ? BRAKING : ACCELERATION;
    let change = clampLength(wanted, limit * dt);
    if (footing.load[id] > 0) {
      // A hop slides up the side of a lone crate rather than knocking it away, but shoves a stack.
      const hopping = boosting || !grounded;
      const pull = hopping
        ? footing.towering[id] * STACK_PULL * length(steering) * Number(dot(relative, heading) < drive.speed[id])
        : motorPull(speed, dot(relative, heading));
      change = addScaled(alongPlane(change, heading), heading, pull * dt);
    }
    if (grounded) change = add(change, resistance(heading, normal, collider.friction[id], dt));
    // A steep face is a wall: neither the drive nor its own speed takes the cube up one.
    const own = add(subtract(current, carry), offSteep(id, change, footing));
    setVector(velocity, id, add(offSteep(id, own, footing), carry));
  }
}

function motorPull(target: number, speed: number): number {
  return MOTOR * (target - speed) + LOW_GEAR * clamp(1 - speed / LOW_GEAR_SPEED, 0, 1) * Math.min(1, target / 2);
}

/** Compensates for the speed that friction and the slope will remove during the step. */
function resistance(heading: Vector, normal: Vector, friction: number, dt: number): Vector {
  return scale(addScaled(alongPlane(UP, normal), heading, friction * normal.y), GRAVITY * dt);
}
