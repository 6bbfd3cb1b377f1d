// Idea: the plate that opens one gate shuts the next, so you swap back through the wall to step off it.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box, made } from '../../kit/boxes';
import { above, parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { booth, BOOTH, fragileDoor, gate, promptIn } from './parts';
import { bollards, container, drums, glazing, lampPost, post, quay, stage, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [0.5, 1, 1];
const PLATE: Triple = [-2, 0, 6.4];
const OFF_PLATE: Triple = [-4.2, 0, 6.8];
const [OUTER, INNER]: Triple[] = [
  [3.6, 0, 8],
  [-3.6, 0, 12],
];
const PORCH: Triple = [3.6, 0, 6.5];
const CHAMBER: Triple = [-3.2, 0, 9];
const GOAL: Triple = [-3.6, 0, 15.6];
const SCREW: Triple = [1, 0.1, 13.2];

const ENTER: Step[] = [go(PORCH), go([3, 0, 9.8])];
const LOCK_IN: Step[] = [
  go(PLATE, 0.3),
  swap('gunner'),
  ...ENTER,
  go(CHAMBER, 0.3),
  { do: 'look', at: above(GOAL, 1.6) },
];
const LOCK_THROUGH: Step[] = [
  ...LOCK_IN,
  swap('cube'),
  go(OFF_PLATE, 0.3),
  { do: 'look', at: above(INNER, 0.5), seconds: 1 },
  swap('gunner'),
  { do: 'shoot', target: 'glass' },
  go(GOAL),
];

export default trial({
  name: 'Lock and Quay',
  hints: [
    'The two gates are never open together. Once you are between them, the plate has done its job.',
    'Leave the cube on the plate and take the gunner in. Swap back through the wall, step off, and swap again.',
  ],
  pieces: [
    quay([-9, 9], [-4, 19]),
    bollards([-8.2, 0, 2], [-8.2, 0, 9], [8.2, 0, 2], [8.2, 0, 9]),
    container([2, 8], [15.8, 18.3], PAINT.coral),
    drums([-7.5, 0, 16]),
    lampPost([-0.5, 0, 18]),
    stage(START),
    plate('held', PLATE, 10),
    gate('outer gate', 'held', OUTER),
    gate('inner gate', '!held', INNER),
    glazing([
      [1.8, 0, 8],
      [-5.4, 0, 8],
      [-5.4, 0, GOAL[2] - BOOTH],
    ]),
    glazing([
      [5.4, 0, 8],
      [5.4, 0, GOAL[2] - BOOTH],
      [-1.8, 0, GOAL[2] - BOOTH],
      [-1.8, 0, 12],
    ]),
    // A bench that only the cube fits under.
    box('block', [-1.6, 3.5], [1.2, 1.35], [11.6, 13.7], { ...made('wood'), slight: {} }),
    [-1.5, 3.4].map((x) => post([x, 0, 11.7], 1.2, 0.2)),
    put('extra', SCREW),
    booth(GOAL),
    fragileDoor('glass', GOAL),
    parked('gunner', [-4.2, 0, 4.6], { yaw: 130 }),
    put('rivets', [4.6, 0, 12.9]),
    put('cube', START, { name: 'cube', yaw: -6, pitch: -19 }),
    prompt('{swap} reaches an empty machine within 3 m.', START, [], 4),
    promptIn('gunner', '{fire} shoots.', INNER),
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
    { do: 'dash', to: GOAL, hold: ['fire'] },
  ],
  extra: [
    go([-2, 0, 4]),
    swap('gunner'),
    go(PLATE, 0.3),
    swap('cube'),
    ...ENTER,
    go(SCREW),
    ...ENTER.toReversed(),
    go([0.5, 0, 6]),
    swap('gunner'),
    go([-1, 0, 4]),
    swap('cube'),
    ...LOCK_THROUGH,
  ],
  wrong: [...LOCK_IN, { do: 'press', action: 'fire' }, { do: 'dash', to: GOAL, seconds: 4, hold: ['jump'] }],
};
