// Idea: The glass that shields the target is also the bridge, so the cube must cross before the gunner shoots.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at } from '../../kit/boxes';
import { IRON } from '../../kit/props';
import { stencil } from '../../kit/signage';
import { crate, parked, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { fragileDeck, lockedBooth, promptIn } from './parts';
import { bars, bollards, container, drums, lampPost, post, quay, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [2.6, 0, 2.8];
const [NEAR, FAR] = [5, 10.2];
const BRIDGE_FOOT: Triple = [-0.9, 0, NEAR - 0.8];
const BRIDGE_END: Triple = [-0.9, 0, FAR + 0.3];
const MIDWAY: Triple = [-2.6, 0, 8];
const BOLT: Triple = [0.4, -0.95, FAR];
const GOAL: Triple = [0, 0, 18];
const SHELF: Triple = [5.5, 3.4, 14];

const CROSS_AND_SHOOT: Step[] = [
  go(BRIDGE_FOOT),
  go([-0.9, 0, 6], 0.3),
  swap('gunner'),
  go(MIDWAY, 0.2),
  swap('cube'),
  go([-0.9, 0, FAR + 0.6], 0.25),
  swap('gunner'),
  { do: 'look', at: BOLT, seconds: 1 },
  { do: 'shoot', target: 'bridge' },
  { do: 'shoot', target: 'bolt' },
];
const LEAVE: Step[] = [go([0, 0, 14.5]), go(GOAL)];

export default trial({
  name: 'Handle with Care',
  hints: [
    'The glass is in the way of the shot. What else is it good for?',
    'Cross first, and bring the gunner along its cage to stay in reach. Only then shoot the bridge and the target.',
  ],
  pieces: [
    quay([-2, 8], [-6, NEAR]),
    quay([-2, 8], [FAR, 21]),
    quay([-5.5, -2], [2, 13]),
    bollards([7.2, 0, 4.2], [3.5, 0, 11], [7.2, 0, 11], [-1.2, 0, -3]),
    container([1.5, 7.5], [-5.5, -3], PAINT.teal),
    drums([6.5, 0, -2]),
    lampPost([7.2, 0, 1]),
    fragileDeck('bridge', [-2, 2], 0, [NEAR, FAR]),
    stencil('FRAGILE', [0, 0.02, NEAR - 0.8], 180, [3, 0.7], PAINT.coral, 90),
    // Nearly flush with the wall, so that it is no foothold.
    at('decor', BOLT, [1.5, 1.4, 0.02], IRON),
    at('target', [BOLT[0], BOLT[1], FAR + 0.05], [1.2, 1.2, 0.16], {
      name: 'bolt',
      yaw: 180,
      latch: { sets: 'bolt' },
      cable: {},
    }),
    bars([
      [-2.1, 0, 2.1],
      [-2.1, 0, 12.9],
      [-5.4, 0, 12.9],
      [-5.4, 0, 2.1],
      [-2.1, 0, 2.1],
    ]),
    parked('gunner', [-3, 0, 5.4], { yaw: 120 }),
    put('rivets', [-4.6, 0, 12]),
    lockedBooth('bolt', GOAL),
    fragileDeck('shelf', [4.3, 6.7], SHELF[1], [12.8, 15.2]),
    [12.8, 15.2].map((z) => post([6.8, 0, z], SHELF[1])),
    crate('crate', SHELF),
    put('extra', [3.4, 2.9, 16.5]),
    put('magnet-cube', START, { name: 'cube', yaw: -10, pitch: -24 }),
    promptIn('gunner', '{fire} shoots.', [-4, 0, 6], 2),
    prompt('{restart} puts the glass back.', START, 'bridge', 3.5),
  ],
  route: [...CROSS_AND_SHOOT, swap('cube'), ...LEAVE],
});

export const runs: Runs = {
  fastest: [
    dash([1, 0, 5.2]),
    dash([-0.6, 0, 8]),
    QUICK_SWAP,
    dash(MIDWAY),
    QUICK_SWAP,
    dash(BRIDGE_END, 0.2),
    QUICK_SWAP,
    { do: 'look', at: BOLT, seconds: 0.1 },
    { do: 'press', action: 'fire' },
    { do: 'press', action: 'fire' },
    QUICK_SWAP,
    dash(GOAL),
  ],
  extra: [
    ...CROSS_AND_SHOOT,
    { do: 'shoot', target: 'shelf' },
    swap('cube'),
    go([3, 0, 13]),
    { do: 'push', to: [3.4, 0.5, 16.5] },
    { do: 'mount' },
    { do: 'wait', seconds: 1 },
    { do: 'wait', seconds: 1, hold: ['jump'] },
    ...LEAVE,
  ],
  wrong: [
    go(BRIDGE_FOOT),
    swap('gunner'),
    go([-2.6, 0, 6.5], 0.2),
    { do: 'shoot', target: 'bridge' },
    { do: 'shoot', target: 'bolt' },
    swap('cube'),
    go([0, 0, 1]),
    dash([0, 0, NEAR + 0.2], 0.2),
    { do: 'dash', to: GOAL, seconds: 4, hold: ['jump'] },
  ],
};
