// What `math` holds. All of it gives the same bits in every browser, and its angles are in degrees.
export { getQuaternion, getTriple, getVector, setQuaternion, setVector } from '../ecs/field';
export { direction, pitchOf, yawOf } from '../math/heading';
export { fromAngles, rotate } from '../math/quaternion';
export { clamp, countDown, lerp, moveToward, turnTowardYaw, wrapDegrees } from '../math/scalar';
export { atan2, cos, sin } from '../math/trig';
export {
  add,
  addScaled,
  clampLength,
  cross,
  distance,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  subtract,
  toTriple,
  vector,
} from '../math/vector';
