import { getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import { direction } from '../../math/heading';
import type { Box } from '../../math/sweep';
import { add, addScaled, scale, vector, ZERO } from '../../math/vector';
import { hullOf, roomInField, UNDERSIDE, type Course, type CourseContext } from './course';
import type { Ground } from './ground';
import { findFooting, groundOf, touchesObstacle } from './standing';
import { touchesStray } from './veering';

/** A way is tried at steps of this share of the stray's narrower side, so that no thin wall is missed. */
const STRIDE = 0.7;
/** As a share of a stride. */
const FIRST_STEP = 0.4;

export interface Neighbours {
  strays: Ids;
  /** The most that any stray's bounds have grown since the grid was built. */
  growth: number;
}

function isLevel({ slopeX, slopeZ }: Ground): boolean {
  return slopeX === 0 && slopeZ === 0;
}

function hasGroundAt(id: number, hull: Box, columns: Course, world: CourseContext): boolean {
  const ground = groundOf(id, columns);
  if (!columns.stray.grounded[id]) return !touchesObstacle(hull, ground, world);
  const next = findFooting(vector(hull.centre.x, ground.height, hull.centre.z), hull.half, 0, world);
  // Two level floors at different heights have a step between them.
  return next !== undefined && !(isLevel(ground) && isLevel(next) && Math.abs(next.height - ground.height) > UNDERSIDE);
}

/** Whether a stray has the room to turn to `yaw`, and then to take so many strides that way. */
export function isOpen(
  id: number,
  yaw: number,
  strides: number,
  crowd: Neighbours,
  columns: Course,
  world: CourseContext,
): boolean {
  const size = getVector(columns.size, id);
  const { centre, half } = hullOf(getVector(columns.position, id), size, yaw);
  const field = world.survivor(columns.stray.field[id]);
  const stride = scale(direction(yaw), STRIDE * Math.min(size.x, size.z));
  // With its first step, as `wandering` sees that: a corner between two strides would otherwise turn it back every time.
  const step = scale(stride, strides > 0 ? FIRST_STEP / 2 : 0);
  const start = { centre: add(centre, step), half: add(half, vector(Math.abs(step.x), 0, Math.abs(step.z))) };
  if (touchesObstacle(start, groundOf(id, columns), world)) return false;
  for (let taken = 0; taken <= strides; taken++) {
    const hull = taken === 0 ? start : { centre: addScaled(centre, stride, taken), half };
    if (field !== undefined && roomInField(world.solids.extent(field), hull, ZERO) < 0) return false;
    if (touchesStray(id, hull, crowd.growth, crowd.strays, columns, world)) return false;
    if (taken > 0 && !hasGroundAt(id, hull, columns, world)) return false;
  }
  return true;
}
