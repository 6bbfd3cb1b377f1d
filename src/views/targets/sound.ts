import { cueAt, FAR_GAIN } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, swell } from '../../audio/synth/curves';
import { CHIME, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';

/** A crack, then shards that land more and more thinly. */
function shatter(): Synthesis {
  const clip = new Clip(1.2, 66);
  thump(clip, 0, 0.12, 240, 1.3);
  clip.noise(0, 0.35, glide(2400, 1300), swell(1, 0.01));
  for (let i = 0; i < 30; i++) {
    const late = (i / 30) ** 1.6;
    const at = 0.9 * late + clip.random.between(0, 0.03);
    strike(clip, CHIME, at, 0.16, clip.random.between(1300, 3100), 0.5 * (1.1 - late));
  }
  return clip.finish(0.65);
}

/** A pipe bursts. The `steam` loop carries on from here. */
function leak(): Synthesis {
  const clip = new Clip(0.8, 67);
  strike(clip, PLATE, 0, 0.3, 440, 0.5);
  clip.noise(0.01, 0.78, glide(1300, 2400), swell(0.9, 0.08), 1.3);
  return clip.finish(0.45);
}

/** A shop bell. */
function latched(): Synthesis {
  const clip = new Clip(1.4, 68);
  tap(clip, 0, 0.012, 2000, 0.5);
  strike(clip, CHIME, 0, 1.4, note(24), 1);
  strike(clip, CHIME, 0, 0.7, note(31), 0.35);
  return clip.finish(0.42);
}

function steam(): Synthesis {
  const clip = new LoopClip(3, 51);
  clip.steadyNoise(1800, modulate(constant(0.7), 0.12, 17), 1.8);
  clip.steadyNoise(700, modulate(constant(0.5), 0.2, 5));
  return clip.finish(0.22);
}

export const sound: SoundView = {
  sounds: { shatter, leak, latched, steam },
  cues: {
    broken: cueAt('shatter', { variation: 0.08 }),
    leak: cueAt('leak', { variation: 0.08 }),
    latched: cueAt('latched', { variation: 0, gain: FAR_GAIN }),
  },
  captions: {
    shatter: { text: 'Glass breaks', range: 30 },
    latched: { text: 'Target rings' },
    leak: { text: 'Pipe bursts', range: 40 },
    steam: { text: 'Steam hisses', range: 10 },
  },
};
