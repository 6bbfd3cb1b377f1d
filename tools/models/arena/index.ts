import { BLOWER, PLOUGH, SWEEPER } from './robot';
import type { Figure } from './figure';
import { PENGUIN } from './penguin';

export { figureGlb } from './figure';

export const FIGURES: Record<string, Figure> = {
  'penguin.glb': PENGUIN,
  'sweeper.glb': SWEEPER,
  'blower.glb': BLOWER,
  'plough.glb': PLOUGH,
};
