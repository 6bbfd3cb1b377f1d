import { cueAt, globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, note, swell } from '../../audio/synth/curves';
import { BLOCK, MARIMBA, PLATE, strike, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { HOP_TICKS } from '../../components/swapping';
import { TICK_SECONDS } from '../../sim/game';

/** A cork's pop, a whistle through the air, and wood seating itself in metal as the hop ends. */
function swapped(): Synthesis {
  const landing = HOP_TICKS * TICK_SECONDS;
  const clip = new Clip(landing + 0.5, 71);
  clip.tone(0, 0.07, glide(220, 620), swell(1, 0.15), [1, 0.25]);
  strike(clip, BLOCK, 0, 0.06, 420, 0.4);
  clip.tone(0.04, landing - 0.04, glide(520, 940), swell(0.22, 0.55));
  clip.noise(0.02, landing, glide(700, 1900), swell(0.2, 0.5), 2);
  thump(clip, landing, 0.1, 150, 0.9);
  strike(clip, PLATE, landing, 0.16, 330, 0.3);
  strike(clip, MARIMBA, landing + 0.03, 0.25, note(12), 0.45);
  strike(clip, MARIMBA, landing + 0.12, 0.35, note(19), 0.45);
  return clip.finish(0.5);
}

export const sound: SoundView = {
  sounds: { swapped },
  cues: { swapped: (event) => (event.echo ? cueAt('swapped', { gain: 0.7 })(event) : globalCue('swapped')) },
  captions: { swapped: { text: 'Offcut hops across', range: 15 } },
};
