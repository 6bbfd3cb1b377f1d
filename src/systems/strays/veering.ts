import { getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import { yawOf } from '../../math/heading';
import type { Box } from '../../math/sweep';
import { ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { hullOf, roomInField, setCourse, SKIN, type Course, type CourseContext } from './course';
import { crowdOf } from './crowd';
import { groundOf, touchesObstacle } from './standing';

/** The frustration at which a stray tries a new heading. */
export const MAX_FRUSTRATION = 4;
/** Beyond this it tries a quarter turn, which takes a square stray no more room than it has. */
const QUARTER_TURN_FRUSTRATION = 8;

type Context = CourseContext & Pick<World, 'random'>;

/** Gives a new heading to each stray that is blocked in both directions, if it has room to turn. */
export function veer(fedUp: Ids, strays: Ids, columns: Course, world: Context): void {
  const { position, velocity, size, stray } = columns;
  // The grid holds the bounds from before any stray turned, so the query is widened by the most that one could have
  // grown.
  let growth = 0;
  for (const id of fedUp) {
    const isDesperate = stray.frustration[id] > QUARTER_TURN_FRUSTRATION;
    const yaw = isDesperate ? yawOf(getVector(velocity, id)) + 90 : world.random.between(-180, 180);
    const hull = hullOf(getVector(position, id), getVector(size, id), yaw);
    const field = world.survivor(stray.field[id]);
    if (isDesperate) stray.frustration[id] = MAX_FRUSTRATION - 1;
    if (touchesStray(id, hull, growth, strays, columns, world)) continue;
    if (field !== undefined && roomInField(world.solids.extent(field), hull, ZERO) < 0) continue;
    if (touchesObstacle(hull, groundOf(id, columns), world)) continue;
    growth = Math.max(growth, hull.half.x - stray.halfX[id], hull.half.z - stray.halfZ[id]);
    stray.frustration[id] = 0;
    setCourse(id, yaw, columns);
  }
}

export function touchesStray(
  id: number,
  { centre, half }: Box,
  growth: number,
  strays: Ids,
  { position, size, stray }: Course,
  world: CourseContext,
): boolean {
  const reach = Math.max(half.x, half.z) + growth + SKIN;
  return crowdOf(world).steps.grid.some(centre.x - reach, centre.x + reach, centre.z - reach, centre.z + reach, (i) => {
    const other = strays[i];
    return (
      other !== id &&
      Math.abs(position.x[other] - centre.x) < half.x + stray.halfX[other] + SKIN &&
      Math.abs(position.z[other] - centre.z) < half.z + stray.halfZ[other] + SKIN &&
      Math.abs(position.y[other] - centre.y) < half.y + size.y[other] / 2
    );
  });
}
