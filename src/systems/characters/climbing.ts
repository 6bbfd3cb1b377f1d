import { actionBit } from '../../components/core/actions';
import { mayMeet, peekBox, type Placed } from '../../components/core/solid';
import { getQuaternion, getVector, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { rotate, unrotate } from '../../math/quaternion';
import { clamp, countDown } from '../../math/scalar';
import { addScaled, scale, subtract, UP, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';

const JUMP = actionBit('jump');
/** A character's hands reach this many metres past its box. */
const REACH = 0.35;
/** The smallest share of the steering that must point at a ladder to mount it, or away from it to step off. */
const MIN_STEERING = 0.4;
/** In m/s: the lean that carries a climber over the top, and the push of a jump off. */
const TOP_OUT_SPEED = 1.6;
const JUMP_OFF_SPEED = 3.6;
/** The share of the way to its place on the rungs that a climber covers in a second. */
const CENTRING = 8;
/** Heights within this many metres are level. */
const HEIGHT_TOLERANCE = 0.01;
const REST_SECONDS = 0.45;

type Needs = Columns<Placed | 'ladder' | 'character' | 'player' | 'footing' | 'velocity'>;
type Context = Pick<World, 'having' | 'has' | 'serialOf'> & { solids: Pick<World['solids'], 'cast' | 'blocks'> };

/** A character's position relative to a ladder, in metres. */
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

/**
 * Mounts characters on ladders that they walk into or fall past. Steering toward one climbs, and away from it descends.
 */
export function climbing(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ladder, player, size } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    ladder.rest[id] = countDown(ladder.rest[id], dt);
  }
  const characters = world.having('character');
  for (let i = 0; i < characters.length; i++) {
    const rider = characters[i];
    if (world.has(rider, 'flies')) continue;
    const serial = world.serialOf(rider);
    const before = ids.find((id) => ladder.rider[id] === serial);
    if (before !== undefined) ladder.rider[before] = 0;
    const reach = size.x[rider] + size.z[rider] + 2 * REACH;
    const isFree = (id: number): boolean =>
      ladder.rest[id] === 0 && ladder.rider[id] === 0 && mayMeet(columns, id, rider, reach);
    if (!ids.some(isFree)) continue;
    // Where one ladder continues from another, the higher one is used.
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
  const { centre, rotation, half } = peekBox(columns, id);
  const at = unrotate(rotation, subtract(peekVector(position, rider), centre));
  const outward = rotate(rotation, vector(0, 0, 1));
  // A character's box is axis-aligned, so it reaches further along a diagonal.
  const depth = (Math.abs(outward.x) * size.x[rider] + Math.abs(outward.z) * size.z[rider]) / 2;
  const out = at.z + half.z - depth;
  const over = at.y - size.y[rider] / 2 - half.y;
  if (Math.abs(at.x) > half.x + depth / 2 || out < -depth || out > 2 * half.z + REACH) return undefined;
  if (at.y + size.y[rider] / 2 < -half.y || over > REACH) return undefined;

  const into = -unrotate(rotation, steeringOf(player, rider)).z;
  // At the top, steering inward walks onto the ledge.
  if (footing.grounded[rider])
    return into < MIN_STEERING || over > -REACH ? undefined : { id, aside: at.x, out, over, into };
  const isAboveLedge = over > -REACH && out < -HEIGHT_TOLERANCE;
  const isLeaving = into < MIN_STEERING && velocity.y[rider] > 0;
  return !wasOn && (isAboveLedge || isLeaving) ? undefined : { id, aside: at.x, out, over, into };
}

function climb(grip: Grip, rider: number, leaps: boolean, columns: Needs, dt: number, world: Context): void {
  const { ladder, character, footing, rotation, velocity } = columns;
  const turn = getQuaternion(rotation, grip.id);
  const drop = grip.into > 0 ? ledgeBelow(grip, rider, columns, world) : undefined;
  const hasCleared = unrotate(turn, peekVector(character.moved, rider)).z < (-TOP_OUT_SPEED * dt) / 2;
  const toward = (offset: number): number => clamp(-offset * CENTRING, -2 * TOP_OUT_SPEED, 2 * TOP_OUT_SPEED);
  const rise =
    drop !== undefined && hasCleared && grip.out < 0
      ? Math.max(-TOP_OUT_SPEED, -(drop + HEIGHT_TOLERANCE / 2) / dt)
      : clamp(grip.into * 1.5, -1, 1) * ladder.speed[grip.id];
  const lean = drop === undefined ? toward(grip.out - HEIGHT_TOLERANCE / 2) : -TOP_OUT_SPEED;
  setVector(
    velocity,
    rider,
    rotate(turn, leaps ? vector(0, JUMP_OFF_SPEED, JUMP_OFF_SPEED) : vector(toward(grip.aside), rise, lean)),
  );
  setVector(footing.carry, rider, ZERO);
  setVector(footing.drift, rider, ZERO);
  footing.grounded[rider] = character.ground[rider] = character.buffered[rider] = character.grace[rider] = 0;
}

/** How far a climber's soles are above where it can get off: the ladder's top, or a ledge that the ladder passes. */
function ledgeBelow({ id, out, over }: Grip, rider: number, columns: Needs, world: Context): number | undefined {
  if (over > -HEIGHT_TOLERANCE) return over;
  const { position, rotation, size } = columns;
  if (over + size.y[id] < 2 * REACH) return undefined;
  const inward = rotate(getQuaternion(rotation, id), vector(0, 0, -1));
  const behind = addScaled(getVector(position, rider), inward, out + size.z[rider]);
  const legs = size.y[rider] / 2;
  const met = world.solids.cast(behind, scale(UP, -1), legs + REACH, 0, (other) => world.solids.blocks(other, rider));
  return met && met.distance > legs - HEIGHT_TOLERANCE ? met.distance - legs : undefined;
}
