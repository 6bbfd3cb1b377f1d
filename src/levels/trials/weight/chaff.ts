// Idea: The wind takes whatever is light, unless that has something heavy to be blown against.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { above, crate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { fans, hopper } from './parts';
import { deck, fence, piles, podium, trial, wayOut, weeds } from './place';

/** The belt's speed in m/s, and the seconds between blocks. Every other carton is dropped beside a block. */
const [SPEED, PERIOD] = [1.6, 4];
const [BLOCK, CARTON, WIND] = [300, 5, 260];
const [HOPPERS, FIRST_FANS, SECOND_FANS] = [-4, 8.5, 21.5];
const START: Triple = [6, 1, -3.4];
const GOAL: Triple = [6, 0, 30.5];

/** Keeps at a place beside a block until the belt has brought the player to `z`. */
function beside(target: string, x: number, ahead: number, z: number): Step {
  return { do: 'escort', target, offset: [x, 0, ahead], to: [x, 0.5, z], within: 0.7 };
}

const board: Step[] = [
  { do: 'go', to: [2.6, 0.5, 0] },
  { do: 'go', to: [-1.1, 0.5, 1] },
];
const first: Step[] = [...board, beside('block', -1.1, 0, 13.4)];
const second: Step[] = [
  beside('block', -1.1, -1.4, 13.6),
  beside('block', 1.1, -1.4, 14.8),
  beside('block', 1.1, 0, 26.5),
  { do: 'go', to: [1.1, 0.5, 30] },
  { do: 'go', to: above(GOAL, 0.5) },
];

export default trial({
  name: 'Chaff',
  hints: [
    'The blocks always get through. Now and then, so does a carton. Watch where it sits.',
    'Ride between a block and the fans, so that the wind pins you to it. Change sides for the second pair.',
  ],
  pieces: [
    [deck([1.7, 8], [-6, 3]), podium(START, -45, 2), deck([1.7, 9], [28, 33])],
    [fence(7.8, [-1.8, 2.8]), fence([2, 7.8], 2.8), fence([2, 8.8], 32.8), weeds([7, 0, 2]), weeds([8.2, 0, 32])],
    box('conveyor', [-1.7, 1.7], [-0.5, 0], [-6, 33], { conveyor: { velocity: [0, 0, SPEED] } }),
    piles([-1.7, 1.7], [-6, 33], -0.5),
    hopper([0, 2, HOPPERS], [-2.3, 0, -1], BLOCK, PERIOD),
    hopper([-1.15, 2, HOPPERS], [-1.15, 0, 1], CARTON, PERIOD * 1.5),
    fans([-3.2, 0, FIRST_FANS], 90, 7, WIND),
    fans([3.2, 0, SECOND_FANS], -90, 7, WIND),
    [
      crate('block', [0, 0, HOPPERS], BLOCK),
      ...[1, 2, 3].map((i) => crate(`block ${i}`, [0, 0, HOPPERS + i * SPEED * PERIOD], BLOCK)),
    ],
    [crate('sheltered', [-1.02, 0, HOPPERS + 2 * SPEED * PERIOD], CARTON), crate('doomed', [-1, 0, 5.6], CARTON)],
    put('cube', START, { name: 'player', yaw: -22, pitch: -16 }),
    prompt('Hold {rewind} to wind time back, or press {restart} to start afresh.', START, [], 1.5),
    { prefab: 'extra', position: [0, 3.3, 15] },
    wayOut(GOAL),
  ],
  route: [...first, ...second],
});

export const runs: Runs = {
  fastest: [
    ...board,
    beside('block', -1.1, 0, 9.4),
    { do: 'dash', to: [-3, 0, 15], seconds: 0.7 },
    { do: 'dash', to: [1.5, 0, 14.5] },
    { do: 'dash', to: [2.4, 0, 19.5], within: 1.3 },
    beside('block 1', 1.1, 0, 23.4),
    { do: 'dash', to: [2, 0, 28.4] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...first,
    { do: 'hop', to: [0, 1.5, 15] },
    { do: 'press', action: 'jump' },
    beside('block', 1.4, 0, 16.8),
    ...second.slice(2),
  ],
  wrong: [...board, { do: 'dash', to: [-1.1, 0.5, 30], seconds: 8 }],
};
