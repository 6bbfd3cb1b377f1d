import type { Columns } from '../../components';
import { getVector, setQuaternion, setVector } from '../../components/field';
import { boxOf, solidOf, type Placed } from '../../components/solid';
import { direction } from '../../math/heading';
import { fromAngles, rotate } from '../../math/quaternion';
import { halfBounds } from '../../math/solid';
import { exits, sweep, type Box } from '../../math/sweep';
import { add, addScaled, dot, scale, subtract, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

// A stray goes back and forth along one line, so scenery and the field's edge are measured once for many ticks.

export type Course = Columns<Placed | 'stray' | 'velocity' | 'collider'>;
export type Surveyor = Pick<World, 'has' | 'survivor'> & { solids: Pick<World['solids'], 'within'> };

/** How far along its line a stray looks, in metres. */
const LOOK = 40;
/** Paint, seams and the floor itself are lower than this, in metres. */
const UNDERSIDE = 0.02;
const SIDES = [vector(1, 0, 0), vector(0, 0, 1)];

/** The box, square to the world, that holds a stray of this size and yaw. */
export function hullOf(centre: Vector, size: Vector, yaw: number): Box {
  return { centre, half: halfBounds({ shape: 'box', centre, rotation: fromAngles(yaw), half: scale(size, 0.5) }) };
}

function offTheFloor({ centre, half }: Box): Box {
  const lift = Math.min(UNDERSIDE, half.y) / 2;
  return { centre: vector(centre.x, centre.y + lift, centre.z), half: vector(half.x, half.y - lift, half.z) };
}

/** How far a box can go along a unit direction and stay in a field. Negative if it is not wholly inside. */
export function roomInField(field: number, { centre, half }: Box, way: Vector, columns: Columns<Placed>): number {
  const space = boxOf(columns, field);
  return SIDES.reduce((room, side) => {
    const axis = rotate(space.rotation, side);
    const reach = dot(space.half, side) - Math.abs(axis.x) * half.x - Math.abs(axis.z) * half.z;
    const [offset, rate] = [dot(subtract(centre, space.centre), axis), dot(way, axis)];
    if (rate === 0) return Math.abs(offset) > reach ? -1 : room;
    return Math.min(room, (reach - offset * Math.sign(rate)) / Math.abs(rate));
  }, Infinity);
}

export function touchesSolid(hull: Box, columns: Columns<Placed | 'collider'>, world: Surveyor): boolean {
  const box = offTheFloor(hull);
  const near = world.solids.within(subtract(box.centre, box.half), add(box.centre, box.half));
  return near.some((other) => exits(box, solidOf(columns, other))[0].depth > 0);
}

/** How far a stray at `centre` can go along its velocity before scenery or its field's edge. */
export function survey(id: number, centre: Vector, columns: Course, world: Surveyor): number {
  const { stray, size, velocity } = columns;
  const way = scale(getVector(velocity, id), 1 / stray.speed[id]);
  const box = offTheFloor({ centre, half: vector(stray.halfX[id], size.y[id] / 2, stray.halfZ[id]) });
  const field = world.survivor(stray.field[id]);
  const room = Math.max(0, Math.min(LOOK, field === undefined ? LOOK : roomInField(field, box, way, columns)));
  const middle = addScaled(box.centre, way, room / 2);
  const reach = add(box.half, vector((Math.abs(way.x) * room) / 2, 0, (Math.abs(way.z) * room) / 2));
  let share = 1;
  for (const other of world.solids.within(subtract(middle, reach), add(middle, reach))) {
    if (!world.has(other, 'velocity'))
      share = Math.min(share, sweep(box, scale(way, room), solidOf(columns, other))?.time ?? 1);
  }
  return room * share;
}

/** Points a stray along `yaw`, and forgets what it knew of its old line. */
export function setCourse(
  id: number,
  yaw: number,
  { stray, position, rotation, size, velocity }: Omit<Course, 'collider'>,
): void {
  const { half } = hullOf(getVector(position, id), getVector(size, id), yaw);
  setQuaternion(rotation, id, fromAngles(yaw));
  setVector(velocity, id, scale(direction(yaw), stray.speed[id]));
  stray.halfX[id] = half.x;
  stray.halfZ[id] = half.z;
  stray.ahead[id] = stray.behind[id] = 0;
}
