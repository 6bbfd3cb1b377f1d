import { glide, held, note, steady, swell, waver } from '../synth/curves';
import { BLOCK, BRASS, CHIME, MARIMBA, strike, thump } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

// All in C, as are the chimes and hums, so that they agree when they overlap.

function checkpoint(): Recording {
  const track = new Track(1.2, 30);
  [7, 12, 16].forEach((pitch, i) => strike(track, MARIMBA, 0.09 * i, 0.6, note(pitch), 1));
  strike(track, CHIME, 0.27, 0.95, note(19), 0.7);
  return track.finish(0.42);
}

const FANFARE: readonly (readonly [at: number, seconds: number, chord: readonly number[]])[] = [
  [0, 0.13, [7]],
  [0.13, 0.13, [12]],
  [0.26, 0.13, [16]],
  [0.39, 0.27, [19, 16, 0]],
  [0.68, 0.15, [17, 12, -3]],
  [0.84, 0.15, [19, 14, -1]],
  [1.02, 1.15, [24, 16, 7, -12]],
];

/** A toy brass band, doubled on marimba. */
function won(): Recording {
  const track = new Track(2.7, 31);
  for (const [at, seconds, chord] of FANFARE) {
    strike(track, MARIMBA, at, 0.35 + seconds, note(chord[0]), 0.7);
    for (const pitch of chord) {
      // The top voice plays an octave under the marimba, where brass is round rather than shrill.
      const hz = steady(note(pitch === chord[0] ? pitch - 12 : pitch));
      track.tone(at, seconds, waver(hz, 0.004, 5.5 * seconds), held(pitch === chord[0] ? 0.42 : 0.2), BRASS);
    }
  }
  for (const at of [0.39, 1.02]) thump(track, at, 0.25, 130, 0.6);
  [24, 28, 31, 36].forEach((pitch, i) => strike(track, CHIME, 1.3 + 0.09 * i, 1.1, note(pitch), 0.16));
  return track.finish(0.65);
}

/** A muted horn gives up, and a block falls over. */
function lost(): Recording {
  const track = new Track(1.5, 32);
  track.tone(0, 0.22, glide(note(-1.7), note(-2.3)), held(0.9), BRASS);
  track.tone(0.25, 0.22, glide(note(-2.7), note(-3.3)), held(0.85), BRASS);
  const sag = (t: number): number => note(-4 - 6 * t ** 3);
  track.tone(0.5, 0.68, waver(sag, 0.018, 4.5), held(0.8), BRASS);
  strike(track, BLOCK, 1.27, 0.16, note(0), 0.8);
  return track.finish(0.4);
}

/** A quick wind back, and a block set down. */
function restart(): Recording {
  const track = new Track(0.5, 33);
  track.noise(0, 0.22, glide(350, 1400), swell(0.5, 0.7), 2.5);
  strike(track, MARIMBA, 0.12, 0.2, note(0), 0.7);
  strike(track, MARIMBA, 0.19, 0.3, note(7), 1);
  return track.finish(0.35);
}

export const TUNES = { checkpoint, won, lost, restart };
