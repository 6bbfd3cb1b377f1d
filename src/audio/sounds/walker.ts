import { glide, held, note, swell, waver } from '../synth/curves';
import { BLOCK, CHIME, MARIMBA, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { Track } from '../synth/track';

/** One syllable of a machine's speech. */
function blip(): Float32Array {
  const track = new Track(0.08, 90);
  track.tone(0, 0.075, glide(note(3), note(1)), held(1), [1, 0.45, 0.5, 0.15, 0.08]);
  return track.finish(0.17);
}

/** Notes one after another, in semitones. */
function phrase(semitones: readonly number[], peak: number): Float32Array {
  const track = new Track(0.09 * semitones.length + 0.3, 91);
  semitones.forEach((pitch, i) => strike(track, MARIMBA, 0.09 * i, 0.35, note(pitch), 1));
  return track.finish(peak);
}

/** Grippers close, or open. */
function grip(from: number, to: number): Float32Array {
  const track = new Track(0.24, 92);
  track.tone(0, 0.14, glide(from, to), swell(0.4, 0.4), MOTOR);
  strike(track, BLOCK, 0.11, 0.09, 1.8 * to, 0.8);
  return track.finish(0.3);
}

/** An arm or a leg through the air. */
function swish(): Float32Array {
  const track = new Track(0.26, 93);
  track.noise(0, 0.25, glide(450, 1500), swell(1, 0.4), 2);
  track.tone(0, 0.15, glide(170, 300), swell(0.2, 0.3), MOTOR);
  return track.finish(0.32);
}

/** A cork, as something turns up where it belongs. */
function returned(): Float32Array {
  const track = new Track(0.5, 94);
  track.tone(0, 0.09, glide(260, 780), swell(1, 0.5));
  strike(track, CHIME, 0.08, 0.4, note(19), 0.5);
  return track.finish(0.35);
}

/** A fuse snaps home, and the current comes on. */
function delivered(): Float32Array {
  const track = new Track(1.3, 95);
  thump(track, 0, 0.1, 180, 1);
  strike(track, BLOCK, 0, 0.05, 800, 0.8);
  track.tone(0.06, 0.9, glide(65, 131), swell(0.4, 0.4), MOTOR);
  [12, 16, 19, 24].forEach((pitch, i) => strike(track, CHIME, 0.2 + 0.1 * i, 0.8, note(pitch), 0.5));
  return track.finish(0.5);
}

/** A boot on a raised guard: hard, and dead. */
function blocked(): Float32Array {
  const track = new Track(0.25, 96);
  tap(track, 0, 0.02, 1600, 0.8);
  strike(track, PLATE, 0, 0.2, 690, 1);
  return track.finish(0.45);
}

/** A padded blow. */
function wallop(): Float32Array {
  const track = new Track(0.3, 97);
  thump(track, 0, 0.26, 150, 1.4);
  tap(track, 0, 0.06, 600, 0.8);
  return track.finish(0.65);
}

/** A ratchet that quickens under a rising whine. It lasts as long as the usual wind-up. */
function windUp(): Float32Array {
  const track = new Track(1.1, 98);
  for (let i = 0; i < 14; i++) strike(track, BLOCK, (i / 14) ** 0.7, 0.05, 600 + 35 * i, 0.8);
  track.tone(0, 1.08, glide(220, 880), held(0.45), [1, 0.4, 0.25]);
  return track.finish(0.6);
}

/** A big spring, let go. */
function boing(seconds: number, from: number, to: number): Track {
  const track = new Track(seconds + 0.4, 99);
  track.tone(0, seconds, waver(glide(from, to), 0.14, 11 * seconds), swell(0.8, 0.03), [1, 0.4, 0.2]);
  return track;
}

function toppled(): Float32Array {
  const track = boing(0.8, 330, 70);
  thump(track, 0.55, 0.25, 130, 1.2);
  strike(track, PLATE, 0.55, 0.6, 210, 0.5);
  return track.finish(0.6);
}

/** A tin hand on a steel bar. */
function rung(): Float32Array {
  const track = new Track(0.18, 100);
  tap(track, 0, 0.015, 1200, 0.5);
  strike(track, PLATE, 0, 0.17, 480, 0.7);
  return track.finish(0.17);
}

export const WALKER = {
  blip,
  hello: (): Float32Array => phrase([7, 12], 0.28),
  goodbye: (): Float32Array => phrase([12, 7], 0.22),
  'picked-up': (): Float32Array => grip(210, 380),
  'put-down': (): Float32Array => grip(340, 190),
  swish,
  returned,
  delivered,
  blocked,
  wallop,
  'wind-up': windUp,
  opening: (): Float32Array => phrase([19, 19], 0.35),
  reel: (): Float32Array => boing(0.6, 190, 290).finish(0.45),
  toppled,
  rung,
};
