import { smoothstep } from '../../math/scalar';

/** A value over the life of a sound; `t` runs from 0 to 1. */
export type Curve = (t: number) => number;

export function steady(value: number): Curve {
  return () => value;
}

/** Moves by equal ratios, which the ear hears as an even slide. */
export function glide(from: number, to: number): Curve {
  return (t) => from * (to / from) ** t;
}

/** Rises to `level` at `crest`, then dies away to nothing. */
export function swell(level: number, crest: number): Curve {
  return (t) => level * (t < crest ? smoothstep(0, crest, t) : ((1 - t) / (1 - crest)) ** 2.5);
}

/** A blown note: quick to start, held, then let go. */
export function held(level: number): Curve {
  return (t) => level * smoothstep(0, 0.08, t) * smoothstep(1, 0.65, t);
}

/** Wavers round `curve` by the fraction `depth`. Whole `cycles` make it fit a loop. */
export function waver(curve: Curve, depth: number, cycles: number): Curve {
  return (t) => curve(t) * (1 + depth * Math.sin(2 * Math.PI * cycles * t));
}

/** The frequency that many semitones above middle C. */
export function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}
