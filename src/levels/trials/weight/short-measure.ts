// Idea: A stream of crates never weighs enough, but the same crates in a queue do, and you can start the queue.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, every } from '../../kit/boxes';
import { IRON, rod } from '../../kit/props';
import { above, crate, put } from '../parts';
import type { Runs } from '../trial';
import { hoistedBridge, hopper } from './parts';
import { deck, fence, PAINTED, piles, podium, trial, wayOut, weeds } from './place';
import { weighbridge } from './weighbridge';

/** The belt runs toward -X along this line, at this many m/s, with crates of this mass this far apart. */
const [Z, SPEED, MASS, SPACING] = [5, 1.25, 30, 4];
const HOPPER = 13;
const SCALE: Triple = [-7.5, 0, Z];
const BRIDGE: Triple = [3, 0, 9];
const GOAL: Triple = [-0.5, 0, 19.6];
/** It hangs from the top mark of the scale, which lets it down. */
const HOOK: Triple = [-5, 4.9, 6.9];
const START: Triple = [-2.5, 1.4, -2.8];

const toBelt: Step[] = [
  { do: 'go', to: [-3, 0.9, 3.2] },
  { do: 'wait', target: 'crate 3', near: [-1, 0.5, Z] },
  { do: 'go', to: [-3, 0.9, Z], within: 0.25 },
];
const sweep = (seconds: number): Step[] => [
  ...toBelt,
  { do: 'dash', to: [40, 0.9, Z], seconds },
  { do: 'dash', to: [3, 0.9, 40], seconds: 0.5 },
];
const cross: Step[] = [
  { do: 'go', to: [3, 0.9, 8] },
  { do: 'look', at: SCALE },
  { do: 'wait', target: 'bridge', near: [3, -0.15, 13] },
  { do: 'dash', to: [2.5, 0, 17.5] },
  { do: 'dash', to: GOAL },
];

export default trial({
  name: 'Short Measure',
  hints: [
    'Plenty of weight goes over that scale. It just never goes over together.',
    'Get on the belt and walk against it, until four or five crates have bunched up. Then let them go, and wait at the bridge.',
  ],
  pieces: [
    [deck([-11, 11], [-4, Z - 0.7]), deck([-11, 11], [Z + 0.7, 9]), podium(START, 0, 3), deck([-5, 5], [17, 22])],
    [
      fence(10.8, [-3.8, 4]),
      fence(-10.8, [-3.8, 4]),
      fence([5, 10.8], 8.8),
      fence([-10.8, 1], 8.8),
      weeds([9.6, 0, 8]),
      weeds([-9.8, 0, 0]),
      weeds([4, 0, 21]),
    ],
    box('conveyor', [-12.5, 14.5], [-0.5, 0], around(Z, 1.4), {
      conveyor: { velocity: [-SPEED, 0, 0] },
      collider: { friction: 0.12 },
    }),
    piles([-12.5, 14.5], around(Z, 1.4), -0.5),
    around(Z, 1.6).map((z) => box('block', [-12.5, 14.5], [0, 0.3], around(z, 0.2), PAINTED)),
    hopper([HOPPER, 2.2, Z], [0, 0, 1.5], MASS, SPACING / SPEED),
    every(1, 0, 5).map((i) => crate(`crate ${i}`, [HOPPER - 0.6 - i * SPACING, 0, Z], MASS)),
    weighbridge(SCALE, MASS, 4),
    hoistedBridge('120 kg', BRIDGE, 0, 8),
    at('door', HOOK, [0.4, 0.2, 0.4], {
      ...IRON,
      name: 'hook',
      collider: null,
      door: { when: '180 kg', travel: [0, -2.8, 0], duration: 0.5 },
    }),
    { prefab: 'extra', position: above(HOOK, -0.6), parent: { name: 'hook' } },
    rod([SCALE[0], 4.5, Z + 1.3], above(HOOK, 0.5), 0.16, IRON),
    rod(above(HOOK, -2.8), above(HOOK, 0.5), 0.04, IRON),
    put('walker', START, { name: 'player', yaw: 3, pitch: -18 }),
    wayOut(GOAL),
  ],
  route: [...sweep(5), ...cross],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-6.5, 0, 3.6] },
    { do: 'dash', to: [-7, 0, 5], within: 0.3 },
    { do: 'dash', to: [40, 0, 5], seconds: 3.6 },
    { do: 'dash', to: [3, 0, 40], seconds: 0.4 },
    { do: 'dash', to: [3, 0, 8.2] },
    cross[2],
    ...cross.slice(3),
  ],
  extra: [
    ...sweep(9),
    { do: 'go', to: [HOOK[0], 0.9, HOOK[2]], within: 0.2 },
    { do: 'wait', until: 'extra' },
    { do: 'dash', to: [2.6, 0, 8] },
    ...cross.slice(3),
  ],
  wrong: [
    { do: 'go', to: [-4.5, 0.9, 3.2] },
    { do: 'wait', target: 'crate 3', near: [-6.5, 0.5, Z] },
    { do: 'go', to: [-5, 0.9, Z] },
    { do: 'wait', seconds: 2 },
    { do: 'dash', to: [-8, 0.9, 7.5] },
    cross[0],
    { do: 'dash', to: [3, 0, 18], hold: ['jump'], seconds: 3 },
  ],
};
