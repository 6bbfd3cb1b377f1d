// Idea: Send the boulder the long way round, and you have time to sit on the catapult before it lands.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, shaped } from '../../kit/boxes';
import { launcher, put, slope } from '../parts';
import type { Runs } from '../trial';
import { chute, named, ORANGE, trestle } from './parts';
import { deck, fence, jetty, PAINTED, piles, PLANK, screen, trial, wayOut, weeds } from './place';

/** The whole machine lies in this plane. */
const Z = 8;
const PIVOT: Triple = [0, 0.9, Z];
const SEAT: Triple = [-4.7, -0.57, Z];
const [PIT, LOFT] = [-0.8, 6.6];
const BOULDER: Triple = [6, LOFT, Z];
const THROWER: Triple = [7.7, 0, 0.5];
const GOAL: Triple = [-8.3, 3.4, Z];

const up: Step[] = [
  { do: 'go', to: [5, 0.5, -2.5] },
  { do: 'wait', seconds: 1 },
  { do: 'go', to: [THROWER[0], 0.5, -2.5] },
  { do: 'dash', to: THROWER, within: 1.2 },
  { do: 'wait', seconds: 2.2 },
];
const send: Step[] = [
  { do: 'go', to: [4.4, 7.1, Z], within: 0.25 },
  { do: 'go', to: [8.6, 7.1, Z], speed: 3 },
];
const down: Step[] = [
  { do: 'go', to: [5, 7.1, Z - 0.4] },
  { do: 'dash', to: [2, 0, 0], hold: ['jump'], seconds: 1.9 },
  { do: 'go', to: [-2, 0.5, 2.5], within: 2.5 },
];
const sit = (x: number): Step[] => [
  { do: 'go', to: [x, 0.5, 5.6] },
  { do: 'hop', to: [x, 0, Z] },
  { do: 'go', to: [x, 0, Z], within: 0.15 },
  { do: 'wait', near: [x, 4.5, Z], within: 2.5 },
];
const land: Step = { do: 'dash', to: GOAL, within: 0.01, seconds: 4 };

export default trial({
  name: 'Take a Seat',
  hints: [
    'The catapult works. The trouble is that you are never on it at the time.',
    'Push the boulder away from the drop, down the long chute. Then jump down and sit on the yellow mark.',
  ],
  pieces: [
    [
      named('quay', deck([-6, 1], [4, 10.5], PIT)),
      deck([-6, 10], [-4, 4]),
      jetty([2.5, 4.5], [-6.2, -4.2], 5.2),
      deck([-11, -6], [5.5, 11], GOAL[1]),
    ],
    [
      fence([-5.8, 9.8], -3.8),
      fence(9.8, [-3.8, 3.8]),
      fence(-5.8, [-3.8, 3.8]),
      fence([-5.8, 0.8], 10.3, PIT),
      weeds([-5, 0, -2.8]),
      weeds([9, 0, 3]),
    ],
    trestle(PIVOT, 90, 2, PIT),
    slope(
      'crate',
      [-5.4, PIT, Z],
      [2.8, 1.93, Z],
      2,
      {
        ...shaped('box', PLANK),
        name: 'plank',
        body: { mass: 12 },
        joint: { to: 'quay', at: PIVOT, axis: [0, 0, -1], min: 0, max: 24 },
      },
      0.2,
    ),
    at('decor', SEAT, [1.2, 0.05, 1.2], {
      ...shaped('cylinder', made('marking', PALETTE.wayOn)),
      roll: 18.4,
      parent: { name: 'plank' },
    }),
    // The shaft over the short end.
    [screen(1.5, around(Z, 1.5), [3, LOFT + 1]), ...around(Z, 1.5).map((z) => screen([1.5, 2.9], z, [3, LOFT + 1]))],
    // The loft is a shallow trough, which keeps the boulder in line with both ways out.
    [
      around(Z, 4.4).map((z) => slope('block', [6, LOFT + 0.2, z], BOULDER, 6.2, PLANK, 0.25)),
      piles([2.9, 9.1], around(Z, 4.4), LOFT),
    ],
    [screen([4, 8], Z - 2.1, [LOFT + 0.2, LOFT + 0.6]), fence([4, 8], Z + 2.1, LOFT + 0.1, 1)],
    [
      [4, 2.9],
      [8, 9.1],
    ].map(([from, to]) =>
      [-1, 1].map((side) =>
        slope('block', [from, LOFT + 0.6, Z + side * 2.1], [to, LOFT + 0.6, Z + side * 0.75], 0.14, PAINTED, 0.2),
      ),
    ),
    [
      chute([9, 13], [LOFT, LOFT - 0.3], Z),
      chute([15, 2.9], [5.1, 4.1], Z),
      box('block', [14.6, 15], [4.5, LOFT + 0.8], around(Z, 1.7), PAINTED),
    ],
    around(Z, 1.5).map((z) => screen([13, 14.6], z, [4.7, LOFT + 0.6])),
    put('ball', BOULDER, { ...ORANGE, name: 'boulder', body: { mass: 160 }, keepsake: { patience: 60 } }),
    launcher(THROWER, [7.7, LOFT, Z + 1.5], 1.8),
    put('cube', [3.5, 5.2, -4.8], { name: 'player', yaw: 4, pitch: -13 }),
    { prefab: 'extra', position: [-5.1, 7.25, Z] },
    wayOut(GOAL),
  ],
  route: [...up, ...send, ...down, ...sit(SEAT[0]), land],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: THROWER, within: 1.4 },
    { do: 'dash', to: [4.3, 0, 8], seconds: 2.2 },
    ...send,
    { do: 'dash', to: [3, 0, 0], hold: ['jump'], seconds: 1.9 },
    { do: 'dash', to: [-3.5, 0, 3.6] },
    { do: 'hop', to: [SEAT[0], 0, Z] },
    { do: 'wait', near: [SEAT[0], 4.5, Z], within: 3.5 },
    land,
  ],
  extra: [...up, ...send, ...down, ...sit(-5.2), { do: 'wait', seconds: 0.5 }, land],
  wrong: [
    ...up,
    { do: 'go', to: [3.6, 7.1, Z], speed: 3 },
    ...down,
    { do: 'wait', seconds: 5 },
    ...sit(SEAT[0]).slice(0, 2),
    { do: 'wait', seconds: 3 },
    land,
  ],
};
