import { clamp } from '../../math/scalar';

/**
 * Rounds a level from 0 to 1 to one of `steps`, so that a change too small to see causes no redraw. It rounds down, so a
 * meter is never shown full before it is.
 */
export function quantise(level: number, steps: number): number {
  return Math.floor(clamp(level || 0, 0, 1) * steps + 1e-9) / steps;
}
