// Idea: The gate is a lift, so the plate needs a weight that will not stay on it, and then one that will.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, box, made, shaped } from '../../kit/boxes';
import { IRON } from '../../kit/props';
import { above, crate, prompt, put, slope } from '../parts';
import type { Runs } from '../trial';
import { hoistedBridge, ORANGE, SALVAGED } from './parts';
import { deck, fence, jetty, PAINTED, PLANK, trial, wall, wayOut, weeds } from './place';
import { PUT_DOWN, through } from './steps';

const TOP = 4.2;
const WALL = [8, 10.6] as const;
const GATE: Triple = [0, 0, 9.3];
/** The two ends of the sloping plate. */
const [HIGH, LOW]: Triple[] = [
  [13, 0.35, 6.5],
  [6, 0, 6.5],
];
const GOAL: Triple = [-16.5, TOP, 9.3];

const take = (target: string): Step => ({ do: 'take', target });
const go = (x: number, z: number, y = 0): Step => ({ do: 'go', to: [x, y + 0.9, z], within: 0.3 });
const open: Step[] = [go(4, -1), take('crate'), go(7, 3.5), go(7, 5.6), ...PUT_DOWN];
const fetch: Step[] = [go(0, 6.5), go(0, 11.5), take('ball'), go(0, 11.5), go(0, 6.5)];
const swap: Step[] = [
  go(11.8, 3.5),
  go(11.8, 5.5),
  ...PUT_DOWN,
  go(9, 4.4),
  take('crate'),
  go(4, 4.2),
  go(0, 7),
  go(0, GATE[2]),
];
const risen: Step = { do: 'wait', near: above(GATE, TOP + 0.9), within: 0.7 };
const finish: Step[] = [
  go(9, 9.8, TOP),
  go(9, 8.3, TOP),
  ...PUT_DOWN,
  { do: 'wait', until: 'down' },
  { do: 'dash', to: [2.2, TOP, 9.3] },
  { do: 'dash', to: [-3, TOP, 9.3], hold: ['jump'] },
  { do: 'go', to: above(GOAL, 0.9) },
];

export default trial({
  name: 'Open and Shut',
  hints: [
    'The gate is very thick, and it goes all the way up. What would get off the plate without your help?',
    'Fetch the ball, set it rolling down the plate, and stand on the gate with the crate in your arms. Drop that on the plate from above.',
  ],
  pieces: [
    [
      deck([-4, 14], [-3, 8]),
      jetty([3, 5], [-5.2, -3.2], 3),
      jetty([-4, 2], [10.6, 14.5]),
      deck([-19, -14.5], [7, 11.6], TOP),
    ],
    [
      wall([1.4, 14], WALL, TOP, -3),
      wall([-2, -1.4], WALL, TOP, -3),
      wall([-7, -4], WALL, TOP, -3),
      wall([-4, -2], WALL, TOP, 2.4),
      deck([-4, -2], WALL),
    ],
    box('pane', [-4, -2], [0, 2.4], [8.1, 8.2], { pane: { tint: '#b8f0f0', opacity: 0.18 } }),
    [
      fence([-3.8, 13.8], -2.8),
      fence(-3.8, [-2.8, 7.8]),
      fence(13.8, [-2.8, 7.8]),
      fence([-3.8, 1.8], 14.3),
      fence(-3.8, [10.8, 14.3]),
      fence(1.8, [10.8, 14.3]),
    ],
    [weeds([12.8, 0, 1]), weeds([13, TOP, 10]), weeds([-18.2, TOP, 11])],
    box('door', [-1.38, 1.38], [-0.3, TOP], [8.02, 10.58], {
      ...shaped('box', made('tread', PALETTE.machine, 0.1)),
      name: 'gate',
      door: { when: 'down', travel: [0, -TOP, 0], duration: 1.1 },
    }),
    [0.6, 2.1, 3.6].map((y) => at('decor', above(GATE, y), [2.74, 0.3, 2.66], { ...IRON, parent: { name: 'gate' } })),
    slope('block', HIGH, LOW, 3, PLANK),
    slope('plate', above(HIGH, 0.1), above(LOW, 0.1), 2.8, { plate: { sets: 'down', mass: 5 }, ...ORANGE }, 0.1),
    slope('block', [13, 0.3, 4.5], [8, 0.05, 4.5], 0.6, PLANK),
    [
      slope('block', [13, 0.6, 4.9], [6, 0.25, 4.9], 0.2, PAINTED, 0.6),
      box('block', [4, 6], [0, 0.25], [4.8, 5], PAINTED),
      box('block', [3.8, 4], [0, 0.38], [4.8, 8], PAINTED),
    ],
    hoistedBridge('down', [-7, TOP, 9.3], -90, 7.5),
    crate('crate', [7, 0, 2.5], 10, { size: [0.8, 0.8, 0.8], ...SALVAGED }),
    put('ball', [-3, 0, 9.2], { name: 'ball', size: [0.8, 0.8, 0.8], ...SALVAGED }),
    put('walker', [4, 3, -3.8], { name: 'player', yaw: -14, pitch: -14 }),
    prompt('Shut in. {rewind} takes it back, and {restart} starts over.', [-1, 0, 13.5], '!down', 2.4),
    { prefab: 'extra', position: above(GATE, 8.7) },
    wayOut(GOAL, -90),
  ],
  route: [...open, ...fetch, ...swap, risen, ...finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [6, 0, 1.2] },
    take('crate'),
    { do: 'dash', to: [7, 0, 5.4] },
    { do: 'press', action: 'use' },
    ...through([0.5, 7.4], [-0.6, 11], [-2.4, 11]),
    take('ball'),
    ...through([-0.8, 11], [0.6, 7.4], [7, 5.2], [9.5, 6.2]),
    { do: 'wait', seconds: 0.1 },
    { do: 'press', action: 'use' },
    { do: 'dash', to: [7.8, 0, 5.5] },
    take('crate'),
    ...through([1, 7.4], [0.9, 8.6]),
    { do: 'look', at: [8, 4, 6.6], seconds: 0.3 },
    { do: 'wait', near: [0.9, TOP + 0.9, 8.6], within: 1 },
    { do: 'dash', to: [2.6, 0, 8.6] },
    { do: 'look', at: [8, 4, 6.6], seconds: 0.1 },
    { do: 'press', action: 'fire' },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...open,
    ...fetch,
    ...swap,
    { do: 'wait', near: above(GATE, 4.6), within: 0.5 },
    { do: 'press', action: 'jump' },
    { do: 'wait', seconds: 2.5 },
    ...finish,
  ],
  wrong: [
    ...open,
    ...fetch,
    take('crate'),
    { do: 'dash', to: [0, 0, 7] },
    { do: 'dash', to: GATE, hold: ['jump'], seconds: 2 },
  ],
};
