import type { Tilt } from './pad-reading';
import { DEGREES_A_PULSE } from './steering';

/** At sensitivity 1, a thumb's sweep across half a phone is about a quarter turn. */
export const DEGREES_PER_FINGER_PIXEL = 0.3;
/** Degrees a second with the stick at its rim, at sensitivity 1. */
export const STICK_RATE = { x: 220, y: 150 };
/** Wheel notches a second. */
export const ZOOM_RATE = 6;
/** Seconds. A stall must not spin the view. */
export const LONGEST_FRAME = 0.25;
/** The share of the pace that is in step with the stick. The rest grows with its square, which leaves room to aim. */
const LINEAR = 0.2;
const TICKS_A_SECOND = 60;

function curved({ x, y }: Tilt): Tilt {
  const length = Math.hypot(x, y);
  const scale = length > 1 ? 1 / length : LINEAR + (1 - LINEAR) * length;
  return { x: x * scale, y: y * scale };
}

/** Degrees a second, right and down. */
export function lookRate(tilt: Tilt): Tilt {
  const { x, y } = curved(tilt);
  return { x: x * STICK_RATE.x, y: y * STICK_RATE.y };
}

/** The same for steering by pulses. It never asks for more than a pulse a tick, so that they stop with the stick. */
export function steeringRate(tilt: Tilt, sensitivity: number): Tilt {
  const { x, y } = curved(tilt);
  const rate = (DEGREES_A_PULSE * TICKS_A_SECOND) / Math.max(1, sensitivity * Math.hypot(x, y));
  return { x: x * rate, y: y * rate };
}
