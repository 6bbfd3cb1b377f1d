import { getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { addScaled, cross, dot, scale, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { FACES } from '../../render/geometry/box';
import type { Rectangle } from '../../render/geometry/rectangle';

/** The side of an entity that reflects. */
export interface MirrorFace extends Rectangle {
  normal: Vector;
}

/** In front of the entity's own surface, in metres. */
const OFFSET = 0.004;
const [FRONT, , LEFT, , TOP] = FACES;

/** The face on the positive end of the thinnest side, less any rounded edges. */
export function faceOf({ world, poses }: Pick<Frame, 'world' | 'poses'>, id: number): MirrorFace {
  const size = getVector(world.columns.size, id);
  const thinnest = Math.min(size.x, size.y, size.z);
  const [across, upward] = thinnest === size.z ? FRONT : thinnest === size.y ? TOP : LEFT;
  const rotation = poses.rotation(id);
  const rim = Math.min(world.columns.renderable.round[id], thinnest * 0.49);
  const [u, v] = [across, upward].map((axis) => rotate(rotation, scale(axis, Math.abs(dot(size, axis)) / 2 - rim)));
  const normal = rotate(rotation, cross(across, upward));
  return { centre: addScaled(poses.position(id), normal, thinnest / 2 + OFFSET), u, v, normal };
}
