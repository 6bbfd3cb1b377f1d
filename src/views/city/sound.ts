import { cueAt, FAR_GAIN } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, swell } from '../../audio/synth/curves';
import { bubble, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** The m/s of the loudest splash. */
const LOUDEST = 25;

function plunge(): Synthesis {
  const clip = new Clip(1.1, 226);
  thump(clip, 0, 0.25, 95, 0.8);
  clip.noise(0, 1, glide(2100, 500), swell(1, 0.05));
  for (let i = 0; i < 8; i++) bubble(clip, 0.2 + 0.09 * i, 0.45 - 0.04 * i);
  return clip.finish(0.55);
}

export const sound: SoundView = {
  sounds: { plunge },
  cues: { splashed: (event) => cueAt('plunge', { gain: FAR_GAIN * Math.min(1, event.speed / LOUDEST) })(event) },
  captions: { plunge: { text: 'River splashes', range: 40 } },
};
