import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, swell } from '../../audio/synth/curves';
import { PLATE, strike } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A latch, then a hollow pop. */
function dispensed(): Synthesis {
  const clip = new Clip(0.5, 15);
  strike(clip, PLATE, 0, 0.12, 290, 0.3);
  clip.tone(0.07, 0.15, glide(150, 380), swell(1.2, 0.15), [1, 0.25]);
  clip.noise(0.07, 0.4, glide(1300, 500), swell(0.35, 0.08), 1.5);
  return clip.finish(0.55);
}

export const sound: SoundView = {
  sounds: { dispensed },
  cues: { dispensed: 'dispensed' },
  captions: { dispensed: { text: 'Crate drops', range: 12 } },
};
