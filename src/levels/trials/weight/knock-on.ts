// Idea: You are a weight too: only the crate and you together are enough to start the dominoes.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, shaped } from '../../kit/boxes';
import { gearPair, GREEN, STEEL } from '../../kit/props';
import { above, crate, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { domino } from './domino';
import { yardLine } from './parts';
import { deck, fence, jetty, podium, trial, wayOut, weeds } from './place';

const START: Triple = [-5, 1.8, -3.6];
const PLATE: Triple = [1.5, 0, 2.4];
const GOAL: Triple = [-6.5, 0, 16];
/** The dominoes stand in this line, with their feet at this height, so that the last lies level with the quays. */
const [ROW, FOOT] = [9.5, -0.6];
const BRIDGE: Triple = [-6.5, 0.5, ROW];
const EXTRA: Triple = [4.4, 1.4, ROW];
/** Each domino's x, width and height. */
const DOMINOES = [
  [7, 1, 1.6],
  [6, 1.4, 2.1],
  [4.6, 2, 2.8],
  [2.8, 2.8, 3.6],
  [0.5, 4, 4.6],
  [-2.5, 6.9, 5.8],
];

const fallen: Step = { do: 'wait', target: 'domino 5', near: [-5.4, -0.3, ROW] };
const toQuay: Step = { do: 'go', to: [-6.5, 0.5, 4.5] };
const topple: Step[] = [
  { do: 'dash', to: [-3.6, 0.5, 1] },
  { do: 'go', to: [1.5, 0.5, -2.4] },
  { do: 'push', to: above(PLATE, 0.5) },
  { do: 'dash', to: [1.5, 0.5, 4], until: 'ram' },
  { do: 'look', at: [0, 1, ROW] },
  fallen,
];
const cross: Step[] = [toQuay, { do: 'go', to: above(GOAL, 0.5) }];

export default trial({
  name: 'Knock-On',
  hints: [
    'The plate wants 20 kg, and the crate is 10. What else here weighs anything?',
    'Push the crate onto the plate, and get on beside it.',
  ],
  pieces: [
    [deck([-9, 7], [-6, 6]), podium(START, 12, 3.6), jetty([-9, -4], [13, 18])],
    [fence([-8.8, 6.8], -5.8), fence(6.8, [-5.8, 5.8]), fence(-8.8, [-5.8, 5.8]), fence([-3.5, 6.8], 5.8)],
    [weeds([-8, 0, 0]), weeds([5.8, 0, -1])],
    DOMINOES.map(([x, width, height], i) => domino(i, [x, FOOT, ROW], width, height)),
    deck([8.3, 10.3], around(ROW, 1.6), FOOT),
    box('block', [8.3, 10.3], [FOOT, 2], around(ROW, 1.6), GREEN),
    gearPair([9.3, 1.2, ROW - 0.8], 180, 0.9),
    box('door', [7.6, 9.4], [0.5, 1], around(ROW, 0.5), {
      ...shaped('box', STEEL),
      door: { when: 'ram', travel: [-0.9, 0, 0], duration: 0.35 },
    }),
    plate('ram', PLATE, 20, { size: [2.4, 0.1, 2.4] }),
    // Beyond the line there is no room to get behind the crate, so it goes back.
    yardLine('crate', [-6.7, 4.7], [-3.7, 3.7]),
    crate('crate', [1.5, 0, -0.6], 10, { keepsake: { when: '!in bounds', patience: 1.5 } }),
    put('cube', START, { name: 'player', yaw: 17, pitch: -19 }),
    prompt('{move} to move, {look} to look, {jump} to boost: a hop.', START, '!ram', 2),
    { prefab: 'extra', position: EXTRA },
    wayOut(GOAL),
  ],
  route: [...topple, ...cross],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-0.9, 0, 3.4] },
    { do: 'dash', to: [-1.1, 0, 5.7], hold: ['jump'], within: 0.2 },
    { do: 'dash', to: [-9, 0, 6.2], seconds: 0.6 },
    { do: 'dash', to: [-4.5, 0, 5] },
    { ...fallen, within: 1.5 },
    { do: 'dash', to: [-8, 0, 13.2] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...topple,
    toQuay,
    { do: 'go', to: BRIDGE },
    { do: 'hop', to: [-3, 1, ROW] },
    { do: 'hop', to: [-0.3, 0.6, ROW] },
    { do: 'hop', to: [2.2, 0.4, ROW] },
    { do: 'dash', to: EXTRA, hold: ['jump'], until: 'extra' },
    { do: 'hop', to: [2.2, 0.4, ROW] },
    { do: 'hop', to: [-0.3, 0.6, ROW] },
    { do: 'dash', to: BRIDGE },
    ...cross.slice(1),
  ],
  wrong: [topple[0], { do: 'go', to: above(PLATE, 0.5) }, { do: 'wait', seconds: 5 }, ...cross],
};
