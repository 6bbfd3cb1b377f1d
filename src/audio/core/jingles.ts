import { Clip, type Synthesis } from '../synth/clip';
import { constant, glide, modulate, note, sustain, swell } from '../synth/curves';
import { BLOCK, BRASS, CHIME, MARIMBA, strike, thump } from '../synth/instruments';

// All in C, as are the chimes and hums, so that they do not clash when they overlap.

function checkpoint(): Synthesis {
  const clip = new Clip(1.2, 30);
  [7, 12, 16].forEach((pitch, i) => strike(clip, MARIMBA, 0.09 * i, 0.6, note(pitch), 1));
  strike(clip, CHIME, 0.27, 0.95, note(19), 0.7);
  return clip.finish(0.42);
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
function won(): Synthesis {
  const clip = new Clip(2.7, 31);
  for (const [at, seconds, chord] of FANFARE) {
    strike(clip, MARIMBA, at, 0.35 + seconds, note(chord[0]), 0.7);
    for (const pitch of chord) {
      // The top voice plays an octave under the marimba, where brass is round rather than shrill.
      const hz = constant(note(pitch === chord[0] ? pitch - 12 : pitch));
      clip.tone(at, seconds, modulate(hz, 0.004, 5.5 * seconds), sustain(pitch === chord[0] ? 0.42 : 0.2), BRASS);
    }
  }
  for (const at of [0.39, 1.02]) thump(clip, at, 0.25, 130, 0.6);
  [24, 28, 31, 36].forEach((pitch, i) => strike(clip, CHIME, 1.3 + 0.09 * i, 1.1, note(pitch), 0.16));
  return clip.finish(0.65);
}

/** Three falling horn notes, then a knock. */
function lost(): Synthesis {
  const clip = new Clip(1.5, 32);
  clip.tone(0, 0.22, glide(note(-1.7), note(-2.3)), sustain(0.9), BRASS);
  clip.tone(0.25, 0.22, glide(note(-2.7), note(-3.3)), sustain(0.85), BRASS);
  const sag = (t: number): number => note(-4 - 6 * t ** 3);
  clip.tone(0.5, 0.68, modulate(sag, 0.018, 4.5), sustain(0.8), BRASS);
  strike(clip, BLOCK, 1.27, 0.16, note(0), 0.8);
  return clip.finish(0.4);
}

/** A rising sweep, then two marimba notes. */
function restart(): Synthesis {
  const clip = new Clip(0.5, 33);
  clip.noise(0, 0.22, glide(350, 1400), swell(0.5, 0.7), 2.5);
  strike(clip, MARIMBA, 0.12, 0.2, note(0), 0.7);
  strike(clip, MARIMBA, 0.19, 0.3, note(7), 1);
  return clip.finish(0.35);
}

export const JINGLES = { checkpoint, won, lost, restart };
