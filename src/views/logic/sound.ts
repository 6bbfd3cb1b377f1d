import { cueAt } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { note } from '../../audio/synth/curves';
import { BLOCK, MARIMBA, strike, tap, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A contact snaps, and two notes rise or fall. */
function contact(notes: readonly number[], seed: number): Synthesis {
  const clip = new Clip(0.4, seed);
  tap(clip, 0, 0.012, 2200, 0.7);
  thump(clip, 0, 0.06, 210, 0.6);
  notes.forEach((pitch, i) => strike(clip, MARIMBA, 0.02 + 0.07 * i, 0.28, note(pitch), 0.6));
  return clip.finish(0.3);
}

/** A ratchet moves on by one tooth. */
function count(): Synthesis {
  const clip = new Clip(0.3, 122);
  tap(clip, 0, 0.01, 1800, 0.6);
  tap(clip, 0.035, 0.012, 2400, 0.6);
  strike(clip, MARIMBA, 0.035, 0.24, note(7), 0.8);
  return clip.finish(0.28);
}

function tick(): Synthesis {
  const clip = new Clip(0.12, 123);
  tap(clip, 0, 0.008, 2600, 0.5);
  strike(clip, BLOCK, 0, 0.1, 760, 0.8);
  return clip.finish(0.24);
}

export const sound: SoundView = {
  sounds: {
    'switch-on': () => contact([7, 12], 120),
    'switch-off': () => contact([7, 0], 121),
    'counter-step': count,
    'timer-tick': tick,
  },
  cues: {
    switched: (event) => cueAt(event.on ? 'switch-on' : 'switch-off', { variation: 0 })(event),
    // It rises toward the limit, and a reset is the lowest.
    counted: (event) => cueAt('counter-step', { variation: 0, pitch: 0.75 + (0.6 * event.count) / event.limit })(event),
    ticked: cueAt('timer-tick', { variation: 0 }),
  },
  captions: {
    'switch-on': { text: 'Switch clicks on', range: 20 },
    'switch-off': { text: 'Switch clicks off', range: 20 },
    'counter-step': { text: 'Counter clicks', range: 20 },
    'timer-tick': { text: 'Timer ticks', range: 20 },
  },
};
