import { getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { closestPoint, halfBounds, type Solid } from '../../math/solid';
import { penetrates, type Box } from '../../math/sweep';
import { add, scale, subtract, vector, ZERO, type Vector } from '../../math/vector';
import { roomInField, UNDERSIDE, type Course, type CourseContext } from './course';
import {
  clearanceOf,
  findGround,
  groundAt,
  isUnderfoot,
  isWalkable,
  ROUNDING,
  sceneryIn,
  STEEPEST,
  type Ground,
} from './ground';

/** A field is searched for a floor at this many points along each side. */
const SAMPLES = 8;
const SIDES = [-1, 1];

/** `size` is that of the field's strays. */
export function hasFloor(field: Solid, size: Vector, world: CourseContext): boolean {
  const { centre, rotation, half } = field;
  const along = (index: number): number => (2 * index + 1) / SAMPLES - 1;
  let raised = 0;
  for (let i = 0; i < SAMPLES * SAMPLES; i++) {
    const { x, z } = rotate(rotation, vector(along(i % SAMPLES) * half.x, 0, along(Math.floor(i / SAMPLES)) * half.z));
    const ground = findGround(vector(centre.x + x, centre.y, centre.z + z), half.y, world);
    if (ground && ground.height <= centre.y + UNDERSIDE) return true;
    if (ground) raised++;
  }
  // A few low solids that stand on the field's plane are obstacles, not its floor.
  return raised > (SAMPLES * SAMPLES) / 2 || hasSmallFloor(field, scale(size, 0.5), world);
}

/** Whether a solid that lies between those points has room for a stray. */
function hasSmallFloor(field: Solid, half: Vector, world: CourseContext): boolean {
  const [{ centre }, reach] = [field, halfBounds(field)];
  const below: number[] = [];
  const low = vector(centre.x - reach.x, -Infinity, centre.z - reach.z);
  world.solids.scenery(low, vector(centre.x + reach.x, centre.y, centre.z + reach.z), (id) => below.push(id));
  return below.slice(0, SAMPLES * SAMPLES).some((id) => {
    const foot = closestPoint(field, { ...world.solids.outline(id).centre, y: centre.y });
    return (findFooting(foot, half, 0, world)?.height ?? Infinity) <= centre.y + UNDERSIDE;
  });
}

/** Whether a solid is a box with a level top at this height. */
export function isFloorAt({ shape, centre, rotation, half }: Solid, height: number): boolean {
  return shape === 'box' && rotation.x === 0 && rotation.z === 0 && Math.abs(centre.y + half.y - height) < ROUNDING;
}

/** Whether a floor lies under all of a field, as seen from above. */
export function covers(floor: Solid, field: Solid): boolean {
  return roomInField(floor, { centre: field.centre, half: halfBounds(field) }, ZERO) > 0;
}

/** Whether one level box is the floor of a whole field, at its plane, with no mesh over it. */
export function isLevel(field: Solid, { solids }: CourseContext): boolean {
  const { centre } = field;
  const half = halfBounds(field);
  let [isCovered, hasMesh] = [false, false];
  const low = vector(centre.x - half.x, centre.y - UNDERSIDE, centre.z - half.z);
  solids.scenery(low, vector(centre.x + half.x, Infinity, centre.z + half.z), (id) => {
    const outline = solids.outline(id);
    if (solids.meshOf(id)) hasMesh = true;
    else isCovered ||= isFloorAt(outline, centre.y) && covers(outline, field);
  });
  return isCovered && !hasMesh;
}

/** Whether a stray's bounding box, standing on this ground, is in any solid but the slopes round it. */
export function touchesObstacle({ centre, half }: Box, ground: Ground, world: CourseContext): boolean {
  const box = clearanceOf(centre.x, centre.z, half, ground);
  const low = subtract(box.centre, box.half);
  const high = add(box.centre, box.half);
  return world.solids
    .within(low, high)
    .some((other) =>
      world.solids.pieces(other, { low, high }).some((piece) => penetrates(box, piece) && !isUnderfoot(piece, box)),
    );
}

/** The ground for a new stray near `foot`, if it has some under every corner and nothing in its way. */
export function findFooting(foot: Vector, half: Vector, reach: number, world: CourseContext): Ground | undefined {
  const ground = findGround(foot, reach, world);
  if (!ground || !isWalkable(ground)) return undefined;
  const around = vector(half.x, STEEPEST * Math.sqrt(half.x * half.x + half.z * half.z) + UNDERSIDE, half.z);
  const centre = vector(foot.x, ground.height, foot.z);
  const low = subtract(centre, around);
  const high = add(centre, around);
  const pieces = sceneryIn({ low, high }, world);
  const isHeld = SIDES.every((i) =>
    SIDES.every((j) => groundAt(pieces, foot.x + i * half.x, foot.z + j * half.z, low.y, high.y)),
  );
  return isHeld && !touchesObstacle({ centre, half }, ground, world) ? ground : undefined;
}

/** What a stray is standing on, or the level plane that it keeps to. */
export function groundOf(id: number, { position, size, stray }: Course): Ground {
  return { height: position.y[id] - size.y[id] / 2, slopeX: stray.slopeX[id], slopeZ: stray.slopeZ[id] };
}

/** Puts a stray on the ground that it is over or under. With none, it keeps its height from then on. */
export function putOnGround(id: number, { position, size, stray }: Course, world: CourseContext): void {
  const ground = findGround(getVector(position, id), 0, world);
  stray.grounded[id] = ground ? 1 : 0;
  stray.slopeX[id] = ground && isWalkable(ground) ? ground.slopeX : 0;
  stray.slopeZ[id] = ground && isWalkable(ground) ? ground.slopeZ : 0;
  if (ground) position.y[id] = ground.height + size.y[id] / 2;
}
