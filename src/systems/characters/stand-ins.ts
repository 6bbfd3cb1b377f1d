import { mayMeet } from '../../components/core/solid';
import { getScaled, getVector, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  length,
  normalize,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import { addVelocity } from '../../world/forces';
import type { World } from '../../world/world';
import { isBacked } from '../core/crushing';
import { hasBodyRider, type RiderContext } from '../core/riders';

/** A slower body than this, in m/s across the ground, is stopped by a character, and a smaller knock is not felt. */
const LEAST_KNOCK = 0.5;
/** A character with fewer metres than this behind it has its back to the wall. */
const BACKED_GAP = 0.03;
/** In m/s. A stand-in that gets further ahead of its ground is sliding, where the character is not. */
const MOST_LEAD = 0.5;

type Context = Parameters<typeof isBacked>[3] & RiderContext;
type Needs = Columns<'character' | 'footing' | 'body' | 'position' | 'size' | 'velocity'>;

/** It leaves out the character's own steering, since `collision` does the pushing. */
function standInVelocity(id: number, { character, footing, velocity }: Needs, dt: number): Vector {
  const drift = character.exposed[id] ? getVector(footing.drift, id) : ZERO;
  if (footing.grounded[id])
    return addScaled(
      add(add(peekVector(footing.carry, id), peekVector(character.lead, id)), drift),
      UP,
      -character.landing[id],
    );
  // A flyer that has set down is carried without that showing in its velocity.
  if (character.ground[id] === 0) return drift;
  return subtract(getScaled(character.moved, id, 1 / dt), peekVector(velocity, id));
}

/** Whether a heavier body may hit a character that has room to give way. One that has none stops the body. */
function mayBeStruck(id: number, columns: Needs, dt: number, world: Context): boolean {
  const { character, body, velocity } = columns;
  const bodies = world.having('body');
  for (let i = 0; i < bodies.length; i++) {
    const other = bodies[i];
    if (body.mass[other] < character.mass[id]) continue;
    const speed = Math.abs(velocity.x[other]) + Math.abs(velocity.z[other]);
    if (speed < LEAST_KNOCK || world.serialOf(other) === character.ground[id]) continue;
    if (!mayMeet(columns, id, other, speed * dt)) continue;
    const way = normalize(alongPlane(getVector(velocity, other), UP));
    if (!isBacked(id, way, speed * dt + BACKED_GAP, world, new Set([other]))) return true;
  }
  return false;
}

/**
 * Moves each character's stand-in in Havok to its position. The stand-in has the character's mass while that matters:
 * when it stands on a body, and when a heavier one comes at it.
 */
export function pushStandIns(
  ids: Ids,
  columns: Needs,
  dt: number,
  world: Context & Pick<World, 'physics' | 'survivor'>,
): void {
  const { character, footing } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const ground = world.survivor(character.ground[id]);
    character.exposed[id] = Number(mayBeStruck(id, columns, dt, world));
    if (character.exposed[id] || (ground !== undefined && world.has(ground, 'body')))
      world.physics.placeStandIn(id, standInVelocity(id, columns, dt), character.mass[id], ground);
    else if (hasBodyRider(id, world)) world.physics.placeStandIn(id, getScaled(character.moved, id, 1 / dt));
    else world.physics.placeStandIn(id, footing.grounded[id] ? getVector(footing.carry, id) : ZERO);
  }
}

/** Notes what the last step left of each stand-in's velocity. Resetting that in every tick would work a swing up. */
export function keepMomentum(
  ids: Ids,
  { character, footing }: Needs,
  _dt: number,
  world: Pick<World, 'physics'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const isRiding =
      footing.grounded[id] && !character.exposed[id] && !character.landing[id] && world.physics.hasMass(id);
    const lead = isRiding ? subtract(world.physics.velocityOf(id), getVector(footing.carry, id)) : ZERO;
    setVector(character.lead, id, clampLength(lead, MOST_LEAD));
  }
}

/** Gives each character the knock that its stand-in took. */
export function knockBack(
  ids: Ids,
  columns: Needs,
  dt: number,
  world: Parameters<typeof addVelocity>[2] & Pick<World, 'physics'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!columns.character.exposed[id]) continue;
    const knock = alongPlane(subtract(world.physics.velocityOf(id), standInVelocity(id, columns, dt)), UP);
    if (length(knock) >= LEAST_KNOCK) addVelocity(id, knock, world);
  }
}
