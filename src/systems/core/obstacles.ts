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

/** Beyond the move itself, obstacles are gathered this many metres round. It is as far as a box is squeezed out. */
export const ELBOW_ROOM = 3;

/** All the room that a box needs beyond its move if it is not to be squeezed out of anything, in metres. */
export const SLACK = 0.05;

/** Triangles are many, so only those this many metres round are. */
const MESH_ROOM = 0.5;

export type Surroundings = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces'> };

interface Outlook {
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
  { ahead = 0, room = ELBOW_ROOM }: Outlook = {},
): Obstacle[] {
  const { low, high } = boundsOf(box, travel + room);
  const near = room > MESH_ROOM ? boundsOf(box, travel + MESH_ROOM) : { low, high };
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

/** One collider's share of `gather`. */
export function obstaclesOf(
  id: number,
  box: Box,
  travel: number,
  columns: Columns<'velocity'>,
  world: Surroundings,
  ahead: number,
): Obstacle[] {
  const found: Obstacle[] = [];
  addObstacles(found, id, boundsOf(box, travel + MESH_ROOM), columns, world, ahead);
  return found;
}
