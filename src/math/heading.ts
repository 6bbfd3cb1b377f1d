import { fromAngles, rotate, unrotate, type Quaternion } from './quaternion';
import { atan2, cos, sin } from './trig';
import { AHEAD, UP, type Triple, type Vector } from './vector';

/** The unit vector that a view looks along. */
export function direction(yaw: number, pitch = 0): Vector {
  const level = cos(pitch);
  return { x: sin(yaw) * level, y: sin(pitch), z: cos(yaw) * level };
}

export function yawOf(v: Vector): number {
  return atan2(v.x, v.z);
}

/** The yaw that a rotation points +Z toward. */
export function headingOf(rotation: Quaternion): number {
  return yawOf(rotate(rotation, AHEAD));
}

export function pitchOf(v: Vector): number {
  return atan2(v.y, Math.sqrt(v.x * v.x + v.z * v.z));
}

/** Converts movement relative to a view into a horizontal vector in world axes. At yaw 0, -X is on the right. */
export function viewToWorld(yaw: number, right: number, forward: number): Vector {
  const s = sin(yaw), c = cos(yaw); // prettier-ignore
  return { x: forward * s - right * c, y: 0, z: forward * c + right * s };
}

export function worldToView(yaw: number, v: Vector): { right: number; forward: number } {
  return { right: v.z * sin(yaw) - v.x * cos(yaw), forward: v.x * sin(yaw) + v.z * cos(yaw) };
}

/** The yaw, pitch and roll that `fromAngles` makes this rotation of. */
export function toAngles(rotation: Quaternion): Triple {
  const ahead = rotate(rotation, AHEAD);
  const [yaw, pitch] = [Math.abs(ahead.y) > 1 - 1e-9 ? 0 : yawOf(ahead), pitchOf(ahead)];
  const up = unrotate(fromAngles(yaw, pitch), rotate(rotation, UP));
  return [yaw, pitch, atan2(-up.x, up.y)];
}
