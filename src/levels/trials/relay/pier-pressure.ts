// Idea: The drone is too light for the plate across the water, but it can lift a machine that is not.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around } from '../../kit/boxes';
import { board, floorBox } from '../../kit/signage';
import { above, parked, plate, put } from '../parts';
import type { Runs } from '../trial';
import { fragileDoor, lockedBooth, promptIn, showcase } from './parts';
import { bollards, container, drums, lampPost, post, quay, stage, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [0, 1, -0.5];
const DRONE: Triple = [-2.6, 0, 2.8];
const PLATE: Triple = [5, 0, 16.5];
const GOAL: Triple = [-4, 0, 21];
const CASE: Triple = [9.5, 3.6, 23];

const LOAD: Step[] = [
  { do: 'hop', to: above(DRONE, 1.5) },
  { do: 'look', at: PLATE, seconds: 1 },
  swap('drone'),
  go([-1, 2, 5]),
];
const DELIVER: Step[] = [
  go([5, 1.5, 15]),
  go([3, 0.4, 16.5], 0.3),
  swap('walker'),
  go(PLATE, 0.3),
  { do: 'look', at: GOAL, seconds: 1 },
  swap('drone'),
  go([-4, 1.2, 17]),
  go(above(GOAL, 1)),
];

export default trial({
  name: 'Pier Pressure',
  hints: [
    'The drone weighs 12 kg and the walker 40. The drone is stronger than it looks.',
    'Stand the walker on the drone, swap, and fly it over to the plate.',
  ],
  pieces: [
    quay([-6, 6], [-5, 4.5]),
    quay([-8, 12.5], [14, 26]),
    bollards([5.2, 0, 3.7], [-7.2, 0, 14.8], [0, 0, 14.8], [11.7, 0, 14.8]),
    drums([4.6, 0, -3]),
    lampPost([0.5, 0, 25]),
    stage(START),
    floorBox(around(DRONE[0], 2), around(DRONE[2], 2), PAINT.coral),
    post([-4.9, 0, 4], 2, 0.16),
    board('AIR FREIGHT\nUP TO 50 kg', [-4.85, 1.9, 3.9], 160, [2.4, 1.1], 'light'),
    plate('held', PLATE, 40),
    lockedBooth('held', GOAL),
    container([7.5, 11.5], [18, 25], PAINT.teal, 0, CASE[1]),
    showcase(CASE),
    fragileDoor('case', CASE),
    put('extra', above(CASE, 1)),
    parked('drone', DRONE, { yaw: 160, tally: null }),
    put('walker', START, { name: 'walker', yaw: 4, pitch: -17 }),
    promptIn('drone', '{move} flies where you look. {up} climbs and {down} sinks.', DRONE),
    promptIn('walker', '{fire} kicks.', CASE, 4),
  ],
  route: [...LOAD, ...DELIVER],
});

export const runs: Runs = {
  fastest: [
    { do: 'hop', to: above(DRONE, 1.5) },
    QUICK_SWAP,
    { do: 'press', action: 'faster' },
    dash([3.4, 0.3, 15.8], 1.2),
    QUICK_SWAP,
    { do: 'dash', to: PLATE, until: 'held' },
    QUICK_SWAP,
    dash([-3.2, 0.8, 17.8], 1),
    dash(above(GOAL, 1)),
  ],
  extra: [
    ...LOAD,
    go([9.5, 5, 15]),
    go([9.5, 4, 18.8], 0.2),
    swap('walker'),
    { do: 'dash', to: CASE, seconds: 1 },
    { do: 'press', action: 'fire' },
    go(CASE),
    { do: 'hop', to: [9.5, 5.1, 18.8] },
    swap('drone'),
    go([7, 4.5, 15]),
    ...DELIVER,
  ],
  wrong: [
    swap('drone'),
    go(above(PLATE, 0.4), 0.3),
    { do: 'wait', seconds: 1, hold: ['down'] },
    go([-4, 1.2, 17]),
    { do: 'dash', to: above(GOAL, 1), seconds: 2 },
  ],
};
