import { complete } from '../synth/track';
import { CALLS } from './ambience';
import { BAND } from './band';
import { DRONE } from './drone';
import { EFFECTS } from './effects';
import { GUNNER } from './gunner';
import { IMPACTS } from './impacts';
import { LOOPS } from './loops';
import { SHIP } from './ship';
import { SIGNALS } from './signals';
import { TUNES } from './tunes';
import { WALKER } from './walker';

/** Every sound, as a pure function that starts its recording. Each sets its own peak, which is its level in the mix. */
export const RECIPES = {
  ...LOOPS,
  ...IMPACTS,
  ...EFFECTS,
  ...TUNES,
  ...GUNNER,
  ...DRONE,
  ...SHIP,
  ...WALKER,
  ...SIGNALS,
  ...CALLS,
  ...BAND,
};

export type Sound = keyof typeof RECIPES;

/** The same sounds, each made in one go. */
export const SOUNDS = Object.fromEntries(
  Object.entries(RECIPES).map(([name, recipe]) => [name, (): Float32Array => complete(recipe())]),
) as Record<Sound, () => Float32Array>;
