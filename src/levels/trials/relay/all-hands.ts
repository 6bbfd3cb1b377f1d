// Idea: Each plate sends for the next machine, so every one must be put in its place before the first sets off.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { above, crate, parked, plate, put, slope } from '../parts';
import type { Runs } from '../trial';
import { booth, fragileDoor, hoist } from './parts';
import {
  bollards,
  container,
  drums,
  glazing,
  lampPost,
  quay,
  stage,
  TIMBER,
  trial,
  WALL_HEIGHT,
  WHITEWASH,
} from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap, tap } from './steps';

const UPPER = 3.9;
/** Out of reach of machines that stand on each other. */
const TOP = 5;
const START: Triple = [0.4, 2, 0];
const TOWER: Triple = [6.6, UPPER, 11.3];
const FIRST_LIFT: Triple = [3.5, 0, 11.5];
/** A step up from the lift, so that a crate has to be carried. */
const GALLERY: Triple = [0.4, UPPER + 0.3, 11.3];
const SECOND_LIFT: Triple = [-2.7, 0, 11.5];
const GOAL: Triple = [-3.3, TOP, 16];
const SCREW: Triple = above(SECOND_LIFT, TOP + 3.5);

const MUSTER: Step[] = [dash([0.8, 0, 5.2]), go([5.6, 0, 8.6], 0.3), swap('walker')];
const SEAT_GUNNER: Step[] = [go([-2, 0, 8.6], 0.3), swap('gunner'), go([-2, 0, 11], 0.3), swap('walker')];
const CLIMB: Step[] = [
  go([6.6, 0, 9]),
  { do: 'climb', to: [6.6, UPPER + 0.5, 10.6] },
  go([6.2, 0, 11.5], 0.3),
  { do: 'wait', target: 'first lift', near: above(FIRST_LIFT, UPPER - 0.25), within: 0.1 },
];
const RELAY: Step[] = [
  { do: 'take', target: 'crate' },
  go([3.7, 0, 8]),
  go([3.9, 0, 11], 0.3),
  swap('cube'),
  ...CLIMB,
  swap('walker'),
  go([0, 0, 11.5], 0.3),
  { do: 'wait', target: 'second lift', near: above(SECOND_LIFT, TOP - 0.25), within: 0.1 },
  swap('gunner'),
];
const FINISH: Step[] = [{ do: 'shoot', target: 'glass' }, go(GOAL)];

export default trial({
  name: 'All Hands',
  hints: [
    'Work back from the flag. Whoever holds a plate must stay on it, so who should the lift be bringing?',
    'Park the gunner on the right lift, and the walker, holding a crate, on the left. Then climb with the cube, and pass it on.',
  ],
  pieces: [
    quay([-9, 10], [-8, 20]),
    bollards([9.2, 0, 2], [9.2, 0, 7], [-8.2, 0, 2], [-8.2, 0, 7], [-8.2, 0, 19]),
    stage(START),
    slope('block', [START[0], 0, 4.6], [START[0], START[1] - 0.1, START[2] + 0.9], 3.3, TIMBER),
    drums([-7.5, 0, 17]),
    lampPost([9, 0, 16]),
    box('metal', [5.05, 8.2], [0, UPPER], [10, 13]),
    plate('tower', TOWER, 10),
    hoist('first lift', 'tower', FIRST_LIFT, UPPER),
    box('block', [-1.15, 1.95], [0, GALLERY[1]], [10, 13], WHITEWASH),
    box('block', [-1.15, 5.05], [0, UPPER + WALL_HEIGHT], [13, 13.4], WHITEWASH),
    // It stands clear of the gallery's face, to let the cable down.
    glazing([
      [5.05, UPPER, 13],
      [5.05, UPPER, 9.5],
      [-1.15, UPPER, 9.5],
      [-1.15, UPPER, 13],
    ]),
    plate('gallery', GALLERY, 50),
    hoist('second lift', 'gallery', SECOND_LIFT, TOP),
    container([-5.4, -1.2], [13.1, 18.2], PAINT.teal, 0, TOP),
    booth(GOAL),
    fragileDoor('glass', GOAL),
    put('extra', SCREW),
    crate('crate', [-3.8, 0, 6]),
    crate('spare', [-7, 0, 7.2]),
    parked('walker', [6.8, 0, 6], { yaw: 170 }),
    parked('gunner', [-5.2, 0, 8.6], { yaw: 170 }),
    put('rivets', [-6.4, 0, 12]),
    put('magnet-cube', START, { name: 'cube', pitch: -15 }),
  ],
  route: [...MUSTER, ...SEAT_GUNNER, ...RELAY, ...FINISH],
});

export const runs: Runs = {
  fastest: [
    dash([1.6, 0, 4.4]),
    dash([5.2, 0, 8.4], 0.3),
    QUICK_SWAP,
    dash([-2.6, 0, 6.4], 0.3),
    tap('use'),
    dash([-2, 0, 8.4], 0.3),
    QUICK_SWAP,
    dash([-3.6, 0, 9.4]),
    dash([-2.4, 0, 10.7], 0.3),
    QUICK_SWAP,
    dash([2.4, 0, 9.2]),
    dash([3.4, 0, 10.7], 0.3),
    QUICK_SWAP,
    { do: 'leap', to: [5.8, 2, 10] },
    { do: 'climb', to: [5.8, UPPER + 0.5, 10.8] },
    dash([5.7, 0, 11], 0.3),
    { do: 'wait', target: 'first lift', near: above(FIRST_LIFT, UPPER - 0.25), within: 0.9 },
    QUICK_SWAP,
    dash([0, 0, 11], 0.3),
    { do: 'wait', target: 'second lift', near: above(SECOND_LIFT, TOP - 0.25), within: 1.5 },
    QUICK_SWAP,
    dash([-2.6, 0, 14]),
    { do: 'dash', to: GOAL, hold: ['fire'] },
  ],
  extra: [
    ...MUSTER,
    { do: 'take', target: 'spare' },
    go([-3.3, 0, 9]),
    go([-3.3, 0, 11.2], 0.2),
    { do: 'press', action: 'use' },
    ...SEAT_GUNNER,
    ...RELAY,
    { do: 'hop', to: [-3.3, TOP + 1.9, 12] },
    { do: 'wait', seconds: 0.4 },
    { do: 'dash', to: SCREW, hold: ['jump'], seconds: 0.4, within: 0.05 },
    { do: 'dash', to: [-2.4, TOP, 13.4], seconds: 1 },
    ...FINISH,
  ],
  wrong: [dash([0.8, 0, 5.2]), ...CLIMB, { do: 'dash', to: GOAL, hold: ['jump'], seconds: 6 }],
};
