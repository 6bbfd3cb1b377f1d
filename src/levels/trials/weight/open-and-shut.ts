// Idea: The gate is a lift, so the plate needs a weight that will not stay on it, and then one that will.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, shaped } from '../../kit/boxes';
import { GREEN } from '../../kit/props';
import { above, crate, put } from '../parts';
import type { Runs } from '../trial';
import { arrows, CAST_IRON, glassDoor, SALVAGED, showcase, slopingPlate } from './parts';
import { deck, fence, jetty, podium, screen, trial, wall, wayOut, weeds } from './place';
import { PUT_DOWN, through } from './steps';

const TOP = 3.8;
/** The gallery, the gate and the ball's case stand in a row between these. */
const ROW = [8, 10.6] as const;
const START: Triple = [3, 1.6, -1.8];
const GATE: Triple = [0, 0, 9.3];
const BALL: Triple = [-2.3, 0.8, 8.8];
const DOOR: Triple = [5.5, TOP, 11];
const GOAL: Triple = [5.5, TOP, 13.2];
const GLASS = [TOP, TOP + 3.1] as const;

const take = (target: string): Step => ({ do: 'take', target });
const go = (x: number, z: number, y = 0): Step => ({ do: 'go', to: [x, y + 0.9, z], within: 0.3 });
const open: Step[] = [take('crate'), go(7, 3.5), ...through([7, 6.4]), ...PUT_DOWN];
const fetch: Step[] = [go(2, 6.5), go(-0.8, 8.8), take('ball'), go(1, 6.5)];
const roll: Step[] = [go(6.5, 5.7), go(12.8, 5.7, 0.6), ...PUT_DOWN, go(11.5, 7.1, 0.5)];
const board: Step[] = [take('crate'), go(1.5, 7.1), go(0, GATE[2])];
const finish: Step[] = [
  { do: 'wait', seconds: 0.3 },
  ...through([3, 9.5]),
  go(7.5, 9.8, TOP),
  go(7.5, 8.3, TOP),
  ...PUT_DOWN,
  { do: 'wait', until: 'open' },
  go(DOOR[0], 9.8, TOP),
  go(GOAL[0], GOAL[2], TOP),
];

export default trial({
  name: 'Open and Shut',
  hints: [
    'The green gate is very thick, and it goes all the way up. What would get off the plate without your help?',
    'Fetch the ball, set it rolling down the plate, and stand on the gate with the crate in your arms. Drop that on the plate from above.',
  ],
  pieces: [
    [deck([-4, 15.5], [-3, 8]), podium(START, 0, 3.2), jetty([2, 9], ROW, TOP), deck([3.5, 7.5], [ROW[1], 15], TOP)],
    [
      fence([-3.8, 1.6], -2.8),
      fence([4.4, 15.3], -2.8),
      fence(-3.8, [-2.8, 7.8]),
      fence([2, 3.8], 7.9),
      fence(15.3, [-2.8, 4.6]),
    ],
    [weeds([13.8, 0, 1]), weeds([-3, 0, 4])],
    [wall([1.4, 2], ROW, TOP, -3), showcase(BALL, [1.8, 1.6, 1.6], TOP), screen([-1.4, 1.4], 10.7, [0, TOP])],
    box('door', around(0, 2.76), [-0.3, TOP], around(GATE[2], 2.56), {
      ...shaped('box', GREEN),
      name: 'gate',
      door: { when: 'open', travel: [0, -TOP, 0], duration: 1 },
    }),
    arrows([0, 3.1, ROW[0]], [0, 0.7, ROW[0]], 180, { parent: { name: 'gate' } }),
    slopingPlate('open', [15, 4], 6.5, 0.85),
    [
      glassDoor('open', DOOR),
      screen([3.6, 7.4], 14.9, GLASS),
      [3.6, 7.4].map((x) => screen(x, [DOOR[2], 14.9], GLASS)),
    ],
    crate('crate', [6.6, 0, 2], 10, { size: [0.8, 0.8, 0.8], ...SALVAGED }),
    put('ball', BALL, { name: 'ball', ...CAST_IRON, ...SALVAGED }),
    put('walker', START, { name: 'player', yaw: 6, pitch: -10 }),
    { prefab: 'extra', position: above(GATE, TOP + 4.5) },
    wayOut(GOAL, 0, 4.3),
  ],
  route: [...open, ...fetch, ...roll, ...board, { do: 'wait', near: above(GATE, TOP + 0.9), within: 0.7 }, ...finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [5.8, 0, 1.1] },
    take('crate'),
    { do: 'dash', to: [6.9, 0, 5.4] },
    { do: 'press', action: 'use' },
    ...through([0.8, 7.6], [-0.9, 9]),
    take('ball'),
    ...through([0.8, 7.4], [6.5, 5.4], [8.4, 5.6]),
    { do: 'wait', seconds: 0.1 },
    { do: 'press', action: 'use' },
    take('crate'),
    ...through([1, 7.4], [0.9, 8.6]),
    { do: 'look', at: [8, 3, 6.6], seconds: 0.3 },
    { do: 'wait', near: [0.9, TOP + 0.9, 8.6], within: 1 },
    { do: 'dash', to: [2.6, 0, 8.6] },
    { do: 'look', at: [8, 3, 6.6], seconds: 0.1 },
    { do: 'press', action: 'fire' },
    ...through([5.2, 10.4]),
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...open,
    ...fetch,
    ...roll,
    ...board,
    { do: 'wait', near: above(GATE, TOP + 0.4), within: 0.5 },
    { do: 'press', action: 'jump' },
    { do: 'wait', seconds: 2.5 },
    ...finish,
  ],
  wrong: [
    ...open,
    ...fetch,
    go(2.5, 6),
    ...PUT_DOWN,
    take('crate'),
    { do: 'dash', to: [0, 0, 7] },
    { do: 'dash', to: GATE, hold: ['jump'], seconds: 2 },
  ],
};
