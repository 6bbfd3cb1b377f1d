import { clamp, lerp, smoothstep } from '../../math/scalar';
import { cloud, variations } from './fields';
import type { TextureRecipe, Shader } from './recipe';
import { bevel, circle, coverage, fromMiddle, roundedBox } from './shapes';

const SLAB_TONES = [0.965, 0.945, 0.915, 0.955];

/** Polished 2 m floor slabs. */
export const concrete: TextureRecipe = {
  metres: 4,
  tintable: true,
  slabs: { size: [2, 2], stagger: 0, groove: [0.022, 0.022], depth: 0.36, shade: [0.93, 0.06, 0] },
  prepare(size, pixel): Shader {
    const stains = cloud(size, 11, 7, 7, 3);
    const polish = cloud(size, 12, 6, 6, 2);
    return (texel, u, v, at) => {
      const slab = Math.floor(u / 2) + 2 * Math.floor(v / 2);
      const edge = roundedBox(fromMiddle(u, 2), fromMiddle(v, 2), 0.989, 0.989, 0.045);
      const face = coverage(edge, pixel);
      // Each slab reads its own part of the cloud, as if poured on another day.
      const stain = stains[(at + (slab * size * size * 5) / 16) & (size * size - 1)];
      const damp = smoothstep(0.2, 0.75, stain);
      const shoulder = bevel(edge, 0.035);
      const tone = SLAB_TONES[slab] - 0.016 * stain - 0.014 * damp - 0.035 * (1 - bevel(edge, 0.3));
      texel.shade(lerp(0.6, tone + 0.06 * (1 - shoulder), face));
      texel.roughness = lerp(0.65, clamp(0.46 + 0.09 * polish[at] + 0.09 * damp, 0.35, 0.65), face);
      texel.occlusion = lerp(0.65, 1, shoulder);
      texel.height = 0.008 * shoulder;
    };
  },
};

/** Cast wall panels, 2 m by 1, with a tie hole near each corner. */
export const plaster: TextureRecipe = {
  metres: 4,
  tintable: true,
  slabs: { size: [2, 1], stagger: 0, groove: [0.02, 0.02], depth: 0.24, shade: [0.95, 0.05, 0.03] },
  prepare(size, pixel): Shader {
    const wash = cloud(size, 21, 8, 5, 2);
    const tones = variations(22, 8);
    return (texel, u, v, at) => {
      const x = fromMiddle(u, 2);
      const y = fromMiddle(v, 1);
      const edge = roundedBox(x, y, 0.991, 0.491, 0.04);
      const hole = circle(Math.abs(x) - 0.8, Math.abs(y) - 0.3, 0.03);
      const shoulder = bevel(edge, 0.035);
      const open = coverage(hole, pixel);
      const tone = 0.95 + 0.025 * tones[Math.floor(u / 2) + 2 * Math.floor(v)] + 0.013 * wash[at] + 0.025 * y;
      // The top edge catches light and the bottom loses it, which shows the bevel with no normal map.
      const rim = (1 - shoulder) * 0.1 * y;
      texel.shade(lerp(0.74, tone + rim, coverage(edge, pixel)) * (1 - 0.17 * open));
      texel.roughness = 0.86 + 0.04 * wash[at];
      texel.occlusion = lerp(0.75, 1, shoulder) * (1 - 0.2 * open);
      texel.height = 0.009 * (shoulder - bevel(hole, 0.025));
    };
  },
};

/** Painted bricks, 0.5 m by 0.25, in running bond. */
export const brick: TextureRecipe = {
  metres: 2,
  tintable: true,
  slabs: { size: [0.5, 0.25], stagger: 0.5, groove: [0.022, 0.022], depth: 0.28, shade: [0.92, 0.11, 0.05] },
  prepare(size, pixel): Shader {
    const wobble = cloud(size, 31, 14, 14);
    const tones = variations(32, 32);
    const tilts = variations(33, 32);
    return (texel, u, v, at) => {
      const course = Math.floor(v * 4);
      const along = u + (course & 1) * 0.25;
      const index = course * 4 + (Math.floor(along * 2) & 3);
      const x = fromMiddle(along, 0.5);
      const y = fromMiddle(v, 0.25);
      const edge = roundedBox(x, y, 0.239, 0.114, 0.04) + 0.0025 * wobble[at];
      const face = coverage(edge, pixel);
      const shoulder = bevel(edge, 0.035);
      const tone = 0.925 + 0.06 * tones[index] + 0.012 * wobble[at] + y * (0.1 + 0.8 * (1 - shoulder));
      texel.shade(lerp(0.68, tone, face));
      texel.green *= 1 - 0.012 * face * (1 + tilts[index]);
      texel.blue *= 1 - 0.02 * face * (1 + tilts[index]);
      texel.roughness = lerp(0.9, 0.55 + 0.06 * tilts[index], face);
      texel.occlusion = lerp(0.65, 1, shoulder);
      texel.height = shoulder * (0.014 + 0.015 * x * tilts[index]);
    };
  },
};
