import { linear } from '../colors';
import type { ParticleRecipe } from './recipes';

/** Particles in plain terms. */
export interface ParticleEffect {
  /** As `#rrggbb`. Several are passed through in turn over a particle's life. */
  color: string | readonly string[];
  /** Metres across, or that at birth and at death. The default is 0.2. */
  size?: number | readonly [number, number];
  /** Seconds that the longest lives. The default is 0.8. */
  life?: number;
  /** Metres a second in any direction. The default is 3. */
  speed?: number;
  /** Metres a second upward, or along an emitter's +Y, on top of that. */
  rise?: number;
  /** Downward, in m/s². */
  gravity?: number;
  /** The share of its speed that it loses each second. The default is 1. */
  drag?: number;
  /** It shines as a spark does, where it would otherwise be a puff of colour. */
  glow?: boolean;
}

/** What an event gives off: `count` particles, 20 by default, of a named effect or of one described here. */
export type Burst = ({ effect: string } | ParticleEffect) & { count?: number };

export function recipeOf(effect: ParticleEffect | ParticleRecipe): ParticleRecipe {
  if (!('color' in effect)) return effect;
  const { color, size = 0.2, life = 0.8, speed = 3, rise = 0, gravity = 0, drag = 1, glow = false } = effect;
  const [first, last] = typeof size === 'number' ? [size, size] : size;
  return {
    life: [life * 0.6, life],
    // A particle fades toward its rim, so it looks smaller than its quad.
    radius: [first * 0.7, last * 0.7],
    launch: [rise * 0.7, rise],
    scatter: speed,
    gravity,
    drag,
    colors: [color].flat().map((each) => linear(each, glow ? 2 : 1)),
    strength: 1,
    cover: glow ? 0.8 : 1,
    flashes: glow,
  };
}
