// Idea: An attempt that ends in the lake leaves an echo standing there, to be used as a stepping stone.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at } from '../../kit/boxes';
import { board } from '../../kit/signage';
import { exit, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, lanterns, TIMBER, trial } from './place';
import { BED, shallows, WATER } from './scenery';

/** Level with the top of a cube that stands in the lake. */
const QUAY = BED + 1;
const START: Triple = [0, QUAY, -3];
const GOAL: Triple = [0, QUAY, 12.5];
const STONES = [2, 4.4, 6.8];
const EXTRA: Triple = [-5, WATER, 4.4];

const hop = (z: number, x = 0): Step => ({ do: 'hop', to: [x, QUAY + 0.5, z] });
/** Lets the echoes go first, and crosses those that are in place. */
const across = (stones: number): Step[] => [
  ...(stones > 0 ? [pause(stones * 1.5)] : []),
  stopAt([0, QUAY, -0.6]),
  ...STONES.slice(0, stones).map((z) => hop(z)),
];
const LAY_STONES = STONES.flatMap((z, laid) => [...across(laid), hop(z), ECHO]);
const leap = (z: number): Step => ({ do: 'dash', to: [0, QUAY, z], within: 0.2, hold: ['jump'] });

export default trial({
  name: 'Cold Feet',
  echoes: 4,
  hints: [
    'The lake is shallow, and an echo does not feel the cold.',
    'Jump in, and leave an echo from the lost screen. Let it go first, hop on top, and jump in again further out.',
  ],
  pieces: [
    put('cube', START, { name: 'player', pitch: -16 }),
    prompt('{jump} hops. {echo} leaves an echo, even after a loss. {dismiss} dismisses one', START),
    deck([-5, 5], [-7, 0], QUAY),
    deck([-4, 4], [9, 16], QUAY),
    at('block', [3.2, QUAY + 0.6, -0.4], [0.14, 1.2, 0.14], TIMBER),
    board('SHALLOW, BUT COLD', [3.2, QUAY + 1.3, -0.48], 180, [2.6, 0.6], 'danger'),
    shallows([0, WATER, 4.5]),
    exit(GOAL),
    put('extra', EXTRA),
    lanterns([4.6, QUAY, -6.6], [-4.6, QUAY, -0.4], [3.6, QUAY, 9.4], [-3.6, QUAY, 9.4]),
  ],
  route: [...LAY_STONES, ...across(3), hop(9.4), stopAt(GOAL)],
});

export const runs: Runs = {
  // One stone is enough, with each boost made from the very edge.
  fastest: [
    ...[dash([0, QUAY, 0.8], 0.1), leap(9), ECHO, pause(0.45), dash([0, QUAY, 0.6], 0.1), leap(4)],
    { do: 'dash', to: GOAL, seconds: 0.35 },
    leap(13),
  ],
  extra: [
    ...LAY_STONES,
    ...across(2),
    pause(1),
    { do: 'dash', to: [-0.6, QUAY, 4.4], within: 0.1 },
    { do: 'dash', to: EXTRA, within: 0.1, hold: ['jump'] },
    ECHO,
    pause(3),
    ...across(3),
    hop(9.4),
    stopAt(GOAL),
  ],
  wrong: [dash([0, QUAY, 0.6], 0.1), leap(12)],
};
