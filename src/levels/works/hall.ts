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
  railing,
  rod,
  STEEL,
  timberRack,
  wallFan,
} from '../kit/props';
import { beacon, board, doorFrame, floorLine, stencil, trail } from '../kit/signage';
import { onPlane } from '../kit/walls';
import { workshop } from '../kit/workshop';
import { BELT_TUNNEL, BELT_X, HIGH_RETURN, UPPER_OPENING, WAY_OUT, WIDTH } from './plan';

// Part 2: the drop into the hall, and the belt through the framing machine.

const FRAME_BLUE = '#4aa5ff';
const LINING = made('tread', '#8d96a1', 0);

const shell: Piece[] = [
  // The framing machine is a dark room of its own. It lies within the hall, so it has to be placed first.
  box('room', BELT_TUNNEL.along, [0, 4], [47.7, 55.5], { room: { ambient: 0.05 } }),
  onPlane('portal', { axis: 'z', depth: [47.6, 47.8] }, BELT_TUNNEL),
  ...workshop({
    x: WIDTH,
    z: [25, 55],
    height: 18,
    band: '#5f9c86',
    bays: [31, 37, 43, 49],
    clear: [37, 43],
    windows: [28, 34, 40, 46].flatMap((z) => [
      { along: around(z, 4.2), y: [4, 9.2] as const },
      { along: around(z, 4.2), y: [11, 15.5] as const },
    ]),
    doorways: { back: [UPPER_OPENING], front: [BELT_TUNNEL, HIGH_RETURN], sunny: [WAY_OUT] },
  }),
  onPlane('portal', { axis: 'z', depth: [55, 56] }, BELT_TUNNEL),
  onPlane('portal', { axis: 'z', depth: [55, 56] }, HIGH_RETURN),
  onPlane('portal', { axis: 'x', depth: [11, 11.5] }, WAY_OUT),
];

const landing: Piece[] = [
  box('block', [4.5, 8.5], [5.2, 5.5], [25, 31], made('tread')),
  ...[4.7, 8.3].map((x) => rod([x, 5.25, 30.4], [x, 2.7, 25], 0.2, IRON)),
  ...railing([
    [8.4, 5.5, 25.1],
    [8.4, 5.5, 30.9],
  ]),
  ...trail([6.5, 5.5, 27], [6, 5.5, 29.6]),
];

const belt: Piece[] = [
  box('conveyor', BELT_X, [0, 0.4], [35, 70], { name: 'main belt', conveyor: { velocity: [0, 0, 1.8] } }),
  ...[1.6, 5.4].map((x) => floorLine(around(x, 0.12), [35, 46.6])),
  at('block', [3.5, 0.1, 34.04], [2.4, 0.2, 2.04], { ...made('tread', undefined, 0), pitch: 11.3 }),
  ...trail([3.5, 0, 31.2], [3.5, 0, 32.5]),
];

const framer: Piece[] = [
  ...[0.75, 6.25].flatMap((x) => [
    box('block', around(x, 1.5), [0.4, 4.1], [47, 55], CREAM),
    box('block', around(x, 1.6), [0, 0.5], [46.9, 55], IRON),
    ...dial([x, 2.9, 47], 180, 0.8, x * 12),
    ...every(0.2, 1.1, 1.9).map((y) =>
      box('decor', around(x, 0.8), around(y, 0.08), [46.97, 47.1], made('paint', PALETTE.charcoal, 0)),
    ),
  ]),
  box('block', [-0.3, 7.3], [4, 6.4], [46.7, 55], made('paint', PALETTE.machine, 0.3)),
  ...[1.5, 5.5].map((x) => box('decor', around(x, 0.06), [0, 4], [47.7, 56.1], LINING)),
  box('decor', BELT_TUNNEL.along, [3.96, 4.04], [47.7, 56.1], LINING),
  stencil('FRAMING', [3.5, 5.35, 46.68], 180, [5, 1.1], PALETTE.cream),
  ...doorFrame({ axis: 'z', depth: [46.85, 47.1] }, { along: BELT_TUNNEL.along, y: [0.5, 3.95] }),
  ...[48.2, 49.9].flatMap((z, i) => [
    rod([5.6, 6.4, z], [5.6, 7.2, z], 1.3, IRON),
    at('decor', [5.6, 6.9, z], [0.7, 1.8, 0.7], {
      ...shaped('cylinder', STEEL),
      lift: { travel: [0, 1, 0], period: 1.5 + i * 0.4 },
    }),
  ]),
  ...gearPair([-0.3, 5.2, 50.5], -90, 1.9),
  ...[49.4, 51, 52.6].flatMap((z) => [
    ...[1.55, 5.45].map((x) => box('decor', around(x, 0.1), [0.6, 3.9], around(z, 0.16), made('glow', FRAME_BLUE, 0))),
    box('decor', [1.5, 5.5], [3.9, 4.02], around(z, 0.16), made('glow', FRAME_BLUE, 0)),
  ]),
  ...[-1, 1].map((side) =>
    at('decor', [3.5 + side * 2.25, 1.3, 51.8], [1, 0.9, 0.9], {
      ...STEEL,
      lift: { travel: [-side * 0.55, 0, 0], period: 0.9 },
    }),
  ),
  at('emitter', [3.5, 3.6, 51.4], [2, 0.2, 1], { emitter: { effect: 'sparks', rate: 30 } }),
  at('emitter', [5.6, 6.8, 51.2], [0.3, 0.2, 0.3], { emitter: { effect: 'steam', rate: 4 } }),
  { prefab: 'lamp', position: [3.5, 2.4, 51], lamp: { color: FRAME_BLUE, intensity: 0.16, range: 7 } },
  at('sound', [3.5, 3, 51], [1, 1, 1], { sound: { loop: 'machine' } }),
  box('trigger', BELT_TUNNEL.along, [0, 4], [52.2, 55], { name: 'framing', trigger: { sets: 'frame' } }),
  // It drops before the cube can drive back out, or the frame would skip the next room.
  ...[0, 1].map((leaf) =>
    box('door', BELT_TUNNEL.along, [4.05, 5.85], around(47.3 + leaf * 0.2, 0.18), {
      door: { travel: [0, -1.8 * (leaf + 1), 0], duration: 0.7, when: 'frame' },
    }),
  ),
  ...beacon([7.5, 9.5, 42.5], [3.5, 0.4, 46], ['part 2', '!frame'], 40),
  // Lights the cube's new frame, which would otherwise be fitted in the dark.
  {
    prefab: 'spotlight',
    position: [3.5, 3.8, 50.4],
    pitch: -42,
    spotlight: { when: ['frame', '!part 3'], color: '#dcecff', angle: 80, range: 14 },
  },
  rod([7.6, 9.8, 42.4], [7.6, 16.5, 42.9], 0.06, IRON),
];

