// JavaScript engines differ in the last bit of Math.sin and similar functions, and the simulation amplifies that. These
// use only + - * / and sqrt, which every engine rounds alike. Angles are in degrees.

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Exact at multiples of 90 degrees, so a box rotated by one stays axis-aligned. */
export function sin(degrees: number): number {
  const quarter = Math.round(degrees / 90);
  const x = (degrees - quarter * 90) * RADIANS_PER_DEGREE;
  // The Taylor series of the sine or the cosine, in Horner form. The next term is below 1e-16 for |x| <= pi/4.
  const firstPower = quarter & 1 ? 0 : 1;
  let sum = 1;
  if (x !== 0)
    for (let power = firstPower + 16; power > firstPower; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  const value = firstPower === 1 ? sum * x : sum;
  return quarter & 2 ? 0 - value : value;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** For |ratio| <= 1. Halving the angle twice brings the ratio under 0.2, where the series is short. */
function atan(ratio: number): number {
  let t = ratio;
  for (let halving = 0; halving < 2; halving++) t /= 1 + Math.sqrt(1 + t * t);
  let sum = 0;
  for (let power = 23; power >= 1; power -= 2) sum = 1 / power - sum * t * t;
  return (4 * t * sum) / RADIANS_PER_DEGREE;
}

/** The angle of the point (x, y), in (-180, 180]. */
export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? 90 : -90) - atan(x / y);
  if (x === 0) return 0;
  return atan(y / x) + (x > 0 ? 0 : y >= 0 ? 180 : -180);
}
