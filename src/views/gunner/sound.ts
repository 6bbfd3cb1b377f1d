import { type Cue, cueAt, globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, note, swell } from '../../audio/synth/curves';
import { BLOCK, MARIMBA, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import type { CueEvent, SoundView } from '../../audio/view';

/** The piston slams, the air escapes and the next rivet drops in. */
function shot(): Synthesis {
  const clip = new Clip(0.36, 62);
  tap(clip, 0, 0.025, 2200, 1.3);
  thump(clip, 0, 0.13, 200, 1.5);
  strike(clip, PLATE, 0, 0.09, 620, 0.35);
  clip.noise(0.015, 0.26, glide(3000, 1200), swell(0.55, 0.06));
  strike(clip, BLOCK, 0.2, 0.04, 900, 0.22);
  return clip.finish(0.62);
}

/** The trigger, and a faint puff of air. */
function empty(): Synthesis {
  const clip = new Clip(0.18, 63);
  strike(clip, BLOCK, 0, 0.035, 820, 1);
  clip.noise(0.02, 0.13, glide(1200, 600), swell(0.16, 0.2), 1.5);
  strike(clip, BLOCK, 0.08, 0.04, 560, 0.6);
  return clip.finish(0.3);
}

/** Rivets rattle down a tube, and the lid snaps shut. */
function refilled(): Synthesis {
  const clip = new Clip(0.75, 64);
  for (let i = 0; i < 7; i++) strike(clip, PLATE, 0.04 * i, 0.07, 520 + 45 * i, 0.3);
  thump(clip, 0.31, 0.08, 190, 0.8);
  strike(clip, MARIMBA, 0.32, 0.25, note(12), 0.7);
  strike(clip, MARIMBA, 0.4, 0.33, note(19), 0.8);
  return clip.finish(0.4);
}

/** The tick of the rivet itself, whatever it meets. */
function rivet(): Synthesis {
  const clip = new Clip(0.1, 65);
  tap(clip, 0, 0.02, 1900, 1);
  strike(clip, BLOCK, 0, 0.07, 1050, 0.7);
  return clip.finish(0.35);
}

/** Like a tape slowing down, or speeding up. */
function sweep(seconds: number, from: number, to: number, peakAt: number): Synthesis {
  const clip = new Clip(seconds, 70);
  clip.tone(0, seconds, glide(from, to), swell(0.7, peakAt), [1, 0.5, 0.2]);
  clip.noise(0, seconds, glide(4 * from, 4 * to), swell(0.5, peakAt), 2);
  return clip.finish(0.34);
}

/** A rivet is light and fast, so it rings a surface higher than a crate does. */
function hitCues({ surface, point }: CueEvent<'hit'>): Cue[] {
  return [
    { sound: surface, gain: 0.6, pitch: 1.7, point, variation: 0.1 },
    { sound: 'rivet', gain: 1, pitch: 1, point, variation: 0.1 },
  ];
}

export const sound: SoundView = {
  sounds: {
    shot,
    empty,
    refilled,
    rivet,
    'slow-on': () => sweep(0.8, 380, 60, 0.1),
    'slow-off': () => sweep(0.36, 90, 420, 0.55),
  },
  cues: {
    shot: 'shot',
    empty: 'empty',
    refilled: cueAt('refilled', { variation: 0 }),
    hit: hitCues,
    slow: ({ on }) => globalCue(on ? 'slow-on' : 'slow-off'),
  },
  captions: { empty: { text: 'Gun clicks, empty', range: 10 } },
};
