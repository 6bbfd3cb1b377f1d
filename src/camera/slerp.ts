import { toAngles } from '../math/heading';
import { inverse, multiply, turnToward, type Quaternion } from '../math/quaternion';
import { atan2 } from '../math/trig';
import { length } from '../math/vector';
import { ease } from './viewpoint';

export function degreesBetween(a: Quaternion, b: Quaternion): number {
  const difference = multiply(b, inverse(a));
  return 2 * atan2(length(difference), Math.abs(difference.w));
}

/** Turns a share of the short way round, at an even pace. */
export function slerp(from: Quaternion, to: Quaternion, share: number): Quaternion {
  return turnToward(from, to, degreesBetween(from, to) * share);
}

/**
 * Slerps after a goal that turned from `before` to `now` during `dt`. Aiming part of the way between the two makes
 * the lag behind a steady turn the same at any frame rate.
 */
export function trail(from: Quaternion, before: Quaternion, now: Quaternion, rate: number, dt: number): Quaternion {
  const share = ease(rate, dt);
  return share < 1e-6 ? from : slerp(from, slerp(before, now, 1 / share - 1 / (rate * dt)), share);
}

/** As a viewpoint has them. */
export function anglesOf(turned: Quaternion): { yaw: number; pitch: number; roll: number } {
  const [yaw, pitch, roll] = toAngles(turned);
  return { yaw, pitch, roll };
}
