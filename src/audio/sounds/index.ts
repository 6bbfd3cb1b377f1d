import { DRONE } from './drone';
import { EFFECTS } from './effects';
import { GUNNER } from './gunner';
import { IMPACTS } from './impacts';
import { LOOPS } from './loops';
import { SHIP } from './ship';
import { TUNES } from './tunes';
import { WALKER } from './walker';

/** Every sound, as a pure function that makes its samples. Each sets its own peak, which is its level in the mix. */
export const SOUNDS = { ...LOOPS, ...IMPACTS, ...EFFECTS, ...TUNES, ...GUNNER, ...DRONE, ...SHIP, ...WALKER };

export type Sound = keyof typeof SOUNDS;