const dressing: Piece[] = [
  ...timberRack([-11, 0, 28], 90, 3),
  ...timberRack([-4.5, 0, 25], 0, 4),
  ...logPile([-7.6, 0, 33.4], 90),
  ...lumber([9.2, 0, 34], 90, 5),
  ...lumber([9, 0, 39.8], 84, 3),
  ...lumber([-3, 0, 53.6], 4, 4),
  ...cabinet([11, 0, 46], -90),
  ...cabinet([-11, 0, 51.5], 90),
  drum([9.2, 0, 53.6], PALETTE.machine),
  drum([10.1, 0, 52.7], '#c47a58'),
  drum([-5.4, 0, 54], PALETTE.cream),
  ...wallFan([-11, 13, 34], 90),
  ...wallFan([-11, 13, 46], 90),
  ...wallFan([-4, 12, 25], 0),
  ...pipework(
    [
      [-10.2, 0, 31.9],
      [-10.2, 6, 31.9],
      [-10.2, 6, 25.5],
      [2, 6, 25.5],
      [2, 18, 25.5],
    ],
    0.5,
    '#c47a58',
  ),
  ...pipework(
    [
      [7.3, 5.4, 53],
      [10.1, 5.4, 53],
      [10.1, 3.2, 53],
      [10.1, 3.2, 25],
    ],
    0.34,
    PALETTE.cream,
  ),
  box('decor', [-6.4, -3.6], [7.4, 9.2], [54.85, 55], GREEN),
  stencil('2', [-5, 8.3, 54.83], 180, [1.2, 1.4], PALETTE.cream),
  ...board('EVERYTHING\nMUST GO', [-3.6, 4.6, 55], 180, [3.4, 1.5], 'light'),
  stencil('MAIN HALL', [-3.2, 0.012, 36.5], 180, [6, 1.2], PALETTE.cream, 90),
  box('emitter', [-6, 10], [1, 13], [27, 50], { emitter: { effect: 'motes', rate: 14 } }),
  ...[31, 38, 45].flatMap((z): Piece[] => [
    { prefab: 'lamp', position: [4, 1.6, z], lamp: { color: '#ffd9a3', intensity: 0.35, range: 11 } },
    { prefab: 'lamp', position: [-5, 1.6, z + 4], lamp: { color: '#ffd9a3', intensity: 0.35, range: 11 } },
  ]),
];

const script: Piece[] = [
  box('checkpoint', UPPER_OPENING.along, UPPER_OPENING.y, [25, 26], {
    name: 'hall',
    checkpoint: {
      title: 'The Main Hall',
      objective: 'Get through Framing',
      offset: [-0.2, -1, 4.6],
      view: -10,
      flags: ['part 2'],
    },
  }),
  box('prompt', BELT_TUNNEL.along, [0, 4], [45, 52], {
    volume: { when: '!frame' },
    prompt: { text: 'Dark in here. {flashlight} for a light.' },
  }),
];

export const hall: Piece[] = [...shell, ...landing, ...belt, ...framer, ...dressing, ...script];
