// Idea: Send the boulder the long way round, and you have time to sit on the catapult before it lands.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, made, shaped } from '../../kit/boxes';
import { launcher, put, slope } from '../parts';
import type { Runs } from '../trial';
import { ballRun, LOFT } from './ball-run';
import { CAST_IRON, named, plank, trestle } from './parts';
import { deck, fence, jetty, LIP, PLANK, trial, wayOut, weeds } from './place';

const PIT = -0.8;
const START: Triple = [6, LOFT + 2, -6.7];
const PIVOT: Triple = [0, 0.9, 0];
const SEAT: Triple = [-4.7, -0.55, 0];
const THROWER: Triple = [7.7, 0, 7.5];
const GOAL: Triple = [-8.3, 3.4, 0];

const toLoft: Step = { do: 'dash', to: [5.8, 7.3, -2] };
const send: Step[] = [
  { do: 'go', to: [4.4, 7.1, 0], within: 0.25 },
  { do: 'go', to: [8.6, 7.1, 0], speed: 3 },
];
const down: Step[] = [
  { do: 'go', to: [5, 7.1, 0.4] },
  { do: 'dash', to: [2, 0, 8], hold: ['jump'], seconds: 1.9 },
  { do: 'go', to: [-2, 0.5, 5.5], within: 2.5 },
];
const sit = (x: number): Step[] => [
  { do: 'go', to: [x, 0.5, 2.4] },
  { do: 'hop', to: [x, 0, 0] },
  { do: 'go', to: [x, 0, 0], within: 0.15 },
  { do: 'wait', near: [x, 4.5, 0], within: 2.5 },
];
const land: Step = { do: 'dash', to: GOAL, within: 0.01, seconds: 4 };

export default trial({
  name: 'Take a Seat',
  hints: [
    'The catapult works. The trouble is that you are never on it at the time.',
    'Push the boulder away from the drop, down the long chute. Then jump down and sit on the yellow mark.',
  ],
  pieces: [
    [named('quay', deck([-6, 1], [-2.5, 4], PIT)), deck([-6, 10], [4, 12]), deck([-11, -6], [-3, 2.5], GOAL[1])],
    [
      jetty([5.2, 6.8], [-7.6, -6], START[1]),
      slope('block', [6, START[1] - LIP, -6], [6, LOFT + 0.2, -2.2], 1.6, PLANK, 0.2),
    ],
    [fence([-5.8, 9.8], 11.8), fence(9.8, [4.2, 11.8]), fence(-5.8, [4.2, 11.8]), fence([-5.8, 0.8], -2.3, PIT)],
    [weeds([-5, 0, 10.8]), weeds([9, 0, 5])],
    trestle(PIVOT, 90, 2, PIT),
    plank([-5.4, PIT, 0], [2.8, 1.93, 0], 2, 12, { at: PIVOT, axis: [0, 0, -1], min: 0, max: 24 }),
    at('decor', SEAT, [1.2, 0.05, 1.2], {
      ...shaped('cylinder', made('marking', PALETTE.wayOn)),
      roll: 18.4,
      parent: { name: 'plank' },
    }),
    ballRun(),
    put('ball', [6, LOFT, 0], { ...CAST_IRON, name: 'boulder', body: { mass: 160 }, keepsake: { patience: 60 } }),
    launcher(THROWER, [7.7, LOFT, -1.5], 1.8),
    put('cube', START, { name: 'player', yaw: -15, pitch: -31 }),
    { prefab: 'extra', position: [-5.1, 7.25, 0] },
    wayOut(GOAL, -45),
  ],
  route: [toLoft, ...send, ...down, ...sit(SEAT[0]), land],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [5.7, 0, -2] },
    { do: 'dash', to: [4.7, 0, -0.2], within: 0.3 },
    { do: 'dash', to: [8.8, 0, 0] },
    { do: 'dash', to: [3, 0, 8], hold: ['jump'], seconds: 1.9 },
    { do: 'dash', to: [-3.5, 0, 4.4] },
    { do: 'hop', to: [SEAT[0], 0, 0] },
    { do: 'wait', near: [SEAT[0], 4.5, 0], within: 3.5 },
    land,
  ],
  // It starts with a trip down and back, to show that the launcher reaches the loft.
  extra: [
    toLoft,
    { do: 'go', to: [4.6, 7.1, 0], within: 0.25 },
    ...down,
    { do: 'go', to: [5, 0.5, 10.5] },
    { do: 'go', to: [THROWER[0], 0.5, 10.5] },
    { do: 'dash', to: THROWER, within: 1.2 },
    { do: 'wait', seconds: 2.2 },
    ...send,
    ...down,
    ...sit(-5.2),
    { do: 'wait', seconds: 0.5 },
    land,
  ],
  wrong: [
    toLoft,
    { do: 'go', to: [7.6, 7.1, 0], within: 0.25 },
    { do: 'go', to: [3.6, 7.1, 0], speed: 3 },
    ...down,
    { do: 'wait', seconds: 5 },
    ...sit(SEAT[0]).slice(0, 2),
    { do: 'wait', seconds: 3 },
    land,
  ],
};
