// Idea: the plate that opens one gate shuts the next, so you swap back through the wall to step off it.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box, made } from '../../kit/boxes';
import { parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { booth, BOOTH, fragileDoor, gate, promptIn, QUICK_SWAP } from './parts';
import { bollards, container, drums, glazing, lampPost, post, quay, trial } from './place';
import { PAINT } from './scenery';

const START: Triple = [-8, 0, 0.5];
const PLATE: Triple = [-3.3, 0, 9.5];
const OFF_PLATE: Triple = [-3, 0, 7];
const PORCH: Triple = [0, 0, 2];
const CHAMBER: Triple = [-0.6, 0, 8];
const GOAL: Triple = [0, 0, 17];
const SCREW: Triple = [3.6, 0.1, 9];

const LOCK_THROUGH: Step[] = [
  { do: 'go', to: PLATE, within: 0.3 },
  { do: 'swap', into: 'gunner' },
  { do: 'go', to: PORCH },
  { do: 'go', to: CHAMBER, within: 0.3 },
  { do: 'look', at: [0, 1.6, 17] },
  { do: 'swap', into: 'cube' },
  { do: 'go', to: OFF_PLATE, within: 0.3 },
  { do: 'swap', into: 'gunner' },
  { do: 'shoot', target: 'glass' },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Lock and Quay',
  hints: [
    'The two gates are never open together. Once you are between them, the plate has done its job.',
    'Leave the cube on the plate and take the gunner in. Swap back through the wall, step off, and swap again.',
  ],
  pieces: [
    quay([-12, 7], [-4, 21]),
    bollards([-11.2, 0, 6], [-11.2, 0, 13], [-11.2, 0, 20], [6.2, 0, -1]),
    container([-10.5, -8], [13, 19], PAINT.coral),
    drums([5, 0, 18]),
    lampPost([-5.5, 0, 20]),
    plate('held', PLATE, 10),
    gate('outer gate', 'held', [0, 0, 4]),
    gate('inner gate', '!held', [0, 0, 12]),
    glazing([4, 12, 15.2].map((z) => [-BOOTH, 0, z])),
    glazing([
      [BOOTH, 0, 4],
      [4.6, 0, 4],
      [4.6, 0, 12],
      [BOOTH, 0, 12],
      [BOOTH, 0, 15.2],
    ]),
    // A bench that only the cube fits under.
    box('block', [2, 4.5], [1.2, 1.35], [7, 11], { ...made('wood'), slight: {} }),
    [7.1, 10.9].map((z) => post([2.1, 0, z], 1.2, 0.2)),
    put('extra', SCREW),
    booth(GOAL),
    fragileDoor('glass', GOAL),
    parked('gunner', [-5.6, 0, 9], { yaw: 200 }),
    put('rivets', [-7, 0, 11]),
    put('cube', START, { name: 'cube', yaw: 27, pitch: -16 }),
    prompt('{swap} reaches an empty machine within 3 m.', START, [], 5),
    promptIn('gunner', '{fire} shoots.', PLATE, 4),
  ],
  route: LOCK_THROUGH,
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-3.9, 0, 8.4], until: 'held', within: 0.2 },
    QUICK_SWAP,
    { do: 'dash', to: [-2.3, 0, 3.3] },
    { do: 'dash', to: [-0.9, 0, 3.3], within: 0.3 },
    { do: 'dash', to: [-1, 0, 10] },
    QUICK_SWAP,
    { do: 'dash', to: [-3, 0, 7.4], until: '!held' },
    QUICK_SWAP,
    { do: 'dash', to: [-0.5, 0, 13.5] },
    { do: 'dash', to: GOAL, hold: ['fire'] },
  ],
  extra: [
    { do: 'go', to: [-4, 0, 6.5] },
    { do: 'swap', into: 'gunner' },
    { do: 'go', to: PLATE, within: 0.3 },
    { do: 'swap', into: 'cube' },
    { do: 'go', to: PORCH },
    { do: 'go', to: [0, 0, 9] },
    { do: 'go', to: SCREW },
    { do: 'go', to: [0, 0, 9] },
    { do: 'go', to: PORCH },
    { do: 'go', to: OFF_PLATE },
    { do: 'swap', into: 'gunner' },
    { do: 'go', to: [-5.6, 0, 8.5] },
    { do: 'swap', into: 'cube' },
    ...LOCK_THROUGH,
  ],
  wrong: [
    ...LOCK_THROUGH.slice(0, 5),
    { do: 'press', action: 'fire' },
    { do: 'dash', to: GOAL, seconds: 4, hold: ['jump'] },
  ],
};
