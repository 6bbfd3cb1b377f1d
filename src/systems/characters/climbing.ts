import { actionBit } from '../../components/core/actions';
import { boxOf, mayMeet, type Placed } from '../../components/core/solid';
import { getQuaternion, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { rotate, unrotate } from '../../math/quaternion';
import { clamp, countDown } from '../../math/scalar';
import { addScaled, scale, subtract, UP, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';

const JUMP = actionBit('jump');
/** A character's hands reach this many metres past its box. */
const GRASP = 0.35;
/** The least part of the steering that must point at a ladder to take it, or away from it to step off. */
const INTO = 0.4;
/** In m/s: the lean that carries a climber over the top, and the push of a jump off. */
const LEAN = 1.6;
const LEAP = 3.6;
/** The share of the way to its place on the rungs that a climber covers in a second. */
const CENTRING = 8;
/** Heights within this many metres are level. */
const SLACK = 0.01;
const REST_SECONDS = 0.45;

type Needs = Columns<Placed | 'ladder' | 'character' | 'player' | 'footing' | 'velocity'>;
type Context = Pick<World, 'having' | 'has' | 'serialOf'> & { solids: Pick<World['solids'], 'cast'> };

/** How a character stands to a ladder, in metres. */
interface Grip {
  id: number;
  /** From the middle of the rungs. */
  aside: number;
  /** From where its box would be flush with the ladder's back. */
  out: number;
  /** Of its soles, above the ladder's top. */
  over: number;
  /** The part of its steering that points at the ladder. */
  into: number;
}

/** Has characters take ladders that they walk into or fall past. Steering at one climbs, and away from it descends. */
export function climbing(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ladder, player, size } = columns;
  for (const id of ids) ladder.rest[id] = countDown(ladder.rest[id], dt);
  for (const rider of ids.length > 0 ? world.having('character') : []) {
    if (world.has(rider, 'flies')) continue;
    const serial = world.serialOf(rider);
    const before = ids.find((id) => ladder.rider[id] === serial);
    if (before !== undefined) ladder.rider[before] = 0;
    const reach = size.x[rider] + size.z[rider] + 2 * GRASP;
    const isFree = (id: number): boolean =>
      ladder.rest[id] === 0 && ladder.rider[id] === 0 && mayMeet(columns, id, rider, reach);
    if (!ids.some(isFree)) continue;
    // Where one ladder carries on from another, the higher has it.
    const grips = ids
      .filter(isFree)
      .flatMap((id) => gripOn(id, rider, before !== undefined, columns) ?? [])
      .sort((a, b) => a.over - b.over);
    if (grips.length === 0) continue;
    const leaps = before !== undefined && (player.pressed[rider] & JUMP) !== 0;
    climb(grips[0], rider, leaps, columns, dt, world);
    if (leaps) for (const { id } of grips) ladder.rest[id] = REST_SECONDS;
    else ladder.rider[grips[0].id] = serial;
  }
}

function gripOn(id: number, rider: number, wasOn: boolean, columns: Needs): Grip | undefined {
  const { player, footing, position, size, velocity } = columns;
  const { centre, rotation, half } = boxOf(columns, id);
  const at = unrotate(rotation, subtract(getVector(position, rider), centre));
  const outward = rotate(rotation, vector(0, 0, 1));
  // A character's box is square to the world, so it reaches further along a diagonal.
  const depth = (Math.abs(outward.x) * size.x[rider] + Math.abs(outward.z) * size.z[rider]) / 2;
  const [out, over] = [at.z + half.z - depth, at.y - size.y[rider] / 2 - half.y];
  if (Math.abs(at.x) > half.x + depth / 2 || out < -depth || out > 2 * half.z + GRASP) return undefined;
  if (at.y + size.y[rider] / 2 < -half.y || over > GRASP) return undefined;

  const into = -unrotate(rotation, steeringOf(player, rider)).z;
  // Standing at the top, steering inward is walking on.
  if (footing.grounded[rider]) return into < INTO || over > -GRASP ? undefined : { id, aside: at.x, out, over, into };
  const isAboveLedge = over > -GRASP && out < -SLACK;
  const isLeaving = into < INTO && velocity.y[rider] > 0;
  return !wasOn && (isAboveLedge || isLeaving) ? undefined : { id, aside: at.x, out, over, into };
}

function climb(grip: Grip, rider: number, leaps: boolean, columns: Needs, dt: number, world: Context): void {
  const { ladder, character, footing, rotation, velocity } = columns;
  const turn = getQuaternion(rotation, grip.id);
  const drop = grip.into > 0 ? ledgeBelow(grip, rider, columns, world) : undefined;
  const hasCleared = unrotate(turn, getVector(character.moved, rider)).z < (-LEAN * dt) / 2;
  const toward = (offset: number): number => clamp(-offset * CENTRING, -2 * LEAN, 2 * LEAN);
  const rise =
    drop !== undefined && hasCleared && grip.out < 0
      ? Math.max(-LEAN, -(drop + SLACK / 2) / dt)
      : clamp(grip.into * 1.5, -1, 1) * ladder.speed[grip.id];
  const lean = drop === undefined ? toward(grip.out - SLACK / 2) : -LEAN;
  setVector(velocity, rider, rotate(turn, leaps ? vector(0, LEAP, LEAP) : vector(toward(grip.aside), rise, lean)));
  setVector(footing.carry, rider, ZERO);
  footing.grounded[rider] = character.buffered[rider] = character.grace[rider] = 0;
}

/** How far a climber's soles are above where it can get off: the ladder's top, or a ledge that the ladder passes. */
function ledgeBelow({ id, out, over }: Grip, rider: number, columns: Needs, world: Context): number | undefined {
  if (over > -SLACK) return over;
  const { position, rotation, size } = columns;
  if (over + size.y[id] < 2 * GRASP) return undefined;
  const inward = rotate(getQuaternion(rotation, id), vector(0, 0, -1));
  const behind = addScaled(getVector(position, rider), inward, out + size.z[rider]);
  const legs = size.y[rider] / 2;
  const met = world.solids.cast(behind, scale(UP, -1), legs + GRASP, 0, (other) => other !== rider);
  return met && met.distance > legs - SLACK ? met.distance - legs : undefined;
}
