import { globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { note } from '../../audio/synth/curves';
import { CHIME, strike } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A quick run of high chimes. */
function found(): Synthesis {
  const clip = new Clip(1.1, 171);
  [19, 24, 28, 31, 36].forEach((pitch, i) => strike(clip, CHIME, 0.06 * i, 0.75, note(pitch), 0.6));
  return clip.finish(0.45);
}

export const sound: SoundView = {
  sounds: { found },
  cues: { found: () => globalCue('found') },
  captions: { found: { text: 'Brass chimes' } },
};
