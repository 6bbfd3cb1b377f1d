import { cueAt, type Cue } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, swell } from '../../audio/synth/curves';
import { CHIME, MARIMBA, strike } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { CueEvent, SoundView } from '../../audio/view';
import { getTriple } from '../../ecs/field';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';

const MAX_WHIRRS = 3;
/** Metres at which a stray's whirr has faded to nothing. */
const WHIRR_RANGE = 16;

/** Semitones of a pentatonic scale, in which no two notes clash. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19];
/** A streak longer than the scale cycles through this many of its top notes. */
const TOP_NOTES = 4;

/** One plain note, C, so that it stays in key at every step of the scale. */
function collected(): Synthesis {
  const clip = new Clip(0.8, 80);
  strike(clip, MARIMBA, 0, 0.25, note(12), 0.8);
  strike(clip, CHIME, 0, 0.75, note(12), 1);
  strike(clip, CHIME, 0.06, 0.5, note(24), 0.3);
  return clip.finish(0.36);
}

/** A small motor, and a brush going round. */
function whirr(): Synthesis {
  const clip = new LoopClip(2, 56);
  clip.steadyTone(note(7), modulate(constant(0.3), 0.25, 14), [1, 0.4, 0.15]);
  clip.steadyNoise(1900, modulate(constant(0.4), 0.7, 10), 2);
  return clip.finish(0.09);
}

/** A bleat that rises. */
function squeak(): Synthesis {
  const clip = new Clip(0.3, 81);
  clip.tone(0, 0.26, glide(620, 980), modulate(swell(1, 0.15), 0.5, 6));
  return clip.finish(0.22);
}

function collectedCues({ streak }: CueEvent<'collected'>): Cue[] {
  const over = streak - 1 - SCALE.length;
  const step = over < 0 ? Math.max(0, streak - 1) : SCALE.length - TOP_NOTES + (over % TOP_NOTES);
  return [{ sound: 'collected', gain: 1, pitch: 2 ** (SCALE[step] / 12) }];
}

/** The nearest few loose strays. */
function strayLoops(world: World, listener: Vector): Loop[] {
  const { stray, position } = world.columns;
  const { x, y, z } = position;
  const ids = world.having('stray');
  const near: { id: number; distance: number }[] = [];
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // The cheap test comes first, because it rejects nearly all of a large crowd.
    if (Math.abs(x[id] - listener.x) > WHIRR_RANGE || stray.caught[id]) continue;
    const squared = (x[id] - listener.x) ** 2 + (y[id] - listener.y) ** 2 + (z[id] - listener.z) ** 2;
    if (squared < WHIRR_RANGE ** 2) near.push({ id, distance: Math.sqrt(squared) });
  }
  return near
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_WHIRRS)
    .map(({ id, distance }) => ({
      key: `stray-${world.serialOf(id)}`,
      sound: 'whirr',
      point: getTriple(position, id),
      gain: 1 - distance / WHIRR_RANGE,
      pitch: Math.min(1.5, 0.8 + 0.15 * stray.speed[id]),
    }));
}

export const sound: SoundView = {
  sounds: { collected, whirr, squeak },
  cues: { collected: collectedCues, startled: cueAt('squeak', { variation: 0.15 }) },
  loops: strayLoops,
  captions: {
    whirr: { text: 'Stray whirrs', range: WHIRR_RANGE },
    squeak: { text: 'Stray squeaks', range: WHIRR_RANGE },
  },
};
