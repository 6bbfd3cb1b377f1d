// Idea: The plate that opens one gate shuts the next, so you swap back through the wall to step off it.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { above, exit, parked, plate, put } from '../parts';
import type { Runs } from '../trial';
import { ladder, portcullis } from './parts';
import {
  bollards,
  container,
  drums,
  FRAME,
  glazing,
  lampPost,
  quay,
  stage,
  trial,
  WALL_HEIGHT,
  WHITEWASH,
} from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [0.5, 1, 0];
const PLATE: Triple = [-2, 0, 6.4];
const OFF_PLATE: Triple = [-4.2, 0, 6.8];
const OUTER: Triple = [3.6, 0, 8];
const INNER: Triple = [-3.6, 0, 12];
const CHAMBER: Triple = [-3.2, 0, 9];
const LADDER: Triple = [-5, 0, 19];
const GOAL: Triple = [-1, 4.8, 20.5];
const SCREW: Triple = [0.3, 0.1, 13.2];

const ENTER: Step[] = [go([3.6, 0, 6.5]), go([3, 0, 9.8])];
const LOCK_IN: Step[] = [
  go(PLATE, 0.3),
  swap('walker'),
  ...ENTER,
  go(CHAMBER, 0.3),
  { do: 'look', at: above(INNER, 1) },
];
const LOCK_THROUGH: Step[] = [
  ...LOCK_IN,
  swap('cube'),
  go(OFF_PLATE, 0.3),
  { do: 'look', at: above(INNER, 0.5), seconds: 1 },
  swap('walker'),
  go([-3.8, 0, 15]),
  { do: 'ladder', target: 'ladder' },
  go(GOAL),
];

export default trial({
  name: 'Lock and Quay',
  hints: [
    'The two gates are never open together. Once you are between them, the plate has done its job.',
    'Leave the cube on the plate and take the walker in. Swap back through the glass, step off, and swap again.',
  ],
  pieces: [
    quay([-7.9, 7.9], [-5, 23]),
    bollards([-7.1, 0, 2], [7.1, 0, 2], [7.1, 0, 22]),
    drums([4.5, 0, 21]),
    lampPost([-7.2, 0, -2]),
    stage(START),
    plate('held', PLATE, 10),
    portcullis('outer gate', 'held', OUTER),
    portcullis('inner gate', '!held', INNER),
    glazing([
      [1.8, 0, 8],
      [-5.4, 0, 8],
    ]),
    [-1, 1].map((side) => container([6.65 * side - 1.25, 6.65 * side + 1.25], [7.8, 14], PAINT.teal, 0, WALL_HEIGHT)),
    // The back wall has a gap that only the cube fits into.
    box('block', [-1.8, 5.4], [1.3, WALL_HEIGHT], [12, 14], WHITEWASH),
    box('block', [-1.8, -0.6], [0, 1.3], [12, 14], WHITEWASH),
    box('block', [1.2, 5.4], [0, 1.3], [12, 14], WHITEWASH),
    box('block', [-0.6, 1.2], [0, 1.3], [13.8, 14], FRAME),
    put('extra', SCREW),
    container([-7, 1], [19, 22], PAINT.coral, 0, GOAL[1]),
    ladder(LADDER, GOAL[1]),
    exit(GOAL),
    parked('walker', [-4.2, 0, 4.2], { yaw: 130 }),
    put('magnet-cube', START, { name: 'cube', yaw: -3, pitch: -13 }),
  ],
  route: LOCK_THROUGH,
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-1.4, 0, 5.6], until: 'held', within: 0.2 },
    QUICK_SWAP,
    dash([-1.5, 0, 4]),
    dash([2.6, 0, 7.3], 0.2),
    dash([2.3, 0, 8.9], 0.2),
    dash([-1.5, 0, 8.8]),
    QUICK_SWAP,
    { do: 'dash', to: [0.5, 0, 7], until: '!held' },
    QUICK_SWAP,
    dash([-2.9, 0, 12.2]),
    dash([-5, 0, 18.4]),
    dash([-5, 0, 19.6]),
    dash(GOAL),
  ],
  extra: [
    go([-2, 0, 4]),
    swap('walker'),
    go(PLATE, 0.3),
    swap('cube'),
    ...ENTER,
    go([0.3, 0, 10.8], 0.2),
    go(SCREW),
    go([0.3, 0, 10.8]),
    ...ENTER.toReversed(),
    go([0.5, 0, 6]),
    swap('walker'),
    go([-1, 0, 4]),
    swap('cube'),
    ...LOCK_THROUGH,
  ],
  wrong: [...LOCK_IN, { do: 'dash', to: LADDER, seconds: 4, hold: ['jump'] }],
};
