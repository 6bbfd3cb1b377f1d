import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import {
  cabinet,
  CREAM,
  dial,
  drum,
  gearPair,
  GREEN,
  IRON,
  logPile,
  lumber,
  pipework,
  rod,
  STEEL,
  STRIPES,
  timberRack,
  wallFan,
} from '../kit/props';
import { beacon, board, doorFrame, floorLine, stencil, trail } from '../kit/signage';
import { onPlane } from '../kit/walls';
import { workshop } from '../kit/workshop';
import { UPPER_OPENING, WIDTH } from './plan';

// Part 1. A boost clears 1.47 m and the lift stops 1.7 m up, so it takes one carton.

const BELT = -4;
const BELT_TOP = 0.8;
const FIREBRICK = made('brick', '#a5503a', 0.1);

const shell: Piece[] = [
  ...workshop({
    x: WIDTH,
    z: [0, 24],
    height: 11,
    band: '#c47a58',
    bays: [6, 12, 18],
    windows: [3, 9, 15].map((z) => ({ along: around(z, 4.2), y: [4, 8.8] })),
    doorways: { front: [UPPER_OPENING] },
  }),
  onPlane('portal', { axis: 'z', depth: [24, 25] }, UPPER_OPENING),
];

const belt: Piece[] = [
  box('conveyor', around(BELT, 2), [0, BELT_TOP], [0.5, 23], {
    name: 'furnace belt',
    conveyor: { velocity: [0, 0, 0.9] },
  }),
  ...[-1.1, 1.1].flatMap((side) => [
    box('block', around(BELT + side, 0.2), [0.45, BELT_TOP + 0.22], [3, 19.5], made('paint', PALETTE.machine, 0.06)),
    ...every(2.6, 4, 18).map((z) => box('decor', around(BELT + side, 0.28), [0, 0.7], around(z, 0.3), IRON)),
  ]),
  ...[-1.9, 1.9].map((side) => floorLine(around(BELT + side, 0.12), [3.5, 17.6])),
];

const saw: Piece[] = [
  ...[-1.7, 1.7].map((side) => box('block', around(BELT + side, 1.2), [0, 3], [0, 3], CREAM)),
  box('block', around(BELT, 5), [2.8, 4.4], [0, 3.3], GREEN),
  at('decor', [BELT, 4.5, 1.7], [3, 3, 0.08], { ...shaped('gear', STEEL), spin: [0, 0, 420] }),
  at('emitter', [BELT, 2.4, 2.9], [1.4, 0.2, 0.2], { emitter: { effect: 'sparks', rate: 14 } }),
  at('sound', [BELT, 3, 2], [1, 1, 1], { sound: { loop: 'machine' } }),
  stencil('SAW 1', [BELT, 3.6, 3.31], 0, [2.6, 0.8], PALETTE.cream),
  ...dial([BELT + 1.7, 2, 3], 0, 0.6, 40),
];

const furnace: Piece[] = [
  ...[-2.3, 2.3].map((side) => box('block', around(BELT + side, 2.2), [0, 3.3], [19.5, 24], FIREBRICK)),
  box('block', around(BELT, 6.8), [3.2, 5.6], [19.5, 24], FIREBRICK),
  box('block', around(BELT, 7.2), [5.5, 6], [19.3, 24], made('paint', PALETTE.charcoal, 0.12)),
  box('decor', around(BELT, 2.4), [0.8, 3.2], [22.8, 23], made('marking', '#c8400c', 0)),
  box('furnace', around(BELT, 2.4), [BELT_TOP, 3.2], [20.8, 23.5], { emitter: { rate: 70 }, lamp: { intensity: 1.4 } }),
  ...[-1.4, 1.4].map((side) => box('decor', around(BELT + side, 0.45), [0, 3.2], [19.35, 19.7], STRIPES)),
  box('decor', around(BELT, 3.25), [3.15, 3.6], [19.35, 19.7], STRIPES),
  ...board('FURNACE', [BELT, 4.55, 19.5], 180, [4.2, 1.1], 'danger'),
  ...[-2.55, 2.55].flatMap((side) => [
    box('decor', around(BELT + side, 1), [0.6, 1.5], [19.42, 19.6], IRON),
    ...[-0.28, 0, 0.28].map((slot) =>
      box('decor', around(BELT + side + slot, 0.13), [0.75, 1.35], [19.39, 19.5], made('glow', '#ff8a12', 0)),
    ),
    ...dial([BELT + side, 2.5, 19.5], 180, 0.8, side * 22),
  ]),
  at('block', [BELT, 8.5, 22], [2.4, 5, 2.4], { ...shaped('cylinder', IRON), collider: { shape: 'cylinder' } }),
  ...[6.6, 8.4].map((y) => rod([BELT, y, 22], [BELT, y + 0.3, 22], 2.6, STEEL)),
  { prefab: 'lamp', position: [BELT, 1.9, 18.4], lamp: { color: '#ff8a2a', intensity: 1.8, range: 9 } },
  at('emitter', [BELT, 2.4, 19.6], [2, 1.2, 0.6], { emitter: { effect: 'embers', rate: 9 } }),
  at('emitter', [BELT + 2.6, 6.3, 20.2], [0.1, 0.1, 0.1], { emitter: { effect: 'steam', rate: 5 } }),
  rod([BELT + 2.6, 6, 20.2], [BELT + 2.6, 6.4, 20.2], 0.3, STEEL),
];

