// Idea: Hold the door for the crate and throw it through, and it will hold the door for you.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { above, crate, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { glassDoor, ORANGE } from './parts';
import { deck, fence, podium, screen, trial, wall, wayOut, weeds } from './place';
import { PUT_DOWN } from './steps';

const START: Triple = [-2.6, 1, -3.8];
const OUTER: Triple = [0, 0, 1.8];
const INNER: Triple = [0, 0, 8.7];
const STEP: Triple = [-4.2, 0, 8.5];
const GOAL: Triple = [-8, 1.7, 8.6];
const STACK: Triple = [8.6, 1.5, 1];
const GLASS = [0, 3.9] as const;

const take: Step = { do: 'take', target: 'crate' };
const pass: Step[] = [
  { do: 'go', to: above(OUTER, 0.9), within: 0.3 },
  { do: 'look', at: above(INNER, 0.5) },
  { do: 'press', action: 'fire' },
  { do: 'wait', seconds: 1 },
  { do: 'go', to: [0, 0.9, 7] },
];
const leave: Step[] = [
  take,
  { do: 'go', to: [-2, 0.9, 8.5] },
  { do: 'go', to: [STEP[0] + 0.8, 0.9, 8.5], within: 0.3 },
  ...PUT_DOWN,
  { do: 'wait', seconds: 0.5 },
  { do: 'hop', to: above(STEP, 1.7) },
  { do: 'hop', to: [-6, 2.6, 8.5] },
  { do: 'go', to: above(GOAL, 0.9) },
];

export default trial({
  name: 'After You',
  hints: [
    'Both plates open the door. Only one of you is heavy enough for the near one.',
    'Stand on the near plate and throw the crate through the door. Once inside, it makes a good step.',
  ],
  pieces: [
    [
      deck([-7, 5], [-8, 6]),
      deck([-5, 3], [6, 10.5]),
      deck([-10.5, -5], [6.2, 12], GOAL[1]),
      wall([-5, 3], [10.5, 12], 3.2, -3),
    ],
    [fence([-6.8, 4.8], -7.8), fence(-6.8, [-7.8, 5.8]), fence(4.8, [-7.8, -1]), fence(4.8, [3, 5.8])],
    [
      screen([-11.5, -1.8], 6, GLASS),
      screen([1.8, 5], 6, GLASS),
      screen([-1.8, 1.8], 6, [3.3, GLASS[1]]),
      screen(3, [6, 10.5], GLASS),
    ],
    [deck([7.6, 9.6], [0, 2], STACK[1]), weeds([-6, 0, 5]), weeds([2, 3.2, 11.2]), weeds([3.8, 0, -5])],
    podium(START, 0, 2),
    glassDoor('open', [0, 0, 6]),
    plate('open', OUTER, 40),
    plate('open', INNER, 5, { size: [5.4, 0.1, 3.4], ...ORANGE }),
    crate('crate', [-4.4, 0, 1.4], 6, { size: [0.8, 0.8, 0.8], keepsake: { patience: 4 } }),
    put('walker', START, { name: 'player', yaw: -1, pitch: -16 }),
    prompt('The walker weighs 40 kg. {use} picks up and puts down, and {fire} throws.', [-3, 0, -1.5], [], 3),
    put('extra', above(STACK, 0.3)),
    wayOut(GOAL),
  ],
  route: [take, ...pass, ...leave],
});

export const runs: Runs = {
  fastest: [
    take,
    { do: 'dash', to: [0.4, 0, 2.3] },
    { do: 'look', at: [-2, 0.9, 9], seconds: 0.15 },
    { do: 'press', action: 'fire' },
    { do: 'wait', seconds: 0.25 },
    { do: 'dash', to: [0, 0, 6.4] },
    { do: 'hop', to: [-2.3, 1.7, 9.6] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    take,
    { do: 'go', to: [2, 0.9, 1] },
    { do: 'go', to: [3.6, 0.9, 1], within: 0.2 },
    ...PUT_DOWN,
    { do: 'wait', seconds: 0.5 },
    { do: 'hop', to: [4.2, 1.7, 1] },
    { do: 'dash', to: [4.9, 0, 1], within: 0.2 },
    { do: 'dash', to: STACK, hold: ['jump'] },
    { do: 'wait', seconds: 0.5 },
    { do: 'dash', to: [7.7, 0, 1] },
    { do: 'dash', to: [3, 0, 0], hold: ['jump'] },
    take,
    ...pass,
    ...leave,
  ],
  wrong: [
    take,
    { do: 'go', to: [0, 0.9, 0.8] },
    ...PUT_DOWN,
    { do: 'go', to: [0, 0.9, 2.9] },
    { do: 'dash', to: INNER, seconds: 3 },
  ],
};
