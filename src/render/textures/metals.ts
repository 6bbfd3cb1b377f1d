import { lerp } from '../../math/scalar';
import { cloud } from './fields';
import type { Srgb, TextureRecipe, Shader } from './recipe';
import { bevel, circle, coverage, fromMiddle, roundedBox } from './shapes';

/** Bare metal, brushed along u. */
export const steel: TextureRecipe = {
  metres: 1,
  tintable: true,
  prepare(size): Shader {
    const bands = cloud(size, 51, 3, 9);
    const strokes = cloud(size, 52, 4, 96);
    return (texel, _u, _v, at) => {
      texel.shade(0.935 + 0.022 * bands[at] + 0.022 * strokes[at]);
      texel.roughness = 0.31 - 0.025 * bands[at] - 0.03 * strokes[at];
      texel.metalness = 1;
    };
  },
};

/** Walkway plate with staggered slots. */
export const tread: TextureRecipe = {
  metres: 1,
  tintable: true,
  slabs: { size: [0.25, 0.125], stagger: 0.5, groove: [0.125, 0.04], depth: 0.55, shade: [0.94, 0, 0], hasPits: true },
  prepare(size, pixel): Shader {
    const wear = cloud(size, 61, 5, 5);
    return (texel, u, v, at) => {
      const stagger = (Math.floor(v * 8) & 1) * 0.125;
      const slot = roundedBox(fromMiddle(u + stagger, 0.25), fromMiddle(v, 0.125), 0.085, 0.021, 0.021);
      const open = coverage(slot, pixel);
      const lip = 1 - bevel(-slot, 0.022);
      texel.shade(lerp(0.91 + 0.02 * wear[at] + 0.08 * lip, 0.58, open));
      texel.roughness = lerp(0.6 - 0.05 * wear[at] - 0.08 * lip, 0.85, open);
      texel.metalness = 0.3;
      texel.occlusion = 1 - 0.4 * open;
      texel.height = 0.003 * lip - 0.007 * bevel(slot, 0.014);
    };
  },
};

const PLATE: Srgb = [0.24, 0.61, 1];
const PLATE_DEEP: Srgb = [0.14, 0.46, 0.92];
const PLATE_EDGE: Srgb = [0.56, 0.81, 1];
const NAVY: Srgb = [0.06, 0.22, 0.52];
const PALE: Srgb = [0.9, 0.97, 1];
const SILVER: Srgb = [0.9, 0.92, 0.95];

/** Poles up, with a gap that sets off each tip. */
function horseshoe(x: number, y: number): number {
  const bend = y + 0.025;
  const fromSpine = bend < 0 ? Math.abs(circle(x, bend, 0.155)) : Math.abs(Math.abs(x) - 0.155);
  const body = roundedBox(fromSpine, Math.max(bend, 0), 0.07, 0.135, 0.012);
  return Math.min(body, roundedBox(Math.abs(x) - 0.155, y - 0.195, 0.07, 0.055, 0.014));
}

/** Small and tone on tone, so that a whole wall of them stays calm and the way-on chevrons stand out. */
const EMBLEM_SCALE = 0.72;

/** It has an emblem, for players who cannot tell it by its blue. */
export const magnetic: TextureRecipe = {
  metres: 1,
  tintable: false,
  prepare(size, pixel): Shader {
    const sheen = cloud(size, 71, 3, 12);
    return (texel, u, v, at) => {
      const x = u - 0.5;
      const y = v - 0.5;
      const edge = roundedBox(x, y, 0.488, 0.488, 0.06);
      const stud = circle(Math.abs(x) - 0.375, Math.abs(y) - 0.375, 0.042);
      const emblem = horseshoe(x / EMBLEM_SCALE, y / EMBLEM_SCALE) * EMBLEM_SCALE;
      const shoulder = bevel(edge, 0.05);
      const face = coverage(edge, pixel);
      const onStud = coverage(stud, pixel);
      const onEmblem = coverage(emblem, pixel);
      const shadow = 1 - bevel(-stud, 0.025);

      texel.blend(PLATE, 1);
      texel.blend(PLATE_DEEP, 0.3 + 0.3 * (1 - bevel(-emblem, 0.22)) + 0.06 * sheen[at]);
      texel.blend(PLATE_EDGE, coverage(-edge - 0.038, pixel) * (0.7 + 0.55 * y));
      texel.blend(NAVY, Math.max(1 - face, 0.6 * shadow, 0.3 * coverage(emblem - 0.014, pixel)));
      texel.blend(PLATE_EDGE, onEmblem);
      texel.blend(PALE, 0.2 * onEmblem);
      texel.blend(SILVER, onStud);
      texel.shade(1 - onStud * 0.2 * (1 - bevel(stud, 0.03)));
      texel.roughness = lerp(0.38 + 0.03 * sheen[at] + 0.1 * onEmblem, 0.28, onStud);
      // The emblem is paint, so it stays pale where the plate has nothing bright to reflect.
      texel.metalness = lerp(0.5 - 0.35 * onEmblem, 1, onStud);
      texel.occlusion = lerp(0.55, 1, face) * (1 - 0.3 * shadow * (1 - onStud));
      texel.height = 0.016 * shoulder + 0.018 * bevel(stud, 0.042) + 0.006 * bevel(emblem - 0.01, 0.02);
    };
  },
};
