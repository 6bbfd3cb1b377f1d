import type { Columns } from '../../ecs/registry';
import { getVector, setQuaternion, setVector } from '../../ecs/field';
import type { Placed } from '../../components/core/solid';
import { direction } from '../../math/heading';
import { fromAxisAngle } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import { penetrates, type Box } from '../../math/sweep';
import { cos, sin } from '../../math/trig';
import { add, scale, subtract, UP, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

// A stray goes back and forth along one line, so scenery and the field's edge are measured once for many ticks.

export type Course = Columns<Placed | 'stray' | 'velocity' | 'collider'>;
export type CourseContext = Pick<World, 'has' | 'survivor'> & {
  solids: Pick<World['solids'], 'within' | 'scenery' | 'pieces' | 'outline' | 'extent' | 'meshOf'>;
};

/** Kept between a stray and anything else, in metres, so that rounding never counts as an overlap. */
export const SKIN = 1e-4;
/** Paint, seams and the floor itself are lower than this, in metres. */
export const UNDERSIDE = 0.02;
/** A line that approaches an edge by less than this for each metre counts as parallel to it. */
const PARALLEL = 1e-12;

/** The axis-aligned bounding box of a stray of this size and yaw. */
export function hullOf(centre: Vector, size: Vector, yaw: number): Box {
  const across = Math.abs(sin(yaw));
  const along = Math.abs(cos(yaw));
  const half = vector((along * size.x + across * size.z) / 2, size.y / 2, (across * size.x + along * size.z) / 2);
  return { centre, half };
}

/** Without its underside, so that the floor is no obstacle. */
export function offTheFloor({ centre, half }: Box): Box {
  const lift = Math.min(UNDERSIDE, half.y) / 2;
  return { centre: vector(centre.x, centre.y + lift, centre.z), half: vector(half.x, half.y - lift, half.z) };
}

/**
 * How far a box can go along a level unit direction and stay in a field. One that overhangs may go any way but further
 * out. With no direction, it is negative if the box is not wholly inside.
 */
export function roomInField(field: Solid, box: Box, way: Vector): number {
  const line = { room: Infinity };
  shortenToField(line, field, box, way);
  return line.room;
}

/** Cuts a line's `room` down to `roomInField`. */
export function shortenToField(line: { room: number }, field: Solid, { centre, half }: Box, way: Vector): void {
  const { x, y, z, w } = field.rotation;
  for (let side = 0; side < 2; side++) {
    // The field's own X, then its Z, as seen from above.
    const axisX = side === 0 ? 1 - 2 * (y * y + z * z) : 2 * (x * z + w * y);
    const axisZ = side === 0 ? 2 * (x * z - w * y) : 1 - 2 * (x * x + y * y);
    const reach = (side === 0 ? field.half.x : field.half.z) - Math.abs(axisX) * half.x - Math.abs(axisZ) * half.z;
    const offset = (centre.x - field.centre.x) * axisX + (centre.z - field.centre.z) * axisZ;
    const rate = way.x * axisX + way.z * axisZ;
    if (Math.abs(rate) > PARALLEL) line.room = Math.min(line.room, (reach - offset * Math.sign(rate)) / Math.abs(rate));
    else if (way.x === 0 && way.z === 0 && Math.abs(offset) > reach) line.room = -1;
  }
}

export function touchesSolid(hull: Box, world: CourseContext): boolean {
  const box = offTheFloor(hull);
  const [low, high] = [subtract(box.centre, box.half), add(box.centre, box.half)];
  const near = world.solids.within(low, high);
  return near.some((other) => world.solids.pieces(other, { low, high }).some((piece) => penetrates(box, piece)));
}

/** Points a stray along `yaw`, and resets the distance known to be clear ahead. */
export function setCourse(
  id: number,
  yaw: number,
  { stray, position, rotation, size, velocity }: Omit<Course, 'collider'>,
): void {
  const { half } = hullOf(getVector(position, id), getVector(size, id), yaw);
  setQuaternion(rotation, id, fromAxisAngle(UP, yaw));
  setVector(velocity, id, scale(direction(yaw), stray.speed[id]));
  stray.halfX[id] = half.x;
  stray.halfZ[id] = half.z;
  stray.ahead[id] = stray.behind[id] = 0;
}
