import type { Placed } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { TOUCHING } from '../../math/sweep';
import { add, dot, length, scale, subtract, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { GATHER_MARGIN, gather, obstaclesOf, type Surroundings } from '../core/obstacles';
import { advance, shove, slide, type Obstacle } from '../core/slide';
import { surfaceVelocity } from '../core/surfaces';

export type Carriable = Columns<Placed | 'character' | 'footing' | 'collider' | 'velocity' | 'spin'>;
export type CarryContext = Surroundings &
  Pick<World, 'having' | 'serialOf' | 'survivor' | 'trait'> & { solids: Pick<World['solids'], 'mayTouch'> };

interface Carried {
  centre: Vector;
  /** If something kept it from moving with the ground, the velocity that it did reach. */
  held?: Vector;
  /** The lifts and doors that pinned it. */
  crushers: number[];
}

const MACHINES = ['lift', 'door'] as const;

/** False for a character in the air, or on ground that is known to stand still. */
function mayRide(id: number, at: Vector, columns: Carriable, world: CarryContext): boolean {
  if (!columns.footing.grounded[id]) return false;
  const ground = world.survivor(columns.character.ground[id]);
  return ground === undefined || length(surfaceVelocity(ground, at, columns, world)) > 0;
}

/** The solid lifts, and then the doors, that are on the move and could come within `reach` of a point this tick. */
function machinesNear(
  centre: Vector,
  reach: number,
  { velocity }: Carriable,
  dt: number,
  world: CarryContext,
): number[] {
  const found: number[] = [];
  const ball = { centre, radius: reach };
  for (const kind of MACHINES) {
    for (const id of world.having(kind)) {
      const travel = (Math.abs(velocity.x[id]) + Math.abs(velocity.y[id]) + Math.abs(velocity.z[id])) * dt;
      if (travel === 0 || found.includes(id) || !world.has(id, 'collider')) continue;
      ball.radius = reach + 2 * travel;
      if (world.solids.mayTouch(id, ball)) found.push(id);
    }
  }
  return found;
}

/**
 * Where the ground's motion, and any lift or door that hits it, move a character in one tick. `ahead` is the seconds
 * that those have yet to move: 0 once they have, or `dt` to predict the result.
 */
export function carried(id: number, columns: Carriable, dt: number, world: CarryContext, ahead = 0): Carried {
  const { character, footing, position, size, velocity } = columns;
  const start = getVector(position, id);
  const half = scale(getVector(size, id), 0.5);
  const result: Carried = { centre: start, crushers: [] };
  // A crate on the character's head goes along with it.
  const around = (travel: number): Obstacle[] =>
    gather(id, { centre: result.centre, half }, travel, columns, world, { ahead }).filter(
      ({ id: other, loose }) => !loose || position.y[other] < result.centre.y + half.y,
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

  const reach = length(half) + length(ride) + GATHER_MARGIN;
  for (const mover of machinesNear(start, reach, columns, dt, world)) {
    const travel = scale(getVector(velocity, mover), dt);
    // In the frame of the mover's end position, the box started that much further on.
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
