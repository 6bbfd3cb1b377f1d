import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, modulate, swell } from '../../audio/synth/curves';
import { PLATE, strike, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A catch lets go, a spring twangs, and air rushes. */
function launch(): Synthesis {
  const clip = new Clip(0.65, 150);
  thump(clip, 0, 0.13, 150, 1.2);
  strike(clip, PLATE, 0, 0.16, 300, 0.35);
  clip.tone(0.02, 0.55, modulate(glide(140, 480), 0.08, 11), swell(0.65, 0.08), [1, 0.45, 0.2]);
  clip.noise(0.02, 0.5, glide(500, 1600), swell(0.35, 0.2), 1.5);
  return clip.finish(0.6);
}

export const sound: SoundView = {
  sounds: { launch },
  cues: { launched: 'launch' },
  captions: { launch: { text: 'Launcher kicks', range: 25 } },
};
