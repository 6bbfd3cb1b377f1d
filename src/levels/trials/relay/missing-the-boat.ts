// Idea: The ferry leaves as soon as its plate is pressed, so board first and shoot a weight down onto it: one that you can spare.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { above, crate, exit, parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { ferry, fragileDeck, promptIn } from './parts';
import { bollards, container, drums, FRAME, lampPost, post, quay, stage, TIMBER, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [2, 1, 0.5];
const PLATE: Triple = [9.5, 0, 13];
/** High enough that its underside is an easy shot from the ferry. */
const ROOF = 3.4;
const PANE: Triple = [8.8, ROOF - 0.22, 12.6];
const FERRY: Triple = [-2.05, 0, 8];
const CROSSING = 13;
const BERTH: Triple = [FERRY[0] - CROSSING, -0.22, FERRY[2]];
const GOAL: Triple = [-15.5, 4.2, 18.5];
/** Under the ferry until it leaves. */
const SCREW: Triple = [-3, -1.9, 8.6];

const CLIMB: Step[] = [go([13.6, 0, 10.4]), { do: 'climb', to: [13.6, ROOF + 0.5, 12.4] }];
const SAIL: Step[] = [
  { do: 'look', at: PANE, seconds: 1 },
  { do: 'shoot', target: 'roof', at: PANE },
  { do: 'wait', target: 'ferry', near: BERTH },
];
const SOLVE: Step[] = [
  ...CLIMB,
  { do: 'push', to: above(PLATE, ROOF + 0.5), within: 0.4 },
  go([11.5, 0, 12], 0.3),
  dash([11.5, 0, 9.5]),
  go([3, 0, 9]),
  swap('gunner'),
  go([0.8, 0, 7.2], 0.3),
  swap('cube'),
  go([-2.4, 0, 9], 0.3),
  swap('gunner'),
  go([-1.6, 0, 7.2], 0.3),
  ...SAIL,
  swap('cube'),
  go([-15.5, 0, 11.5]),
  go([-15.5, 0, 16]),
  { do: 'climb', to: above(GOAL, 0.5) },
];

export default trial({
  name: 'Missing the Boat',
  hints: [
    'The plate has to be pressed after you are aboard. Before you choose a weight, see who is needed on the other side.',
    'Push the crate onto the glass above the plate. Bring both machines aboard, and shoot the glass.',
  ],
  pieces: [
    quay([0, 16], [-5, 17]),
    quay([-20, -13.2], [10.15, 21]),
    bollards([0.8, 0, 5.2], [0.8, 0, 11], [15.2, 0, 16.2], [-19.2, 0, 11]),
    container([9, 15], [-4, -1.5], PAINT.teal),
    drums([2, 0, 15]),
    lampPost([-19.2, 0, 20.2]),
    stage(START),
    plate('held', PLATE, 10),
    // A passengers' shelter.
    box('metal', [10.9, 14.6], [0, ROOF], [11.5, 14.5]),
    fragileDeck('roof', [8.1, 10.9], ROOF, [11.5, 14.5]),
    [11.5, 14.5].map((z) => post([8.1, 0, z], ROOF - 0.1, 0.14)),
    crate('crate', [12.2, ROOF, 13]),
    ferry('held', FERRY, CROSSING),
    box('block', [-1.6, 0], [-4, -0.95], [6.3, 9.7], TIMBER),
    box('block', [-3.9, -1.6], [-4, SCREW[1]], [6.3, 9.7], TIMBER),
    put('extra', SCREW),
    box('metal', [-17, -14], [0, GOAL[1]], [17, 20]),
    // A windbreak, for the flag to show against.
    box('decor', [-17, -14], [GOAL[1], 7], [19.9, 20], FRAME),
    box('decor', [-17, -16.9], [GOAL[1], 7], [17, 19.9], FRAME),
    exit(GOAL),
    parked('gunner', [6.6, 0, 10.6], { yaw: 200 }),
    put('rivets', [4.5, 0, 14]),
    put('magnet-cube', START, { name: 'cube', yaw: -9, pitch: -17 }),
    prompt('{restart} puts the glass back.', [6, 0, 9], 'roof', 5),
    promptIn('gunner', '{restart} starts afresh.', [-15.5, 0, 17.5], 2.5),
  ],
  route: SOLVE,
});

export const runs: Runs = {
  fastest: [
    dash([7, 0, 5]),
    dash([12.6, 0, 9.3]),
    { do: 'leap', to: [13.5, 2, 11.5] },
    { do: 'climb', to: [13.5, ROOF + 0.5, 12.2] },
    dash([13.3, 0, 13], 0.2),
    dash([11.2, 0, 13], 0.2),
    dash([10, 0, 10.4]),
    dash([3.4, 0, 9], 0.3),
    QUICK_SWAP,
    dash([-0.2, 0, 7.6], 0.3),
    QUICK_SWAP,
    dash([-1.2, 0, 9.1], 0.3),
    QUICK_SWAP,
    { do: 'dash', to: [-0.7, 0, 7.6], within: 0.2 },
    { do: 'look', at: PANE, seconds: 0.1 },
    { do: 'press', action: 'fire' },
    QUICK_SWAP,
    { do: 'wait', target: 'ferry', near: BERTH, within: 1.2 },
    dash([-15, 0, 14.8]),
    { do: 'leap', to: [-15.3, 2, 17] },
    { do: 'climb', to: above(GOAL, 0.5) },
  ],
  // Miss the boat on purpose, and look where it was.
  extra: [
    swap('gunner'),
    go([7.5, 0, 11]),
    swap('cube'),
    go([6.4, 0, 12.6], 0.3),
    swap('gunner'),
    go(PLATE, 0.3),
    swap('cube'),
    go([1, 0, 8.6]),
    go(SCREW, 0.3),
    { do: 'hop', to: [-0.9, -0.45, 8.6] },
    { do: 'hop', to: [1.2, 0.5, 8.6] },
    swap('gunner'),
    go([6.6, 0, 9.4], 0.3),
    swap('cube'),
    ...SOLVE,
  ],
  wrong: [
    ...CLIMB,
    go([11, 0, 12], 0.2),
    go([9.2, 0, 12.5], 0.2),
    QUICK_SWAP,
    go([1, 0, 8]),
    go(FERRY),
    ...SAIL,
    { do: 'dash', to: GOAL, hold: ['jump'], seconds: 5 },
  ],
};
