import { Clip, type Synthesis } from '../synth/clip';
import { glide, note, swell } from '../synth/curves';
import { BLOCK, CHIME, MARIMBA, type Modes, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';

function burned(): Synthesis {
  const clip = new Clip(1.1, 16);
  clip.noise(0, 0.9, glide(260, 110), swell(1.2, 0.14));
  clip.noise(0, 1, glide(1100, 400), swell(0.5, 0.18));
  for (let i = 0; i < 9; i++) {
    tap(clip, 0.15 + 0.09 * i + clip.random.between(0, 0.06), 0.012, clip.random.between(1100, 2400), 0.9 - i / 13);
  }
  return clip.finish(0.6);
}

/** A heavy press, a hiss and rising chimes. */
function stamp(): Synthesis {
  const clip = new Clip(1.9, 12);
  tap(clip, 0, 0.05, 900, 0.8);
  strike(clip, PLATE, 0, 0.15, 310, 0.25);
  thump(clip, 0.06, 0.45, 105, 1.6);
  strike(clip, PLATE, 0.06, 1.1, note(-12), 0.6);
  tap(clip, 0.06, 0.12, 600, 1.2);
  clip.noise(0.22, 0.6, glide(2400, 1200), swell(0.22, 0.15));
  [12, 16, 19, 24, 28, 31].forEach((pitch, i) => strike(clip, CHIME, 0.45 + 0.07 * i, 1.1, note(pitch), 0.42));
  return clip.finish(0.85);
}

function click(first: number, second: number): Synthesis {
  const clip = new Clip(0.1, 18);
  strike(clip, BLOCK, 0, 0.025, first, 0.6);
  strike(clip, BLOCK, 0.04, 0.045, second, 1);
  return clip.finish(0.28);
}

/** A distant pop, then crackles. */
function firework(): Synthesis {
  const clip = new Clip(1.4, 19);
  thump(clip, 0, 0.3, 140, 1);
  clip.noise(0, 0.55, glide(900, 200), swell(1, 0.006));
  for (let i = 0; i < 34; i++) {
    const late = clip.random.next();
    tap(clip, 0.22 + 1.05 * late, 0.014, clip.random.between(1500, 3200), 0.55 * (1.1 - late));
  }
  return clip.finish(0.6);
}

/** Something moving quickly through the air. */
function swish(): Synthesis {
  const clip = new Clip(0.26, 93);
  clip.noise(0, 0.25, glide(450, 1500), swell(1, 0.4), 2);
  clip.tone(0, 0.15, glide(170, 300), swell(0.2, 0.3), MOTOR);
  return clip.finish(0.32);
}

/** A cast bell: the hum an octave down, the note with a twin that beats against it, a minor third, a fifth and octaves. */
// prettier-ignore
const BELL: Modes = [
  [0.5, 0.45, 1], [1, 1, 0.8], [1.006, 0.4, 0.8], [1.2, 0.55, 0.6], [1.5, 0.25, 0.45], [2, 0.7, 0.4], [3, 0.25, 0.2], [4.1, 0.12, 0.1],
];

/** Struck, and again more softly as it swings back. It is an A, so that its minor third is in key. */
function bell(): Synthesis {
  const clip = new Clip(3, 81);
  for (const [at, level] of [
    [0, 1],
    [0.45, 0.55],
  ]) {
    tap(clip, at, 0.02, 1800, 0.6 * level);
    strike(clip, BELL, at, 2.5, note(9), level);
  }
  return clip.finish(0.55);
}

/** A wooden key going down. */
function menuPress(): Synthesis {
  const clip = new Clip(0.2, 220);
  strike(clip, MARIMBA, 0, 0.2, note(12), 1);
  thump(clip, 0, 0.05, 200, 0.6);
  return clip.finish(0.22);
}

function menuMove(): Synthesis {
  const clip = new Clip(0.06, 221);
  strike(clip, BLOCK, 0, 0.05, note(16), 1);
  return clip.finish(0.12);
}

export const EFFECT_SOUNDS = {
  burned,
  stamp,
  swish,
  bell,
  firework,
  'switch-on': (): Synthesis => click(620, 880),
  'switch-off': (): Synthesis => click(760, 520),
  'menu-press': menuPress,
  'menu-move': menuMove,
};
