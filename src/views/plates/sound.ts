import { cueAt } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { note } from '../../audio/synth/curves';
import { MARIMBA, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';

/** A clunk, then two notes. */
function clunk(hz: number, notes: readonly number[], peak: number): Synthesis {
  const clip = new Clip(0.5, 140);
  tap(clip, 0, 0.015, 1400, 0.6);
  thump(clip, 0, 0.12, hz, 1);
  strike(clip, PLATE, 0, 0.14, 2 * hz, 0.3);
  notes.forEach((pitch, i) => strike(clip, MARIMBA, 0.05 + 0.08 * i, 0.3, note(pitch), 0.45));
  return clip.finish(peak);
}

export const sound: SoundView = {
  sounds: { 'plate-down': () => clunk(130, [7, 12], 0.5), 'plate-up': () => clunk(180, [7, 0], 0.36) },
  cues: { 'plate-down': cueAt('plate-down', { variation: 0 }), 'plate-up': cueAt('plate-up', { variation: 0 }) },
  captions: { 'plate-down': { text: 'Plate sinks', range: 30 }, 'plate-up': { text: 'Plate rises', range: 30 } },
};
