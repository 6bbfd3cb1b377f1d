import type { Columns } from '../../components';
import { getVector } from '../../components/field';
import { solidOf, type Placed } from '../../components/solid';
import type { Box } from '../../math/sweep';
import { add, addScaled, subtract, vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Obstacle } from './slide';

/** Beyond the move itself, obstacles are gathered this many metres round. It is as far as a box is squeezed out. */
export const ELBOW_ROOM = 3;

export type Surroundings = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within'> };

/** The solids that a character's box could meet within `travel` metres, as they will stand `ahead` seconds from now. */
export function gather(
  id: number,
  { centre, half }: Box,
  travel: number,
  columns: Columns<Placed | 'collider' | 'velocity'>,
  world: Surroundings,
  ahead = 0,
): Obstacle[] {
  const reach = addScaled(half, vector(1, 1, 1), travel + ELBOW_ROOM);
  return world.solids
    .within(subtract(centre, reach), add(centre, reach))
    .filter((other) => other !== id)
    .map((other) => obstacleOf(other, columns, world, ahead));
}

export function obstacleOf(
  id: number,
  columns: Columns<Placed | 'collider' | 'velocity'>,
  world: Pick<World, 'has'>,
  ahead: number,
): Obstacle {
  const solid = solidOf(columns, id);
  if (ahead > 0 && world.has(id, 'velocity'))
    solid.centre = addScaled(solid.centre, getVector(columns.velocity, id), ahead);
  return { id, solid, loose: world.has(id, 'body') };
}
