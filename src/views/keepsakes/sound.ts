import { cueAt, FAR_GAIN, globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, note, swell } from '../../audio/synth/curves';
import { BLOCK, CHIME, MOTOR, strike, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A pop and a chime. */
function returned(): Synthesis {
  const clip = new Clip(0.5, 94);
  clip.tone(0, 0.09, glide(260, 780), swell(1, 0.5));
  strike(clip, CHIME, 0.08, 0.4, note(19), 0.5);
  return clip.finish(0.35);
}

/** A snap, a rising hum and chimes. */
function delivered(): Synthesis {
  const clip = new Clip(1.3, 95);
  thump(clip, 0, 0.1, 180, 1);
  strike(clip, BLOCK, 0, 0.05, 800, 0.8);
  clip.tone(0.06, 0.9, glide(65, 131), swell(0.4, 0.4), MOTOR);
  [12, 16, 19, 24].forEach((pitch, i) => strike(clip, CHIME, 0.2 + 0.1 * i, 0.8, note(pitch), 0.5));
  return clip.finish(0.5);
}

export const sound: SoundView = {
  sounds: { returned, delivered },
  cues: { returned: cueAt('returned', { variation: 0, gain: FAR_GAIN }), delivered: () => globalCue('delivered') },
  captions: { returned: { text: 'Something pops back' }, delivered: { text: 'Power comes on' } },
};
