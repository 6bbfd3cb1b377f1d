import { Clip, type Synthesis } from './clip';
import { constant, glide, note, swell } from './curves';

/** A body's modes: each one's multiple of the lowest frequency, share of the level and share of the ring time. */
export type Modes = readonly (readonly [ratio: number, level: number, ring: number])[];

// prettier-ignore
export const BLOCK: Modes = [[1, 1, 1], [1.58, 0.7, 0.8], [2.57, 0.55, 0.55], [4.1, 0.3, 0.35], [6.3, 0.12, 0.2]];
// The close pairs beat against each other, as a real plate's do.
// prettier-ignore
export const PLATE: Modes = [
  [1, 1, 1], [1.012, 0.4, 0.9], [1.59, 0.6, 0.85], [2.32, 0.65, 0.7], [2.345, 0.3, 0.7],
  [3.17, 0.4, 0.5], [4.41, 0.3, 0.35], [6.2, 0.16, 0.22], [8.7, 0.08, 0.12],
];
// prettier-ignore
export const MARIMBA: Modes = [[1, 1, 1], [2, 0.12, 0.5], [4, 0.2, 0.2]];
// prettier-ignore
export const CHIME: Modes = [[1, 1, 1], [1.004, 0.3, 1], [2.76, 0.1, 0.3]];

export const BRASS = [1, 0.65, 0.45, 0.26, 0.14, 0.07, 0.03];
export const MOTOR = [1, 0.7, 0.5, 0.22, 0.16, 0.06];

export function strike(clip: Clip, modes: Modes, at: number, seconds: number, hz: number, level: number): void {
  for (const [ratio, share, ring] of modes) clip.ring(at, seconds * ring, hz * ratio, level * share);
}

/** A low tone that falls as it decays. The overtones keep it audible on small speakers. */
export function thump(clip: Clip, at: number, seconds: number, hz: number, level: number): void {
  clip.tone(at, seconds, glide(hz, hz / 2), swell(level, 0.002 / seconds), [1, 0.3, 0.1]);
}

/** A brief burst of noise, for the attack of an impact. */
export function tap(clip: Clip, at: number, seconds: number, hz: number, level: number): void {
  clip.noise(at, seconds, constant(hz), swell(level, 0.001 / seconds));
}

/** A short rising tone at a random pitch. */
export function bubble(clip: Clip, at: number, level: number): void {
  const hz = clip.random.between(420, 1100);
  clip.tone(at, 0.06, glide(hz, 1.6 * hz), swell(level, 0.15));
}

/** A whole sound of marimba notes one after another, in semitones. */
export function phrase(semitones: readonly number[], peak: number): Synthesis {
  const clip = new Clip(0.09 * semitones.length + 0.3, 91);
  semitones.forEach((pitch, i) => strike(clip, MARIMBA, 0.09 * i, 0.35, note(pitch), 1));
  return clip.finish(peak);
}
