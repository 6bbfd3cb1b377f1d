import { Clip, type Synthesis } from '../synth/clip';
import { constant, glide, modulate, note, swell, type Curve } from '../synth/curves';
import { thump } from '../synth/instruments';
import { LoopClip } from '../synth/loop-clip';
import type { SoundView } from '../view';

/** A struck note played backward: it grows out of nothing and stops short. */
function backward(level: number): Curve {
  return (t) => swell(level, 0.04)(1 - t);
}

/** A tape's motor and hiss, under a falling figure of backward chimes. */
function rewinding(): Synthesis {
  const clip = new LoopClip(2.4, 61);
  clip.steadyTone(note(-12), modulate(constant(0.16), 0.4, 18), [1, 0.5, 0.3, 0.15]);
  clip.steadyNoise(900, modulate(constant(0.1), 0.6, 12), 2.5);
  for (const [index, pitch] of [16, 12, 7, 4, 14, 9, 7, 2].entries())
    clip.tone(0.3 * index, 0.55, modulate(constant(note(pitch)), 0.006, 3), backward(0.42), [1, 0.3, 0.12]);
  return clip.finish(0.26);
}

/** The tape stops and turns round. */
function windBack(): Synthesis {
  const clip = new Clip(0.45, 62);
  clip.tone(0, 0.18, glide(520, 110), swell(0.7, 0.1), [1, 0.5, 0.25]);
  clip.noise(0.05, 0.36, glide(500, 2400), backward(0.6), 1.5);
  return clip.finish(0.3);
}

function playOn(): Synthesis {
  const clip = new Clip(0.25, 63);
  thump(clip, 0, 0.08, 190, 0.6);
  clip.tone(0.01, 0.2, glide(150, note(12)), swell(0.6, 0.55), [1, 0.4, 0.2]);
  return clip.finish(0.28);
}

/** The reel runs out. */
function runOut(): Synthesis {
  const clip = new Clip(0.45, 64);
  for (const [index, at] of [0, 0.11, 0.2].entries()) thump(clip, at, 0.16, 150, 0.5 ** index);
  return clip.finish(0.4);
}

export const REWIND_SOUNDS: SoundView['sounds'] = {
  rewinding,
  'rewind-start': windBack,
  'rewind-end': playOn,
  'rewind-stop': runOut,
};
