import type { Columns, Ids } from '../../components';
import { getVector, setVector } from '../../components/field';
import { actionBit } from '../../components/intent';
import { boxOf, type Placed } from '../../components/solid';
import { rotate, unrotate } from '../../math/quaternion';
import { clamp, countDown } from '../../math/scalar';
import { subtract, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { steeringOf } from '../control';

const JUMP = actionBit('jump');
/** A character's hands reach this many metres past its box. */
const GRASP = 0.35;
/** The least part of the steering that must point at a ladder to take it, or away from it to step off. */
const INTO = 0.4;
/** In m/s: the lean on the rungs, which also carries a climber over the top, and the push of a jump off. */
const LEAN = 1.6;
const LEAP = 3.6;
/** The share of the way to the middle of the rungs that is covered in a second. */
const CENTRING = 8;
/** A climber near the top who leaned this many metres in a tick has cleared the ledge, and settles on it. */
const CLEARING = 0.02;
const REST_SECONDS = 0.45;

type Needs = Columns<Placed | 'ladder' | 'character' | 'player' | 'footing' | 'velocity'>;
type Context = Pick<World, 'having' | 'has' | 'serialOf'>;

/** Has characters take ladders that they walk into or fall past. Steering at one climbs, and away from it descends. */
export function climbing(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ladder } = columns;
  for (const id of ids) {
    ladder.rest[id] = countDown(ladder.rest[id], dt);
    const walkers = ladder.rest[id] > 0 ? [] : world.having('character').filter((each) => !world.has(each, 'flight'));
    const rider = walkers.find((each) => climb(id, each, ladder.rider[id] === world.serialOf(each), columns));
    ladder.rider[id] = rider === undefined ? 0 : world.serialOf(rider);
  }
}

/** Whether the character is on the ladder after this tick. */
function climb(id: number, rider: number, wasOn: boolean, columns: Needs): boolean {
  const { ladder, character, player, footing, position, size, velocity } = columns;
  const { centre, rotation, half } = boxOf(columns, id);
  const at = unrotate(rotation, subtract(getVector(position, rider), centre));
  const [soles, depth] = [at.y - size.y[rider] / 2, size.z[rider] / 2];
  if (Math.abs(at.x) > half.x + depth / 2 || at.z < -half.z || at.z > half.z + depth + GRASP) return false;
  if (at.y + size.y[rider] / 2 < -half.y || soles > half.y + (wasOn ? GRASP : 0.01)) return false;

  const into = -unrotate(rotation, steeringOf(player, rider)).z;
  const grounded = footing.grounded[rider] === 1;
  // Standing at the top, steering inward is walking on.
  if (grounded && (into < INTO || soles > half.y - GRASP)) return false;
  if (!wasOn && !grounded && into < INTO && velocity.y[rider] > 0) return false;
  const leaps = wasOn && player.pressed[rider] & JUMP;
  const isOver = soles > half.y - 0.01 && unrotate(rotation, getVector(character.moved, rider)).z < -CLEARING;
  const rise = isOver && wasOn ? -LEAN : clamp(into * 1.5, -1, 1) * ladder.speed[id];
  const own = leaps ? vector(0, LEAP, LEAP) : vector(-at.x * CENTRING, rise, -LEAN);
  setVector(velocity, rider, rotate(rotation, own));
  setVector(footing.carry, rider, ZERO);
  footing.grounded[rider] = character.buffered[rider] = character.grace[rider] = 0;
  if (leaps) ladder.rest[id] = REST_SECONDS;
  return !leaps;
}
