// Idea: each plate sends for the next machine, so every one must be put in its place before the first sets off.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box, made, type Piece } from '../../kit/boxes';
import { board, trail } from '../../kit/signage';
import { above, crate, exit, parked, plate, put } from '../parts';
import type { Runs } from '../trial';
import { BOOTH, fragileDoor, platform, showcase } from './parts';
import { bollards, container, drums, glazing, lampPost, quay, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap, tap } from './steps';

const UPPER = 3.9;
const START: Triple = [0.4, 4.6, 0.5];
const TOWER: Triple = [6.6, UPPER, 11.5];
const FIRST_LIFT: Triple = [3.5, 0, 11.5];
const GALLERY: Triple = [0.4, UPPER + 0.3, 11.5];
const SECOND_LIFT: Triple = [-2.7, 0, 11.5];
const GOAL: Triple = [-2.7, UPPER, 17];

function hoist(name: string, when: string, [x, y, z]: Triple): Piece[] {
  return [platform(name, when, [x, y, z], 2.9, [0, UPPER - 0.03, 0], 2), ...trail([x, 0.9, 13], [x, 3, 13], 180)];
}

function upstairs(...points: readonly (readonly [number, number])[]): Piece[] {
  return glazing(points.map(([x, z]) => [x, UPPER, z]));
}

const MUSTER: Step[] = [go([2.5, 0, 3.5]), go([5.3, 0, 8.6], 0.3), swap('walker')];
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
  { do: 'wait', target: 'second lift', near: above(SECOND_LIFT, UPPER - 0.25), within: 0.1 },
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
    container([-0.85, 1.65], [-4.9, 1.1], PAINT.coral, 0, 2.3),
    container([-0.85, 1.65], [-4.9, 1.1], PAINT.teal, 2.3, 2.3),
    drums([-7, 0, 15]),
    lampPost([-7.5, 0, 11]),
    box('metal', [5.05, 8.2], [0, UPPER], [10, 13]),
    box('block', [-0.65, 8.2], [0, UPPER], [13, 14], made('concrete', PAINT.white, 0)),
    plate('tower', TOWER, 10),
    hoist('first lift', 'tower', FIRST_LIFT),
    container([-1.15, 1.95], [10, 13], PAINT.coral, 0, UPPER),
    box('block', [-1.1, 1.5], [UPPER, GALLERY[1]], [10.1, 12.9], made('concrete', PAINT.white)),
    board('50 kg', [GALLERY[0], UPPER - 0.7, 9.94], 180, [2, 0.8], 'light'),
    plate('gallery', GALLERY, 50),
    hoist('second lift', 'gallery', SECOND_LIFT),
    container([-4.7, -0.7], [13.1, 19], PAINT.teal, 0, UPPER),
    upstairs([-1.15, 10], [5.05, 10], [5.05, 13], [-1.15, 13], [-1.15, 10]),
    upstairs([-1.15, 10], [-4.5, 10], [-4.5, GOAL[2] - BOOTH]),
    upstairs([-0.9, 13], [-0.9, GOAL[2] - BOOTH]),
    exit(GOAL),
    showcase(GOAL),
    fragileDoor('glass', GOAL),
    put('extra', above(SECOND_LIFT, UPPER + 3.6)),
    crate('crate', [-1.7, 0, 7]),
    crate('spare', [-6.4, 0, 8.6]),
    parked('walker', [4, 0, 6.6], { yaw: 170 }),
    parked('gunner', [-4.2, 0, 7], { yaw: 170 }),
    put('rivets', [-5.4, 0, 14]),
    put('magnet-cube', START, { name: 'cube', pitch: -27 }),
  ],
  route: [...MUSTER, ...SEAT_GUNNER, ...RELAY, ...FINISH],
});

export const runs: Runs = {
  fastest: [
    dash([5.4, 0, 6.2]),
    dash([5.6, 0, 8.2]),
    QUICK_SWAP,
    dash([-0.4, 0, 8.3]),
    tap('use'),
    dash([-1.2, 0, 8.4], 0.3),
    QUICK_SWAP,
    dash([-2.4, 0, 10.6], 0.3),
    QUICK_SWAP,
    dash([2.4, 0, 9.4]),
    dash([3.4, 0, 10.7], 0.3),
    QUICK_SWAP,
    { do: 'leap', to: [5.8, 2, 10] },
    { do: 'climb', to: [5.8, UPPER + 0.5, 10.8] },
    dash([5.7, 0, 11], 0.3),
    { do: 'wait', target: 'first lift', near: above(FIRST_LIFT, UPPER - 0.25), within: 0.9 },
    QUICK_SWAP,
    dash([0, 0, 11], 0.3),
    { do: 'wait', target: 'second lift', near: above(SECOND_LIFT, UPPER - 0.25), within: 1.5 },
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
    { do: 'hop', to: [-3.3, UPPER + 1.9, 12] },
    { do: 'dash', to: SECOND_LIFT, hold: ['jump'], seconds: 0.5, within: 0.05 },
    { do: 'wait', seconds: 1 },
    ...FINISH,
  ],
  wrong: [go([2.5, 0, 3.5]), ...CLIMB, { do: 'dash', to: GOAL, hold: ['jump'], seconds: 6 }],
};
