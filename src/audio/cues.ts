import type { Triple } from '../math/vector';

/** One sound to play once. */
export interface Cue {
  sound: string;
  gain: number;
  /** Playback rate. */
  pitch: number;
  /** Without one, the sound is centred and at full gain, and no positioned sound cuts it short. */
  point?: Triple;
  /** The largest fraction by which the pitch is randomly changed. */
  variation?: number;
  /** Skips the reverb. */
  dry?: boolean;
  /** Plays just its opening, in reverse. */
  backward?: boolean;
}

/** The gain for a sound that has to be heard from across a room. */
export const FAR_GAIN = 1.8;

/** Makes a function that plays a sound at an event's point. */
export function cueAt(sound: string, options: Partial<Cue> = {}): (event: { point: Triple }) => Cue[] {
  return ({ point }) => [{ sound, gain: 1, pitch: 1, point, variation: 0.04, ...options }];
}

/** A sound with no position. */
export function globalCue(sound: string, options: Partial<Cue> = {}): Cue[] {
  return [{ sound, gain: 1, pitch: 1, ...options }];
}
