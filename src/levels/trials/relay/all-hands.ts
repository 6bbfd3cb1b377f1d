// Idea: each plate sends for the next machine, so every one must be put in its place before the first sets off.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, box, made, type Piece } from '../../kit/boxes';
import { above, crate, exit, parked, plate, put } from '../parts';
import type { Runs } from '../trial';
import { BOOTH, fragileDoor, QUICK_SWAP, showcase } from './parts';
import { bollards, container, drums, glazing, lampPost, quay, trial } from './place';
import { PAINT } from './scenery';

const UPPER = 3.9;
const START: Triple = [1, 5.2, -3];
const TOWER: Triple = [6.6, UPPER, 11.5];
const FIRST_LIFT: Triple = [3.5, 0, 11.5];
const GALLERY: Triple = [0.4, UPPER + 0.3, 11.5];
const SECOND_LIFT: Triple = [-2.7, 0, 11.5];
const GOAL: Triple = [-2.7, UPPER, 17];

function hoist(name: string, when: string, foot: Triple): Piece {
  const door = { when, travel: [0, UPPER - 0.03, 0] as const, duration: 2 };
  return at('lift', above(foot, -0.22), [2.9, 0.5, 2.9], { name, lift: null, sound: null, door });
}

function upstairs(...points: readonly (readonly [number, number])[]): Piece[] {
  return glazing(points.map(([x, z]) => [x, UPPER, z]));
}

const MUSTER: Step[] = [
  { do: 'go', to: [2.5, 0, 1] },
  { do: 'go', to: [4.5, 0, 8.6], within: 0.3 },
  { do: 'swap', into: 'walker' },
];
const SEAT_GUNNER: Step[] = [
  { do: 'go', to: [-2, 0, 8.6], within: 0.3 },
  { do: 'swap', into: 'gunner' },
  { do: 'go', to: [-2, 0, 11], within: 0.3 },
  { do: 'swap', into: 'walker' },
];
const CLIMB: Step[] = [
  { do: 'go', to: [6.6, 0, 9] },
  { do: 'climb', to: [6.6, UPPER + 0.5, 10.6] },
  { do: 'go', to: [6.2, 0, 11.5], within: 0.3 },
  { do: 'wait', target: 'first lift', near: above(FIRST_LIFT, UPPER - 0.25), within: 0.1 },
];
const RELAY: Step[] = [
  { do: 'take', target: 'crate' },
  { do: 'go', to: [3.7, 0, 8] },
  { do: 'go', to: [3.9, 0, 11], within: 0.3 },
  { do: 'swap', into: 'cube' },
  ...CLIMB,
  { do: 'swap', into: 'walker' },
  { do: 'go', to: [0, 0, 11.5], within: 0.3 },
  { do: 'wait', target: 'second lift', near: above(SECOND_LIFT, UPPER - 0.25), within: 0.1 },
  { do: 'swap', into: 'gunner' },
];
const FINISH: Step[] = [
  { do: 'shoot', target: 'glass' },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'All Hands',
  hints: [
    'Work back from the flag. Whoever holds a plate must stay on it, so who should the lift be bringing?',
    'Park the gunner on the right lift, and the walker, holding a crate, on the left. Then climb with the cube, and pass it on.',
  ],
  pieces: [
    quay([-9, 10], [-8, 20]),
    bollards([9.2, 0, 2], [9.2, 0, 7], [-8.2, 0, 2], [-8.2, 0, 7], [-8.2, 0, 19]),
    container([-0.5, 2.5], [-7.5, -2.3], PAINT.teal),
    container([-0.5, 2.5], [-7.5, -2.3], PAINT.white, 2.6),
    drums([-7, 0, 15]),
    lampPost([-7.5, 0, 11]),
    box('metal', [5.05, 8.2], [0, UPPER], [10, 13]),
    plate('tower', TOWER, 10),
    hoist('first lift', 'tower', FIRST_LIFT),
    container([-1.15, 1.95], [10, 13], PAINT.coral, 0, UPPER),
    box('block', [-1.1, 1.5], [UPPER, GALLERY[1]], [10.1, 12.9], made('concrete', PAINT.white)),
    plate('gallery', GALLERY, 50),
    hoist('second lift', 'gallery', SECOND_LIFT),
    container([-4.7, -0.7], [13.05, 19], PAINT.teal, 0, UPPER),
    upstairs([-1.15, 10], [5.05, 10], [5.05, 13], [-1.15, 13], [-1.15, 10]),
    upstairs([-1.15, 10], [-4.5, 10], [-4.5, GOAL[2] - BOOTH]),
    upstairs([-0.9, 13], [-0.9, GOAL[2] - BOOTH]),
    exit(GOAL),
    showcase(GOAL),
    fragileDoor('glass', GOAL),
    put('extra', above(SECOND_LIFT, UPPER + 3.6)),
    crate('crate', [0.4, 0, 7]),
    crate('spare', [-6.2, 0, 9]),
    parked('walker', [2.6, 0, 6.6], { yaw: 170 }),
    parked('gunner', [-3.6, 0, 7], { yaw: 170 }),
    put('rivets', [-5.4, 0, 14]),
    put('magnet-cube', START, { name: 'cube', pitch: -16 }),
  ],
  route: [...MUSTER, ...SEAT_GUNNER, ...RELAY, ...FINISH],
});

export const runs: Runs = {
  fastest: [...MUSTER, ...SEAT_GUNNER, ...RELAY, ...FINISH],
  extra: [
    ...MUSTER,
    { do: 'take', target: 'spare' },
    { do: 'go', to: [-3.3, 0, 9] },
    { do: 'go', to: [-3.3, 0, 11.2], within: 0.2 },
    { do: 'press', action: 'use' },
    ...SEAT_GUNNER,
    ...RELAY,
    { do: 'hop', to: [-3.3, UPPER + 1.9, 12] },
    { do: 'dash', to: SECOND_LIFT, hold: ['jump'], seconds: 0.5, within: 0.05 },
    { do: 'wait', seconds: 1 },
    ...FINISH,
  ],
  wrong: [{ do: 'go', to: [2.5, 0, 1] }, ...CLIMB, { do: 'dash', to: GOAL, hold: ['jump'], seconds: 6 }],
};
