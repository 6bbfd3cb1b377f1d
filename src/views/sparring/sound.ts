import { type Cue, cueAt, FAR_GAIN, globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, modulate, sustain, swell } from '../../audio/synth/curves';
import { BLOCK, phrase, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import type { CueEvent, SoundView } from '../../audio/view';
import type { SparringStance } from '../../components/sparring';

/** A short, damped clang. */
function blocked(): Synthesis {
  const clip = new Clip(0.25, 96);
  tap(clip, 0, 0.02, 1600, 0.8);
  strike(clip, PLATE, 0, 0.2, 690, 1);
  return clip.finish(0.45);
}

/** A ratchet that quickens under a rising whine. It lasts as long as the usual wind-up. */
function windUp(): Synthesis {
  const clip = new Clip(1.1, 98);
  for (let i = 0; i < 14; i++) strike(clip, BLOCK, (i / 14) ** 0.7, 0.05, 600 + 35 * i, 0.8);
  clip.tone(0, 1.08, glide(220, 880), sustain(0.45), [1, 0.4, 0.25]);
  return clip.finish(0.6);
}

/** A big spring, let go. */
function spring(seconds: number, from: number, to: number): Clip {
  const clip = new Clip(seconds + 0.4, 99);
  clip.tone(0, seconds, modulate(glide(from, to), 0.14, 11 * seconds), swell(0.8, 0.03), [1, 0.4, 0.2]);
  return clip;
}

function toppled(): Synthesis {
  const clip = spring(0.8, 330, 70);
  thump(clip, 0.55, 0.25, 130, 1.2);
  strike(clip, PLATE, 0.55, 0.6, 210, 0.5);
  return clip.finish(0.6);
}

const STANCE_SOUNDS: Partial<Record<SparringStance, string>> = {
  punch: 'swish',
  open: 'opening',
  reel: 'reel',
  down: 'toppled',
};

/** The wind-up is a warning, so it has no position: it is as loud from any camera, and no other sound cuts it short. */
function stanceCues(event: CueEvent<'stance'>): Cue[] {
  if (event.stance === 'wind-up') return globalCue('wind-up');
  const name = STANCE_SOUNDS[event.stance];
  return name ? cueAt(name, { variation: 0, gain: FAR_GAIN })(event) : [];
}

export const sound: SoundView = {
  sounds: {
    blocked,
    'wind-up': windUp,
    opening: () => phrase([19, 19], 0.35),
    reel: () => spring(0.6, 190, 290).finish(0.45),
    toppled,
  },
  cues: {
    stance: stanceCues,
    blocked: cueAt('blocked', { variation: 0.06, gain: FAR_GAIN }),
    shoved: cueAt('thud', { variation: 0.06, gain: FAR_GAIN }),
  },
  captions: {
    'wind-up': { text: 'Punch winding up', urgent: true },
    opening: { text: 'Guard drops', range: 30, urgent: true },
    blocked: { text: 'Kick blocked', range: 30 },
    toppled: { text: 'Machine topples', range: 30 },
  },
};
