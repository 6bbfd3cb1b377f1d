import type { Placed } from '../../components/core/solid';
import { getLength, getScaled, getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { closestOn, TOUCHING, type Box } from '../../math/sweep';
import { add, addScaled, dot, length, scale, subtract, UP, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { greatestTravel, stall, type Stallable, type StallContext } from '../core/crushing';
import { GATHER_MARGIN, gather, obstaclesOf } from '../core/obstacles';
import { goesAlong, type RiderContext } from '../core/riders';
import { advance, shove, slide, type Obstacle } from '../core/slide';
import { surfaceVelocity, type MotionContext } from '../core/surfaces';

export type Carriable = Columns<Placed | 'character' | 'footing' | 'collider' | 'velocity' | 'spin' | 'attached'>;
export type CarryContext = RiderContext &
  MotionContext &
  Pick<World, 'serialOf' | 'kinematics'> & { solids: Pick<World['solids'], 'mayTouch' | 'outline'> };

interface Carried {
  centre: Vector;
  /** If something kept it from moving with the ground, the velocity that it did reach. */
  held?: Vector;
  /** The movers that pinned it. */
  crushers: number[];
}

/** In metres. Ground that is further off than this has been moved from under it. */
const UNDERFOOT = 0.1;

/** The middle of a character's soles. */
function feetOf(centre: Vector, half: Vector): Vector {
  return addScaled(centre, UP, -half.y);
}

/** The velocity of the ground under the middle of a character's soles. */
export function groundVelocity(
  ground: number,
  { centre, half }: Box,
  columns: Carriable,
  dt: number,
  world: CarryContext,
): Vector {
  if (!world.has(ground, 'velocity') && !world.has(ground, 'sliding')) return ZERO;
  return surfaceVelocity(ground, feetOf(centre, half), columns, dt, world);
}

/** The colliders that systems have moved in this tick, and that could have come within `reach` of a point. */
function moversNear(centre: Vector, reach: number, columns: Carriable, world: CarryContext): number[] {
  const found: number[] = [];
  const ball = { centre, radius: reach };
  const ids = world.kinematics();
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!world.motion.hasMoved(id)) continue;
    ball.radius = reach + 2 * world.motion.distance(id);
    if (world.solids.mayTouch(id, ball)) found.push(id);
  }
  return found;
}

/** How far what a character stands on takes it in this tick. */
function rideOf(
  ground: number,
  start: Vector,
  half: Vector,
  columns: Carriable,
  dt: number,
  world: CarryContext,
): Vector {
  if (!world.has(ground, 'velocity') && !world.has(ground, 'sliding')) return ZERO;
  if (!world.has(ground, 'collider') || world.has(ground, 'carried')) return ZERO;
  const ride = scale(surfaceVelocity(ground, feetOf(start, half), columns, dt, world), dt);
  if (length(ride) === 0) return ZERO;
  const radius = length(half) + UNDERFOOT + greatestTravel(ground, columns, world);
  return world.solids.mayTouch(ground, { centre: start, radius }) ? ride : ZERO;
}

/** Where the ground's motion, and any mover that hits it, take a character in this tick. They have already moved. */
export function carried(
  id: number,
  { centre: start, half }: Box,
  columns: Carriable,
  dt: number,
  world: CarryContext,
): Carried {
  const { character, position } = columns;
  const result: Carried = { centre: start, crushers: [] };
  // A crate on the character's head goes along with it, as a machine does.
  const around = (travel: number, rise: number, except: number): Obstacle[] =>
    gather(
      id,
      { centre: result.centre, half },
      travel,
      world,
      GATHER_MARGIN,
      (other) =>
        other === except ||
        (world.has(other, 'body') ? position.y[other] >= result.centre.y + half.y : goesAlong(other, id, rise, world)),
    );

  const ground = world.survivor(character.ground[id]);
  const ride = ground === undefined ? ZERO : rideOf(ground, start, half, columns, dt, world);
  if (ground !== undefined && length(ride) > 0) {
    const { centre, bumps } = slide({ centre: start, half }, ride, around(length(ride), ride.y, ground));
    result.centre = centre;
    if (bumps.length > 0) result.held = scale(subtract(centre, start), 1 / dt);
  }

  const movers = moversNear(start, length(half) + length(ride) + GATHER_MARGIN, columns, world);
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    const nearest = mover === ground ? feetOf(start, half) : closestOn(world.solids.outline(mover), start);
    // In the frame of the mover's end position, the box started that much further on.
    const from = add(start, world.motion.travel(mover, nearest));
    const relative = subtract(result.centre, from);
    const pieces = obstaclesOf(mover, { centre: from, half }, length(relative), world);
    const { time, bump: hit } = advance({ centre: from, half }, relative, pieces);
    const depth = hit ? -dot(relative, hit.normal) * (1 - time) : 0;
    if (!hit || depth <= TOUCHING) continue;
    const { centre, stuck } = shove(
      { centre: result.centre, half },
      hit.normal,
      depth,
      around(depth, hit.normal.y * depth, mover),
    );
    result.centre = centre;
    if (stuck) result.crushers.push(mover);
  }
  return result;
}

/** Stalls each mover that would crush a character in this tick. */
export function sparingCharacters(
  ids: Ids,
  columns: Carriable & Stallable,
  dt: number,
  world: CarryContext & StallContext,
): void {
  const isMoving = (mover: number): boolean => !world.stalled.has(mover);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const reach = getLength(columns.size, id) + GATHER_MARGIN;
    if (moversNear(peekVector(columns.position, id), reach, columns, world).length === 0) continue;
    const box = { centre: getVector(columns.position, id), half: getScaled(columns.size, id, 0.5) };
    // Stopping one mover changes whether the next has room.
    for (let mover; (mover = carried(id, box, columns, dt, world).crushers.find(isMoving)) !== undefined;)
      stall(mover, columns, dt, world);
  }
}
