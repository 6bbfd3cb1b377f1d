import { actionBit } from '../../components/core/actions';
import { getTriple, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import { add, alongPlane, clampLength, length, scale, subtract, UP } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import { JUMP_BUFFER, JUMP_GRACE, steeringOf } from '../core/control';
import { offSteep } from '../core/surfaces';

const JUMP = actionBit('jump');
// Shares of full speed gained or lost in a second. On the ground a tenth of a second feels immediate but not weightless.
const GROUND_ACCELERATION = 10;
const AIR_ACCELERATION = 2.5;
/** Metres between footsteps. */
export const STRIDE = 1.7;

type Needs = Columns<'character' | 'player' | 'footing' | 'position' | 'velocity'>;

/** Takes a character off the ground if something has thrown it upward faster than it falls in a tick. */
export function liftOff(
  id: number,
  { character, footing, velocity }: Columns<'character' | 'footing' | 'velocity'>,
  dt: number,
): void {
  if (!footing.grounded[id] || velocity.y[id] - footing.carry.y[id] <= GRAVITY * dt) return;
  footing.grounded[id] = character.ground[id] = character.grace[id] = 0;
}

/** Turns each character's intent into a velocity: steering relative to the ground, jumping and falling. */
export function walking(ids: Ids, columns: Needs, dt: number, world: Pick<World, 'emit' | 'targetOf'>): void {
  const { character, player, footing, position, velocity } = columns;
  const announce = (type: 'jump' | 'footstep', id: number): void =>
    world.emit({ type, target: world.targetOf(id), point: getTriple(position, id) });
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    liftOff(id, columns, dt);
    const grounded = footing.grounded[id] === 1;
    const carry = add(peekVector(footing.carry, id), peekVector(footing.drift, id));
    const own = alongPlane(subtract(peekVector(velocity, id), carry), UP);
    const steering = steeringOf(player, id);
    const speed = character.speed[id];
    // In the air, releasing the keys keeps the horizontal velocity.
    const grip = grounded ? GROUND_ACCELERATION : AIR_ACCELERATION * length(steering);
    const change = clampLength(subtract(scale(steering, speed), own), grip * Math.max(speed, 1) * dt);
    const next = add(add(own, grounded ? change : offSteep(id, change, footing)), carry);

    character.grace[id] = grounded ? JUMP_GRACE : countDown(character.grace[id], dt);
    character.buffered[id] = player.pressed[id] & JUMP ? JUMP_BUFFER : countDown(character.buffered[id], dt);
    if (character.buffered[id] > 0 && character.grace[id] > 0) {
      next.y = Math.sqrt(2 * GRAVITY * character.jumpHeight[id]) + Math.max(0, carry.y) - (GRAVITY * dt) / 2;
      character.buffered[id] = character.grace[id] = footing.grounded[id] = character.ground[id] = 0;
      announce('jump', id);
    } else if (!grounded) {
      next.y = velocity.y[id] - GRAVITY * dt;
    }
    setVector(velocity, id, next);

    character.stride[id] += grounded ? length(own) * dt : 0;
    if (character.stride[id] < STRIDE) continue;
    character.stride[id] = 0;
    announce('footstep', id);
  }
}
