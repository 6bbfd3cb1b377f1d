import { outside, type Land } from '../../generators/terrain';
import { noise } from '../../math/noise';
import { clamp, smoothstep } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { linear, mixRgb, type Rgb } from '../../render/colors';

const EARTH = [linear('#b39870'), linear('#d0ba94')] as const;
const ROCK = [linear('#5f5a58'), linear('#b0a698')] as const;
const MUD = linear('#7d6c48');
/** What grass is multiplied by where it is lush, and where it is dry. */
const LUSH: Rgb = [0.5, 0.68, 0.8];
const DRY: Rgb = [1.7, 1.2, 1];
/** Grass gives way to rock between these heights of a normal. The second is about where a walker starts to slide. */
const STEEP = [0.8, 0.7] as const;

export function times(a: Rgb, b: Rgb): Rgb {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

/** The colour of the ground at a point, and how wild it grows there, from 0 to 1. */
export function paintAt(land: Land, { x, y, z }: Vector, normal: Vector): { color: Rgb; wild: number } {
  const { seed, cell, grass, pads } = land.plan;
  const patch = (salt: number, cells: number): number => noise(seed + salt, x / cell / cells, z / cell / cells);
  const green = linear(grass);
  let color = times(green, mixRgb(LUSH, DRY, smoothstep(0.15, 0.9, 0.65 * patch(10, 7) + 0.35 * patch(11, 2.1))));
  let wild = 1;
  const cover = (over: Rgb, share: number): void => {
    color = mixRgb(color, over, share);
    wild *= 1 - share;
  };
  for (const pad of pads.filter((each) => each.cover === 'lawn')) {
    const stripe = 0.5 + 0.6 * Math.cos(((x - pad.at[0]) * Math.PI) / cell);
    cover(times(green, mixRgb(LUSH, DRY, clamp(stripe, 0, 1))), smoothstep(0.4, 0, outside(pad, x, z)));
  }
  const bare = land.fromBare(x, z) + (patch(12, 1.3) - 0.5) * 0.6;
  color = mixRgb(color, times(green, DRY), 0.5 * smoothstep(1.4, 0.2, bare));
  cover(mixRgb(...EARTH, patch(13, 0.9)), smoothstep(0.3, -0.3, bare));
  // Only a hollow goes below the terrain's own height.
  cover(MUD, smoothstep(-0.08, -0.32, y));
  cover(mixRgb(...ROCK, noise(seed, y * 2.6, (x + z) / 7)), smoothstep(...STEEP, normal.y));
  return { color, wild };
}
