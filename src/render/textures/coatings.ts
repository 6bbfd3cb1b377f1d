import { lerp, smoothstep } from '../../math/scalar';
import { cloud } from './fields';
import type { Srgb, TextureRecipe, Shader } from './recipe';
import { coverage, fromMiddle } from './shapes';

/** Machine enamel. It stays flat: any bump turns its highlights to noise. */
export const paint: TextureRecipe = {
  metres: 2,
  tintable: true,
  prepare(size): Shader {
    const key = cloud(size, 41, 5, 5, 2);
    return (texel, _u, _v, at) => {
      texel.shade(0.975 + 0.01 * key[at]);
      texel.roughness = 0.4 - 0.035 * key[at];
    };
  },
};

/** Rubber, pebbled the same in every direction so that it suits a surface moving any way. */
export const rubber: TextureRecipe = {
  metres: 1,
  tintable: true,
  prepare(size): Shader {
    const pebbles = cloud(size, 111, 56, 56);
    const scuffs = cloud(size, 112, 6, 6);
    return (texel, _u, _v, at) => {
      texel.shade(0.925 + 0.028 * pebbles[at] + 0.022 * scuffs[at]);
      texel.roughness = 0.8 - 0.03 * scuffs[at];
      texel.height = 0.0006 * pebbles[at];
    };
  },
};

const RED: Srgb = [229 / 255, 64 / 255, 47 / 255];
const CREAM: Srgb = [1, 0.95, 0.84];
const PRIMER: Srgb = [0.86, 0.7, 0.6];

/** Diagonal warning stripes, two of each colour to the metre, rubbed thin in places. */
export const hazard: TextureRecipe = {
  metres: 1,
  tintable: false,
  prepare(size, pixel): Shader {
    const wear = cloud(size, 121, 7, 12, 3);
    return (texel, u, v, at) => {
      const stripe = (Math.abs(fromMiddle(u - v, 0.5)) - 0.125) * Math.SQRT1_2;
      const worn = smoothstep(0.7, 0.95, wear[at]);
      texel.blend(CREAM, 1);
      texel.blend(RED, coverage(stripe, pixel));
      texel.blend(PRIMER, 0.2 * worn);
      texel.shade(0.99 + 0.012 * wear[at]);
      texel.roughness = lerp(0.5, 0.68, worn);
    };
  },
};

/** Grass and crops: soft patches, with tufts in them. */
export const turf: TextureRecipe = {
  metres: 4,
  tintable: true,
  prepare(size): Shader {
    const patches = cloud(size, 131, 5, 5, 2);
    const tufts = cloud(size, 132, 44, 44);
    return (texel, _u, _v, at) => {
      const tuft = smoothstep(0.15, 0.6, tufts[at]);
      texel.shade(0.9 + 0.04 * patches[at] + 0.03 * tufts[at] - 0.07 * tuft);
      texel.roughness = 0.95;
      texel.height = 0.004 * tuft;
    };
  },
};
