import { globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, swell } from '../../audio/synth/curves';
import { thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { gateJustPassed } from './course';

/** A falling whoosh. */
function gate(): Synthesis {
  const clip = new Clip(0.7, 222);
  clip.noise(0, 0.65, glide(1900, 300), swell(1, 0.12), 2);
  thump(clip, 0.03, 0.3, 131, 0.7);
  return clip.finish(0.4);
}

export const sound: SoundView = {
  sounds: { gate },
  tickCues: (world) => (gateJustPassed(world) === undefined ? [] : globalCue('gate', { variation: 0.05 })),
};
