import type { Bounds } from '../../math/bounds';
import { IDENTITY } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import type { Box } from '../../math/sweep';
import { assign, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Obstacle } from './slide';

/** Obstacles are gathered this many metres beyond the move. It is also the furthest that a box is pushed out of one. */
export const GATHER_MARGIN = 3;

/** The margin beyond its move, in metres, for a box that overlaps nothing. */
export const SLACK = 0.05;

/** A smaller margin for triangles, in metres, because there are many. */
const MESH_MARGIN = 0.5;

const GROUND_HALF = vector(1000, 1000, 1000);
const BOUNDS: Bounds = { low: vector(), high: vector() };

export type Surroundings = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces' | 'blocks'> };

/** The solids that a character's box could meet within `travel` metres, and `room` more, but for those that it `skips`. */
export function gather(
  id: number,
  box: Box,
  travel: number,
  world: Surroundings,
  room = GATHER_MARGIN,
  skips?: (other: number) => boolean,
): Obstacle[] {
  const { low, high } = boundsOf(box, travel + room);
  const near = world.solids.within(low, high);
  const found: Obstacle[] = [];
  for (let i = 0; i < near.length; i++) {
    if (world.solids.blocks(near[i], id) && !skips?.(near[i]))
      addObstacles(found, near[i], boundsOf(box, travel + Math.min(room, MESH_MARGIN)), world);
  }
  return found;
}

/** Valid until the next call. */
function boundsOf({ centre, half }: Box, margin: number): Bounds {
  assign(BOUNDS.low, centre.x - half.x - margin, centre.y - half.y - margin, centre.z - half.z - margin);
  assign(BOUNDS.high, centre.x + half.x + margin, centre.y + half.y + margin, centre.z + half.z + margin);
  return BOUNDS;
}

/** The ground at this height as a solid, wider than any one move from `centre`. */
export function groundUnder(centre: Vector, height: number): Solid {
  return {
    shape: 'box',
    centre: vector(centre.x, height - GROUND_HALF.y, centre.z),
    rotation: IDENTITY,
    half: GROUND_HALF,
  };
}

function addObstacles(found: Obstacle[], id: number, near: Bounds, world: Surroundings): void {
  const loose = world.has(id, 'body');
  const pieces = world.solids.pieces(id, near);
  for (let i = 0; i < pieces.length; i++) found.push({ id, solid: pieces[i], loose });
}

/** What `gather` does for one collider. */
export function obstaclesOf(id: number, box: Box, travel: number, world: Surroundings): Obstacle[] {
  const found: Obstacle[] = [];
  addObstacles(found, id, boundsOf(box, travel + MESH_MARGIN), world);
  return found;
}
