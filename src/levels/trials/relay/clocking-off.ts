// Idea: A machine goes on holding a plate after the offcut has left it for another.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { above, crate, exit, parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { gate } from './parts';
import { bollards, container, drums, glazing, lampPost, quay, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [0, 0, 1];
const PLATE: Triple = [4, 0, 4];
const GATE: Triple = [-1, 0, 12];
const GOAL: Triple = [-1, 4.2, 19];
const SCREW: Triple = [-7.3, 3, 4.5];
const STEP: Triple = [-4.9, 0, 4.5];

const LEAVE: Step[] = [
  go(PLATE, 0.3),
  { do: 'look', at: above(GATE, 0.5), seconds: 1 },
  swap('cube'),
  go([-1, 0, 10]),
  go([-1, 0, 17]),
  { do: 'climb', to: above(GOAL, 0.5) },
];

export default trial({
  name: 'Clocking Off',
  hints: [
    'Only one thing on this side of the gate weighs 40 kg, and you are sitting in it.',
    'Stand the walker on the plate and swap to the cube. The walker is just as heavy when it is empty.',
  ],
  pieces: [
    quay([-9.5, 8], [-5, 23]),
    bollards([7.2, 0, 1], [7.2, 0, 7], [-8.7, 0, -2], [-8.7, 0, 11]),
    container([-8.5, -6], [1, 7], PAINT.teal, 0, 2.9),
    drums([-8, 0, 20]),
    lampPost([6.8, 0, 11]),
    plate('held', PLATE, 40),
    gate('gate', 'held', GATE),
    glazing([
      [0.8, 0, 12],
      [5.5, 0, 12],
      [5.5, 0, 22],
      [-5.5, 0, 22],
      [-5.5, 0, 12],
      [-2.8, 0, 12],
    ]),
    box('metal', [-3.5, 1.5], [0, GOAL[1]], [18, 21]),
    exit(GOAL),
    parked('magnet-cube', [2, 0, 6.4], { name: 'cube' }),
    crate('crate', [-3, 0, 4.5]),
    put('extra', SCREW),
    put('walker', START, { name: 'walker', pitch: -15 }),
    prompt('{swap} swaps to an empty machine within 3 m. {use} picks things up.', START, [], 7),
    prompt('Hold {magnet} to climb blue metal.', [-1, 0, 16]),
  ],
  route: LEAVE,
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [3.4, 0, 3.6], until: 'held', within: 0.1 },
    QUICK_SWAP,
    dash([-0.4, 0, 11.6]),
    dash([-0.8, 0, 15.6]),
    { do: 'leap', to: [-1, 2, 18] },
    { do: 'climb', to: above(GOAL, 0.5) },
  ],
  extra: [
    swap('cube'),
    go([-1.5, 0, 4.5], 0.3),
    swap('walker'),
    go([-3, 0, 2.8]),
    go(STEP, 0.15),
    swap('cube'),
    { do: 'hop', to: [-3, 1.5, 4.5] },
    { do: 'hop', to: above(STEP, 2.3) },
    { do: 'hop', to: above(SCREW, 0.4) },
    go([-4, 0, 7]),
    go([-1.6, 0, 6.4], 0.3),
    swap('walker'),
    go([-3, 0, 2.8]),
    go([1, 0, 4]),
    swap('cube'),
    go([2, 0, 6.4], 0.3),
    swap('walker'),
    ...LEAVE,
  ],
  wrong: [
    go(PLATE),
    { do: 'wait', seconds: 1 },
    { do: 'dash', to: GATE, seconds: 3 },
    { do: 'dash', to: GOAL, seconds: 3 },
  ],
};
