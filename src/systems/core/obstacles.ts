import type { Columns } from '../../ecs/registry';
import { getVector } from '../../ecs/field';
import { around, type Bounds } from '../../math/bounds';
import { IDENTITY } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import type { Box, Convex } from '../../math/sweep';
import { mapTriangle } from '../../math/triangle';
import { add, length, scale, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Obstacle } from './slide';

/** Obstacles are gathered this many metres beyond the move. It is also the furthest that a box is pushed out of one. */
export const GATHER_MARGIN = 3;

/** The margin beyond its move, in metres, for a box that overlaps nothing. */
export const SLACK = 0.05;

/** A smaller margin for triangles, in metres, because there are many. */
const MESH_MARGIN = 0.5;

export type Surroundings = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces'> };

interface GatherOptions {
  /** The seconds from now at which moving things are wanted. */
  ahead?: number;
  /** Metres beyond the move itself. */
  room?: number;
}

/** The solids that a character's box could meet within `travel` metres. */
export function gather(
  id: number,
  box: Box,
  travel: number,
  columns: Columns<'velocity'>,
  world: Surroundings,
  { ahead = 0, room = GATHER_MARGIN }: GatherOptions = {},
): Obstacle[] {
  const { low, high } = boundsOf(box, travel + room);
  const near = room > MESH_MARGIN ? boundsOf(box, travel + MESH_MARGIN) : { low, high };
  const found: Obstacle[] = [];
  for (const other of world.solids.within(low, high)) {
    if (other !== id) addObstacles(found, other, near, columns, world, ahead);
  }
  return found;
}

function boundsOf({ centre, half }: Box, margin: number): Bounds {
  return {
    low: { x: centre.x - half.x - margin, y: centre.y - half.y - margin, z: centre.z - half.z - margin },
    high: { x: centre.x + half.x + margin, y: centre.y + half.y + margin, z: centre.z + half.z + margin },
  };
}

/** The ground at this height as a solid, wider than any one move from `centre`. */
export function groundUnder(centre: Vector, height: number): Solid {
  const half = vector(1000, 1000, 1000);
  return { shape: 'box', centre: vector(centre.x, height - half.y, centre.z), rotation: IDENTITY, half };
}

function shifted(piece: Convex, by: Vector): Convex {
  return piece.shape === 'triangle'
    ? mapTriangle(piece, (corner) => add(corner, by))
    : { ...piece, centre: add(piece.centre, by) };
}

function addObstacles(
  found: Obstacle[],
  id: number,
  near: Bounds,
  { velocity }: Columns<'velocity'>,
  world: Surroundings,
  ahead: number,
): void {
  const onward = ahead > 0 && world.has(id, 'velocity') ? scale(getVector(velocity, id), ahead) : undefined;
  const loose = world.has(id, 'body');
  for (const piece of world.solids.pieces(id, onward ? around([near.low, near.high], length(onward)) : near))
    found.push({ id, solid: onward ? shifted(piece, onward) : piece, loose });
}

/** What `gather` does for one collider. */
export function obstaclesOf(
  id: number,
  box: Box,
  travel: number,
  columns: Columns<'velocity'>,
  world: Surroundings,
  ahead: number,
): Obstacle[] {
  const found: Obstacle[] = [];
  addObstacles(found, id, boundsOf(box, travel + MESH_MARGIN), columns, world, ahead);
  return found;
}
