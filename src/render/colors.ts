/** Red, green and blue in linear light. */
export type Rgb = readonly [number, number, number];

export const WHITE: Rgb = [1, 1, 1];
const GAMMA = 2.2;

/** From `#rrggbb`, times `strength`. */
export function linear(hex: string, strength = 1): Rgb {
  const channel = (at: number): number => (parseInt(hex.slice(at, at + 2), 16) / 255) ** GAMMA * strength;
  return [channel(1), channel(3), channel(5)];
}

export function mixRgb(a: Rgb, b: Rgb, t: number): Rgb {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t];
}

export function dim([r, g, b]: Rgb, factor: number): Rgb {
  return [r * factor, g * factor, b * factor];
}

/** To `#rrggbb`. */
export function hexOf(color: Rgb): string {
  const channel = (value: number): string => Math.round(255 * Math.min(1, value) ** (1 / GAMMA)).toString(16);
  return `#${color.map((value) => channel(value).padStart(2, '0')).join('')}`;
}
