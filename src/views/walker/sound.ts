import { type Cue, cueAt } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, swell } from '../../audio/synth/curves';
import { BLOCK, MOTOR, strike, tap, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { getTriple, getVector } from '../../ecs/field';
import { alongPlane, length, UP } from '../../math/vector';
import { STRIDE } from '../../systems/characters/walking';
import { isOnLadder } from '../characters/sound';
import type { World } from '../../world/world';

/** Under this share of its speed, a walker takes two steps to a stride. */
const SLOW_WALK = 0.6;

/** Grippers close, or open. */
function grip(from: number, to: number): Synthesis {
  const clip = new Clip(0.24, 92);
  clip.tone(0, 0.14, glide(from, to), swell(0.4, 0.4), MOTOR);
  strike(clip, BLOCK, 0.11, 0.09, 1.8 * to, 0.8);
  return clip.finish(0.3);
}

/** A padded blow. */
function thud(): Synthesis {
  const clip = new Clip(0.3, 97);
  thump(clip, 0, 0.26, 150, 1.4);
  tap(clip, 0, 0.06, 600, 0.8);
  return clip.finish(0.65);
}

/** The second step of a slow stride, which has no event. */
function halfStepCues(world: World, id: number, dt: number): Cue[] {
  const { character, footing, position } = world.columns;
  const step = length(alongPlane(getVector(character.moved, id), UP));
  const isSlow = footing.grounded[id] === 1 && step < SLOW_WALK * character.speed[id] * dt;
  const past = character.stride[id] - STRIDE / 2;
  if (!(isSlow && past >= 0 && past < step) || isOnLadder(world, id)) return [];
  return [{ sound: 'footstep', gain: 0.8, pitch: 1.1, point: getTriple(position, id), variation: 0.1 }];
}

export const sound: SoundView = {
  sounds: { 'picked-up': () => grip(210, 380), 'put-down': () => grip(340, 190), thud },
  cues: {
    'picked-up': 'picked-up',
    'put-down': 'put-down',
    thrown: cueAt('swish', { variation: 0.08 }),
    kick: cueAt('swish', { pitch: 0.8, variation: 0.08 }),
    kicked: ({ surface, point }) => [
      { sound: surface, gain: 1, pitch: 1, point, variation: 0.08 },
      { sound: 'thud', gain: 0.6, pitch: 1.3, point, variation: 0.08 },
    ],
  },
  tickCues: (world, dt) => world.having('walker').flatMap((id) => halfStepCues(world, id, dt)),
};
