// Idea: a machine goes on holding a plate after the offcut has left it for another.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { above, crate, exit, parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { gate, ladder } from './parts';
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
  { do: 'swap' },
  go([-1, 0, 10]),
  go([-1, 0, 14]),
  swap('gunner'),
  { do: 'ladder', target: 'ladder' },
  go(GOAL),
];

export default trial({
  name: 'Clocking Off',
  hints: [
    'Only one thing on this side of the gate weighs 40 kg, and you are sitting in it.',
    'Leave the walker on the plate and go through by yourself. The machine beyond has legs for the ladder.',
  ],
  hopOut: { prefab: 'cube' },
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
    container([-3, 3], [18, 21], PAINT.coral, 0, GOAL[1]),
    ladder([2, 0, 18], GOAL[1]),
    exit(GOAL),
    parked('gunner', [3.6, 0, 15.5], { yaw: 200 }),
    crate('crate', [-3, 0, 4.5]),
    put('extra', SCREW),
    put('walker', START, { name: 'walker', pitch: -15 }),
    prompt('{swap} hops out of a machine, or into an empty one. {use} picks things up.', START, [], 7),
  ],
  route: LEAVE,
});

export const runs: Runs = {
  fastest: [
    dash([2.9, 0, 5], 0.4),
    QUICK_SWAP,
    dash([-0.2, 0, 11.6]),
    dash([0.6, 0, 13.6]),
    QUICK_SWAP,
    dash([2, 0, 17.4]),
    dash([2, 0, 18.6]),
    dash(GOAL),
  ],
  extra: [
    go(STEP, 0.15),
    { do: 'look', at: [-4.9, 1, 12] },
    { do: 'swap' },
    { do: 'hop', to: [-3, 1.5, 4.5] },
    { do: 'hop', to: above(STEP, 2.3) },
    { do: 'hop', to: above(SCREW, 0.4) },
    go([-4, 0, 7]),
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