const wayUp: Piece[] = [
  ...every(1, 0, 3).map((level) =>
    at('crate', [4.5 + (level % 2) * 0.05, 0.5 + level, 13], [1, 1, 1], {
      name: `carton ${level + 1}`,
      yaw: level % 2 ? 6 : -3,
      body: { mass: level < 2 ? 3 : 1 },
      // Brown card would hide the cube among them.
      renderable: { color: level < 2 ? '#8fc4b4' : '#e8f0ec' },
    }),
  ),
  // A column rather than a slab, so that nothing can get underneath it.
  box('lift', [5, 8], [-4.3, 1.7], [21, 24], { name: 'lift', lift: { travel: [0, 3.85, 0], period: 8 } }),
  ...[4.8, 8.2].map((x) => box('block', around(x, 0.3), [0, 5.4], [23.5, 24], IRON)),
  // A backing panel, since yellow would not show against spotlit plaster.
  box('decor', around(6.5, 1.3), [1.7, 5.4], [23.97, 24], made('matte', '#14181f', 0)),
  ...trail([6.5, 2.6, 23.97], [6.5, 4.9, 23.97], 180),
  ...doorFrame({ axis: 'z', depth: [23.88, 24.1] }, UPPER_OPENING),
  ...board('HALL', [6.5, 9.3, 24], 180, [3, 1], 'wayOn'),
  ...beacon([6.5, 9.2, 19.4], [6.5, 5, 23.4], '!part 2'),
  { prefab: 'lamp', position: [6.5, 6.8, 22.6], lamp: { color: PALETTE.wayOn, intensity: 1.1, range: 7 } },
];

const dressing: Piece[] = [
  ...timberRack([-11, 0, 9], 90, 1),
  ...timberRack([-11, 0, 15], 90, 2),
  ...logPile([3, 0, 2.3], 0),
  ...lumber([8.6, 0, 3], 80, 4),
  ...lumber([9.6, 0, 9], 92, 2),
  ...cabinet([1.4, 0, 24], 180),
  drum([-9.7, 0, 20], PALETTE.machine),
  drum([-9.9, 0, 3], PALETTE.machine),
  ...wallFan([-11, 7, 15], 90),
  ...wallFan([5, 7, 0], 0),
  ...gearPair([-11, 6.6, 9], 90, 2),
  ...pipework(
    [
      [-0.6, 4.6, 22.8],
      [1.4, 4.6, 22.8],
      [1.4, 4.6, 23.7],
      [1.4, 2.2, 23.7],
    ],
    0.3,
    PALETTE.cream,
  ),
  ...pipework(
    [
      [-7.4, 4.9, 21],
      [-10.1, 4.9, 21],
      [-10.1, 4.9, 1.5],
      [-6.4, 4.9, 1.5],
      [-6.2, 4.2, 1.5],
    ],
    0.42,
    '#c47a58',
  ),
  stencil('1', [2.7, 8.3, 23.98], 180, [2, 2.6], PALETTE.machine),
  stencil('SAWMILL', [2.9, 6.7, 23.98], 180, [3, 0.7], PALETTE.machine),
  ...board('0 DAYS SINCE\nAN ESCAPE', [3.5, 3.9, 0], 0, [3.6, 1.4], 'light'),
  box('emitter', [0, 10], [0.5, 7], [2, 20], { emitter: { effect: 'motes', rate: 10 } }),
  ...[5.5, 11.5, 17.5].map((z): Piece => ({
    prefab: 'lamp',
    position: [4.5, 1.4, z],
    lamp: { color: '#ffd9a3', intensity: 0.4, range: 10 },
  })),
];

const script: Piece[] = [
  box('checkpoint', around(BELT, 2), [0.8, 2.8], [7, 9], {
    name: 'sawmill',
    checkpoint: { title: 'The Sawmill', objective: 'Get up to the lit opening', offset: [0, -0.5, 0], view: 22 },
  }),
  box('prompt', around(BELT, 1), [0.8, 3], [0, 21], {
    prompt: { text: 'This belt ends badly. {move} to move, {jump} to hop off.' },
  }),
  box('prompt', [-2, 11], [0, 2], [0, 12], { prompt: { text: '{look} to look around, {zoom} to zoom.' } }),
  box('prompt', [3, 11], [0, 0.9], [18, 24], { prompt: { text: 'In a muddle? {restart} puts everything back.' } }),
];

export const sawmill: Piece[] = [...shell, ...belt, ...saw, ...furnace, ...wayUp, ...dressing, ...script];
