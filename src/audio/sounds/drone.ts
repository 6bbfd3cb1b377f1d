import { note } from '../synth/curves';
import { CHIME, MARIMBA, type Modes, strike, tap } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

/** One plain note, C, so that it stays in key at every step of the scale. */
function collected(): Recording {
  const track = new Track(0.8, 80);
  strike(track, MARIMBA, 0, 0.25, note(12), 0.8);
  strike(track, CHIME, 0, 0.75, note(12), 1);
  strike(track, CHIME, 0.06, 0.5, note(24), 0.3);
  return track.finish(0.36);
}

/** A cast bell: the hum an octave down, the note with a twin that beats against it, a minor third, a fifth and octaves. */
// prettier-ignore
const BELL: Modes = [
  [0.5, 0.45, 1], [1, 1, 0.8], [1.006, 0.4, 0.8], [1.2, 0.55, 0.6], [1.5, 0.25, 0.45], [2, 0.7, 0.4], [3, 0.25, 0.2], [4.1, 0.12, 0.1],
];

/** Struck, and again more softly as it swings back. It is an A, so that its minor third is in key. */
function bell(): Recording {
  const track = new Track(3, 81);
  for (const [at, level] of [
    [0, 1],
    [0.45, 0.55],
  ]) {
    tap(track, at, 0.02, 1800, 0.6 * level);
    strike(track, BELL, at, 2.5, note(9), level);
  }
  return track.finish(0.55);
}

export const DRONE = { collected, bell };
