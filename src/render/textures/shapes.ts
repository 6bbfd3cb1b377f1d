import { clamp } from '../../math/scalar';

// Shapes are signed distances in metres, negative inside, so one formula gives outline, bevel and shadow at any size.

/** Where `value` lies from the middle of its cell, when cells of `period` start at 0. */
export function fromMiddle(value: number, period: number): number {
  return value - (Math.floor(value / period) + 0.5) * period;
}

export function circle(x: number, y: number, radius: number): number {
  return Math.sqrt(x * x + y * y) - radius;
}

export function roundedBox(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): number {
  const dx = Math.abs(x) - halfWidth + radius;
  const dy = Math.abs(y) - halfHeight + radius;
  return dx > 0 && dy > 0 ? circle(dx, dy, radius) : (dx > dy ? dx : dy) - radius;
}

/** How much of a pixel a shape covers. */
export function coverage(distance: number, pixel: number): number {
  return clamp(0.5 - distance / (1.4 * pixel), 0, 1);
}

/** A rounded shoulder: 0 at a shape's edge and outside, levelling off at 1 when `width` inside. */
export function bevel(distance: number, width: number): number {
  const t = clamp(1 + distance / width, 0, 1);
  return 1 - t * t;
}
