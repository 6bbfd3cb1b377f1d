import { at } from '../kit/boxes';
import { IRON } from '../kit/props';
import type { Plot } from './plot';

/** A gunner that holds its own door open, for as long as nobody takes it for a walk. */
export const PARKED: Plot = {
  shows: ['parked'],
  caption: '{swap} hops into a parked machine. With none in reach, it hops out. What you leave stays put.',
  // Clear of the logic bay.
  setBack: 3.6,
  pieces: [
    { prefab: 'plate', position: [-2.2, 0.05, 0], plate: { sets: 'parked', mass: 30 } },
    at('door', [-2.2, 1.25, -2.4], [2, 2.5, 0.2], { door: { when: 'parked', travel: [0, -2.55, 0], duration: 0.6 } }),
    ...[-3.35, -1.05].map((x) => at('block', [x, 1.25, -2.4], [0.3, 2.5, 0.5], IRON)),
    at('block', [-2.2, 2.65, -2.4], [2.6, 0.3, 0.5], IRON),
    { prefab: 'gunner', position: [-2.2, 0.9, 0], player: { parked: true } },
    at('block', [2.2, 0.5, -1], [1.2, 1, 1.2], IRON),
    { prefab: 'drone', position: [2.2, 1.3, -1], player: { parked: true } },
  ],
};
