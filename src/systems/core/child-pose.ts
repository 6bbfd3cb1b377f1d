import { getQuaternion, getVector, setQuaternion, setVector } from '../../ecs/field';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import type { Columns } from '../../ecs/registry';
import { IDENTITY, inverse, multiply, unit, unrotate, type Quaternion } from '../../math/quaternion';
import { add, subtract } from '../../math/vector';

// A system writes a child's position and rotation in world axes, as it does for any other entity. What it changed is
// added to the child's pose on its parent before the parent next places it.

type Needs = Columns<'position' | 'rotation' | 'attached'>;

/** Records where a child has just been put. */
export function notePlaced(id: number, { position, rotation, attached }: Needs): void {
  attached.placed[id] = 1;
  setVector(attached.placedAt, id, peekVector(position, id));
  setQuaternion(attached.placedFacing, id, peekQuaternion(rotation, id));
}

/** Takes whatever has been written to a child's pose since `notePlaced` into its pose on its parent. */
export function keepWrites(id: number, parent: number, { position, rotation, attached }: Needs): void {
  const { placedAt: at, placedFacing: facing, offset, turn } = attached;
  if (!attached.placed[id]) return;
  if (at.x[id] !== position.x[id] || at.y[id] !== position.y[id] || at.z[id] !== position.z[id]) {
    const moved = subtract(getVector(position, id), getVector(at, id));
    setVector(offset, id, add(getVector(offset, id), unrotate(getQuaternion(rotation, parent), moved)));
  }
  const { x, y, z, w } = rotation;
  if (facing.x[id] !== x[id] || facing.y[id] !== y[id] || facing.z[id] !== z[id] || facing.w[id] !== w[id]) {
    const turned = multiply(inverse(getQuaternion(facing, id)), getQuaternion(rotation, id));
    // Each tick's product is the next one's factor, so rounding would compound.
    setQuaternion(turn, id, unit(multiply(getQuaternion(turn, id), turned)));
  }
}

/** How far an entity's parent has turned it since it was fastened. */
export function mountOf(id: number, { placed, placedFacing, turn, parentStart }: Needs['attached']): Quaternion {
  if (!placed[id]) return IDENTITY;
  const unmoved = multiply(getQuaternion(parentStart, id), getQuaternion(turn, id));
  return multiply(getQuaternion(placedFacing, id), inverse(unmoved));
}
