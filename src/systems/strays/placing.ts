import type { Ids } from '../../components';
import { boxOf } from '../../components/solid';
import { rotate } from '../../math/quaternion';
import type { Box } from '../../math/sweep';
import { add, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { hullOf, roomInField, touchesSolid, type Course, type Surveyor } from './course';

export interface Spot extends Box {
  yaw: number;
}

/** Even for one stray this many places are tried at once, so that a crowded field is seldom kept waiting. */
const FEWEST_TRIES = 12;

/** Up to `count` random places for a stray of this size: in the field, and clear of solids, strays and one another. */
export function findSpots(
  field: number,
  count: number,
  size: Vector,
  strays: Ids,
  columns: Course,
  world: Surveyor & Pick<World, 'random' | 'crowd'>,
): Spot[] {
  const { random } = world;
  const { rectangles, grid } = world.crowd;
  const { position, stray } = columns;
  const { centre, rotation, half } = boxOf(columns, field);
  const spots = Array.from({ length: Math.max(count, FEWEST_TRIES) }, (): Spot => {
    const local = rotate(rotation, vector(random.between(-half.x, half.x), 0, random.between(-half.z, half.z)));
    const yaw = random.between(-180, 180);
    return { ...hullOf(add(centre, vector(local.x, size.y / 2, local.z)), size, yaw), yaw };
  }).filter((spot) => roomInField(field, spot, ZERO, columns) > 0 && !touchesSolid(spot, columns, world));
  if (spots.length === 0) return [];

  rectangles.resize(strays.length + spots.length);
  for (const [i, id] of strays.entries())
    rectangles.set(i, position.x[id], position.z[id], stray.halfX[id], stray.halfZ[id]);
  for (const [i, spot] of spots.entries())
    rectangles.set(strays.length + i, spot.centre.x, spot.centre.z, spot.half.x, spot.half.z);
  grid.build(rectangles);
  // Of two that clash the later gives way, and a stray that is already there is always the earlier.
  const refused = new Set<number>();
  grid.pairs((a, b) => refused.add(Math.max(a, b) - strays.length));
  return spots.filter((_, i) => !refused.has(i)).slice(0, count);
}
