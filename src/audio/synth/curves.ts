import { smoothstep } from '../../math/scalar';

/** A value over the life of a sound; `t` runs from 0 to 1. */
export type Curve = (t: number) => number;

export function constant(value: number): Curve {
  return () => value;
}

/** Moves by equal ratios, which the ear hears as an even slide. */
export function glide(from: number, to: number): Curve {
  return (t) => from * (to / from) ** t;
}

/** Rises to `level` at `peakAt`, then dies away to nothing. */
export function swell(level: number, peakAt: number): Curve {
  return (t) => level * (t < peakAt ? smoothstep(0, peakAt, t) : ((1 - t) / (1 - peakAt)) ** 2.5);
}

/** A quick attack, a constant level, then a release. */
export function sustain(level: number): Curve {
  return (t) => level * smoothstep(0, 0.08, t) * smoothstep(1, 0.65, t);
}

/** Varies `curve` with a sine, by the fraction `depth`. Whole `cycles` make it fit a loop. */
export function modulate(curve: Curve, depth: number, cycles: number): Curve {
  return (t) => curve(t) * (1 + depth * Math.sin(2 * Math.PI * cycles * t));
}

/** The frequency that many semitones above middle C. */
export function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}
