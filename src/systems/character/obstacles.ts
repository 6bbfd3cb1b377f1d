import type { Columns } from '../../components';
import { getVector } from '../../components/field';
import { around } from '../../math/bounds';
import { IDENTITY } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import type { Box, Convex } from '../../math/sweep';
import { mapTriangle } from '../../math/triangle';
import { add, addScaled, length, scale, subtract, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Obstacle } from './slide';

/** Beyond the move itself, obstacles are gathered this many metres round. It is as far as a box is squeezed out. */
export const ELBOW_ROOM = 3;

/** Triangles are many, so only those this many metres round are. */
const MESH_ROOM = 0.5;

export type Surroundings = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces'> };

/** The solids that a character's box could meet within `travel` metres, as they will stand `ahead` seconds from now. */
export function gather(
  id: number,
  { centre, half }: Box,
  travel: number,
  columns: Columns<'velocity'>,
  world: Surroundings,
  ahead = 0,
): Obstacle[] {
  const reach = addScaled(half, vector(1, 1, 1), travel + ELBOW_ROOM);
  return world.solids
    .within(subtract(centre, reach), add(centre, reach))
    .filter((other) => other !== id)
    .flatMap((other) => obstaclesOf(other, { centre, half }, travel, columns, world, ahead));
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

/** One collider's share of `gather`. */
export function obstaclesOf(
  id: number,
  { centre, half }: Box,
  travel: number,
  { velocity }: Columns<'velocity'>,
  world: Surroundings,
  ahead: number,
): Obstacle[] {
  const onward = ahead > 0 && world.has(id, 'velocity') ? scale(getVector(velocity, id), ahead) : undefined;
  const near = around([subtract(centre, half), add(centre, half)], travel + MESH_ROOM + length(onward ?? ZERO));
  const loose = world.has(id, 'body');
  return world.solids.pieces(id, near).map((piece) => ({ id, solid: onward ? shifted(piece, onward) : piece, loose }));
}
