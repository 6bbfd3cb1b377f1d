import type { Synthesis } from '../synth/clip';
import { constant, glide, modulate, note, swell } from '../synth/curves';
import { BLOCK, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { LoopClip } from '../synth/loop-clip';
import type { SoundView } from '../view';

function furnace(): Synthesis {
  const clip = new LoopClip(5, 41);
  clip.steadyNoise(110, modulate(constant(1), 0.25, 3));
  clip.steadyNoise(380, modulate(modulate(constant(0.5), 0.3, 2), 0.2, 23));
  clip.scatter(30, (at) => tap(clip, at, 0.012, clip.random.between(900, 2400), clip.random.between(0.3, 1.7)));
  return clip.finish(0.42);
}

/** A slow engine's rhythm of thumps and clanks. */
function machine(): Synthesis {
  const clip = new LoopClip(2.4, 42);
  clip.steadyTone(note(-17), modulate(constant(0.1), 0.3, 4), MOTOR);
  for (const bar of [0, 1.2]) {
    thump(clip, bar + 0.05, 0.22, 125, 1);
    clip.noise(bar + 0.08, 0.4, glide(1500, 700), swell(0.28, 0.15), 1.3);
    strike(clip, PLATE, bar + 0.65, 0.35, note(bar ? -5 : -8), 0.22);
    for (const beat of [0.35, 0.95, 1.1]) strike(clip, BLOCK, bar + beat, 0.05, note(12), 0.16);
  }
  return clip.finish(0.4);
}

/** Ventilation, mains hum, and distant clanks. */
function room(): Synthesis {
  const clip = new LoopClip(7, 44);
  clip.steadyNoise(170, modulate(constant(0.6), 0.2, 1), 0.8);
  clip.steadyNoise(560, modulate(constant(0.14), 0.35, 2));
  clip.steadyTone(note(-24), modulate(constant(0.16), 0.3, 3), [1, 0.8, 0.3]);
  clip.scatter(3, (at) => strike(clip, PLATE, at, 1.2, clip.random.between(150, 260), 0.12));
  return clip.finish(0.1);
}

/** Three kinds of bird over a breeze. */
function birds(): Synthesis {
  const clip = new LoopClip(9, 45);
  clip.steadyNoise(480, modulate(constant(0.08), 0.5, 2), 0.8);
  const chirp = (at: number, seconds: number, from: number, to: number, level: number): void =>
    clip.tone(at, seconds, modulate(glide(from, to), 0.03, 1.5), swell(level, 0.4));
  for (const at of [0.4, 3.7, 6.1]) {
    const hz = clip.random.between(2000, 2400);
    for (let i = 0; i < 3; i++) chirp(at + 0.15 * i, 0.1, hz, hz * 1.4, 0.7 + 0.15 * i);
  }
  for (const at of [1.8, 7.3]) {
    chirp(at, 0.28, 2100, 2000, 0.7);
    chirp(at + 0.32, 0.36, 1720, 1640, 0.6);
  }
  for (let i = 0; i < 9; i++) chirp(4.8 + 0.065 * i, 0.055, 3300 - 50 * i, 2600 - 50 * i, 0.35);
  return clip.finish(0.16);
}

/** A low wind, and two crickets out of step. */
function night(): Synthesis {
  const clip = new LoopClip(8, 52);
  clip.steadyNoise(210, modulate(constant(0.5), 0.35, 1), 0.8);
  clip.steadyNoise(520, modulate(constant(0.12), 0.6, 2), 3);
  const cricket = (hz: number, level: number, count: number): void =>
    clip.scatter(count, (at) => {
      for (let i = 0; i < 3; i++) clip.tone(at + 0.05 * i, 0.04, constant(hz), swell(level, 0.3));
    });
  cricket(3300, 0.35, 9);
  cricket(2850, 0.2, 6);
  return clip.finish(0.09);
}

/** Those that tell the player nothing go on the ambience channel. */
export const LOOP_SOUNDS: SoundView['sounds'] = {
  room: { recipe: room, channel: 'ambience' },
  furnace,
  machine: { recipe: machine, channel: 'ambience' },
  birds: { recipe: birds, channel: 'ambience' },
  night: { recipe: night, channel: 'ambience' },
};
