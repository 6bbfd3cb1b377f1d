import type { Triple } from '../math/vector';

/** To a thousandth, as levels are written, and never to -0. */
export function round(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function roundTriple([x, y, z]: Triple): Triple {
  return [round(x), round(y), round(z)];
}
