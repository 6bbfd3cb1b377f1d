import { getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import { direction } from '../../math/heading';
import type { Box } from '../../math/sweep';
import { addScaled, ZERO } from '../../math/vector';
import { hullOf, roomInField, UNDERSIDE, type Course, type CourseContext } from './course';
import type { Ground } from './ground';
import { findFooting, groundOf, touchesObstacle } from './standing';
import { touchesStray } from './veering';

/** A way is tried at steps of this share of the stray's narrower side, so that no thin wall is missed. */
const STRIDE = 0.7;

function isLevel({ slopeX, slopeZ }: Ground): boolean {
  return slopeX === 0 && slopeZ === 0;
}

function hasGroundAt(id: number, hull: Box, columns: Course, world: CourseContext): boolean {
  const ground = groundOf(id, columns);
  if (!columns.stray.grounded[id]) return !touchesObstacle(hull, ground, world);
  const next = findFooting({ ...hull.centre, y: ground.height }, hull.half, 0, world);
  // Two level floors at different heights have a step between them.
  return next !== undefined && !(isLevel(ground) && isLevel(next) && Math.abs(next.height - ground.height) > UNDERSIDE);
}

/**
 * Whether a stray has the room to turn to `yaw`, and then to take so many strides that way. `growth` is the most that
 * any stray's bounds have grown since the grid was built.
 */
export function isOpen(
  id: number,
  yaw: number,
  strides: number,
  crowd: { strays: Ids; growth: number },
  columns: Course,
  world: CourseContext,
): boolean {
  const size = getVector(columns.size, id);
  const { centre, half } = hullOf(getVector(columns.position, id), size, yaw);
  const field = world.survivor(columns.stray.field[id]);
  if (touchesObstacle({ centre, half }, groundOf(id, columns), world)) return false;
  for (let stride = 0; stride <= strides; stride++) {
    const hull = { centre: addScaled(centre, direction(yaw), stride * STRIDE * Math.min(size.x, size.z)), half };
    if (field !== undefined && roomInField(world.solids.extent(field), hull, ZERO) < 0) return false;
    if (touchesStray(id, hull, crowd.growth, crowd.strays, columns, world)) return false;
    if (stride > 0 && !hasGroundAt(id, hull, columns, world)) return false;
  }
  return true;
}
