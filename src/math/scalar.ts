export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** 0 at `from`, 1 at `to`, and with zero slope at both ends. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

export function moveToward(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** The same angle in (-180, 180]. */
export function wrapDegrees(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** Counts a timer in seconds down to exactly 0, so that rounding error never adds a tick. */
export function countDown(seconds: number, dt: number): number {
  return seconds - dt > 1e-9 ? seconds - dt : 0;
}

/** Turns a yaw toward another by at most `step` degrees, the short way round. */
export function turnTowardYaw(yaw: number, target: number, step: number): number {
  return wrapDegrees(yaw + clamp(wrapDegrees(target - yaw), -step, step));
}

/** Whether a value passed a multiple of `every` on its way from `before` to `now`. */
export function crosses(before: number, now: number, every: number): boolean {
  return Math.floor(before / every) !== Math.floor(now / every);
}
