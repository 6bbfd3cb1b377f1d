import { lerp, smoothstep } from '../../math/scalar';
import { cloud } from './fields';
import type { Srgb, TextureRecipe, Shader } from './recipe';
import { bevel, coverage, fromMiddle } from './shapes';

const LATEWOOD: Srgb = [0.76, 0.62, 0.49];
const KNOT: Srgb = [0.6, 0.43, 0.3];

/** A year's growth darkens slowly and ends sharply, over `softness` of a ring. */
function latewood(years: number, softness: number): number {
  const season = years - Math.floor(years);
  const rise = 0.26 * season + 0.74 * smoothstep(0.92 - 1.8 * softness, 0.97 - softness, season);
  return rise * smoothstep(1, 1 - softness, season);
}

/** One piece of pine whose grain runs along u and parts round a knot. */
export const timber: TextureRecipe = {
  metres: 1,
  tintable: true,
  prepare(size, pixel): Shader {
    const sweep = cloud(size, 94, 3, 4);
    const ripple = cloud(size, 92, 5, 48);
    const fibres = cloud(size, 93, 6, 110);
    const softness = 0.09 + 16 * pixel;
    return (texel, u, v, at) => {
      // Offsets from the knot. Its pull dies out before they wrap.
      const x = fromMiddle(u - 0.22, 1);
      const y = fromMiddle(v + 0.24, 1);
      const radius = Math.sqrt(0.42 * x * x + y * y) + 0.005 * ripple[at];
      // Streamlines round a cylinder: the grain crowds above and below the knot and closes behind it.
      const parting = (y * 0.0055 * smoothstep(0.3, 0.1, radius)) / (radius * radius + 0.0018);
      // Rings count outward from a heart line and the log tapers, which nests them into flames.
      // The count is a rounded triangle wave in v and the taper is whole rings, so both tile.
      const heart = v - 0.04 - parting + 0.055 * sweep[at];
      const outward = Math.acos(0.96 * Math.cos(2 * Math.PI * heart)) / Math.PI;
      const years = 7.5 * outward + 2 * u + 0.11 * ripple[at];
      const strength = 0.88 + 0.12 * sweep[at];
      const knot = coverage(radius - 0.055, 2 * pixel);
      const grain = latewood(years, softness) * strength * smoothstep(0.055, 0.075, radius);

      texel.shade(0.98 + 0.018 * fibres[at]);
      texel.blend(LATEWOOD, grain * (0.92 + 0.1 * fibres[at]) + 0.3 * smoothstep(0.17, 0.05, radius) * (1 - grain));
      if (knot > 0) texel.blend(KNOT, knot * (0.75 - 5 * radius + 0.35 * latewood(radius * 52 + 0.05, 0.3)));
      texel.roughness = 0.73 - 0.08 * grain - 0.12 * knot;
      texel.height = 0.0006 * (grain + knot);
    };
  },
};

const BOARD_TONES = [0.99, 0.92, 0.97, 0.89];

/** Four boards along u. */
export const planks: TextureRecipe = {
  metres: 1,
  tintable: true,
  slabs: { size: [7, 0.25], stagger: 0.37, groove: [0.012, 0.016], depth: 0.52, shade: [0.89, 0.12, 0.05] },
  prepare(size, pixel): Shader {
    const sweep = cloud(size, 81, 3, 11);
    const fibres = cloud(size, 82, 6, 90);
    return (texel, _u, v, at) => {
      const board = Math.floor(v * 4);
      const y = fromMiddle(v, 0.25);
      const edge = Math.abs(y) - 0.118;
      const face = coverage(edge, pixel);
      const shoulder = bevel(edge, 0.018);
      // Each board is sawn from its own part of the field.
      const sawn = (at + (board * size * size * 3) / 16) & (size * size - 1);
      const grain = latewood(17 * y + 1.1 * sweep[sawn] + board * 0.37, 0.1 + 22 * pixel);

      texel.blend(LATEWOOD, 0.45 * grain);
      texel.blend(KNOT, 1 - face);
      texel.shade(lerp(0.62, BOARD_TONES[board] + 0.012 * fibres[at] + (1 - shoulder) * (0.7 * y - 0.04), face));
      texel.roughness = lerp(0.9, 0.74 - 0.07 * grain, face);
      texel.occlusion = lerp(0.5, 1, shoulder);
      texel.height = 0.007 * shoulder + 0.0003 * grain;
    };
  },
};

/** Corrugated board: flutes show faintly through the liner. */
export const card: TextureRecipe = {
  metres: 1,
  tintable: true,
  prepare(size): Shader {
    const pulp = cloud(size, 101, 6, 6, 2);
    const flutes = Float32Array.from({ length: size }, (_, x) => Math.sin((2 * Math.PI * 20 * (x + 0.5)) / size));
    return (texel, _u, _v, at) => {
      const flute = flutes[at & (size - 1)] * (0.8 + 0.25 * pulp[at]);
      texel.shade(0.955 + 0.016 * flute + 0.014 * pulp[at]);
      texel.roughness = 0.9;
      texel.height = 0.0006 * flute;
    };
  },
};
