import type { Columns } from '../../components';
import { getVector } from '../../components/field';
import { boxOf, type Placed } from '../../components/solid';
import { TOUCHING } from '../../math/sweep';
import { add, distance, dot, length, scale, subtract, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { surfaceVelocity } from '../cube/footing';
import { ELBOW_ROOM, gather, obstaclesOf, type Surroundings } from './obstacles';
import { advance, shove, slide, type Obstacle } from './slide';

export type Carriable = Columns<Placed | 'character' | 'footing' | 'collider' | 'velocity' | 'spin' | 'conveyor'>;
export type Machinery = Surroundings &
  Pick<World, 'having' | 'serialOf' | 'survivor'> & { solids: Pick<World['solids'], 'mayReach'> };

export interface Carried {
  centre: Vector;
  /** If something stopped it from keeping up with the ground, the velocity that it did get. */
  held?: Vector;
  /** The lifts and doors that ran into it when it had nowhere to go. */
  crushers: number[];
}

/** False for a character in the air, or on ground that is known to stand still. */
function mayRide(id: number, at: Vector, columns: Carriable, world: Machinery): boolean {
  if (!columns.footing.grounded[id]) return false;
  const ground = world.survivor(columns.character.ground[id]);
  return ground === undefined || length(surfaceVelocity(ground, at, columns, world)) > 0;
}

/** The solid lifts that are on the move, and then the doors. */
function movingMachines({ velocity: { x, y, z } }: Carriable, world: Machinery): number[] {
  const moves = (id: number): boolean => (x[id] !== 0 || y[id] !== 0 || z[id] !== 0) && world.has(id, 'collider');
  const doors = world.having('door').filter((id) => moves(id) && !world.has(id, 'lift'));
  return world.having('lift').filter(moves).concat(doors);
}

/**
 * Where a tick of the ground's own motion, and of any lift or door that runs into it, takes a character. `ahead` is the
 * seconds for which those have yet to move: 0 once they have, or `dt` to look before they do.
 */
export function carried(id: number, columns: Carriable, dt: number, world: Machinery, ahead = 0): Carried {
  const { character, footing, velocity } = columns;
  const { centre: start, half } = boxOf(columns, id);
  const result: Carried = { centre: start, crushers: [] };
  // A crate on the character's head goes along with it.
  const around = (travel: number): Obstacle[] =>
    gather(id, { centre: result.centre, half }, travel, columns, world, { ahead }).filter(
      ({ id: other, loose }) => !loose || columns.position.y[other] < result.centre.y + half.y,
    );

  const ground = mayRide(id, start, columns, world)
    ? around(length(getVector(footing.carry, id)) * dt).find(
        (other) => world.serialOf(other.id) === character.ground[id],
      )
    : undefined;
  const ride = ground ? scale(surfaceVelocity(ground.id, start, columns, world), dt) : ZERO;
  if (length(ride) > 0) {
    const others = around(length(ride)).filter((other) => other.id !== ground?.id);
    const { centre, bumps } = slide({ centre: start, half }, ride, others);
    result.centre = centre;
    if (bumps.length > 0) result.held = scale(subtract(centre, start), 1 / dt);
  }

  for (const mover of movingMachines(columns, world)) {
    const travel = scale(getVector(velocity, mover), dt);
    const reach = length(half) + distance(start, result.centre) + 2 * length(travel) + ELBOW_ROOM;
    if (length(travel) === 0 || !world.solids.mayReach(mover, start, reach)) continue;
    // Seen from where the mover ends up, the box began that much further on.
    const from = add(start, travel);
    const relative = subtract(result.centre, from);
    const pieces = obstaclesOf(mover, { centre: from, half }, length(relative), columns, world, ahead);
    const { time, bump: hit } = advance({ centre: from, half }, relative, pieces);
    const depth = hit ? -dot(relative, hit.normal) * (1 - time) : 0;
    if (!hit || depth <= TOUCHING) continue;
    const others = around(depth).filter((other) => other.id !== mover);
    const { centre, stuck } = shove({ centre: result.centre, half }, hit.normal, depth, others);
    result.centre = centre;
    if (stuck) result.crushers.push(mover);
  }
  return result;
}
