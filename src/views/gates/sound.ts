import { globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, note, swell } from '../../audio/synth/curves';
import { BRASS, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { gateJustPassed } from './course';

/** A falling whoosh. */
function gate(): Synthesis {
  const clip = new Clip(0.7, 222);
  clip.noise(0, 0.65, glide(1900, 300), swell(1, 0.12), 2);
  thump(clip, 0.03, 0.3, 131, 0.7);
  return clip.finish(0.4);
}

/** Two notes that fall. */
function missed(): Synthesis {
  const clip = new Clip(0.6, 225);
  clip.tone(0, 0.18, constant(note(3)), swell(1, 0.1), BRASS);
  clip.tone(0.2, 0.36, glide(note(-2), note(-4)), swell(1, 0.1), BRASS);
  return clip.finish(0.35);
}

export const sound: SoundView = {
  sounds: { gate, 'gate-missed': missed },
  cues: { 'gate-missed': () => globalCue('gate-missed', { dry: true }) },
  tickCues: (world) => (gateJustPassed(world) === undefined ? [] : globalCue('gate', { variation: 0.05 })),
};
