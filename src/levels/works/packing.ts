import { PALETTE } from '../../components/core/materials';
import { around, at, box, made, shaped, type Piece, type Span } from '../kit/boxes';
import {
  cabinet,
  dial,
  drum,
  gearPair,
  GREEN,
  IRON,
  lumber,
  pipework,
  rod,
  STEEL,
  STRIPES,
  timberRack,
  wallFan,
} from '../kit/props';
import { beacon, board, doorFrame, floorBox, floorLine, stencil, trail } from '../kit/signage';
import { workshop } from '../kit/workshop';
import { BELT_TUNNEL, HIGH_RETURN, WIDTH } from './plan';

// Part 3. From the floor, a boost and the magnet reach metal up to 2.84 m, and from a crate 3.84 m. The tank's
// is higher than both, so here a crate is a weight: the scales are 10 kg short, which is what the cube weighs.

const PIT: { x: Span; z: Span } = { x: [1.5, 5.5], z: [70, 74] };
const TANK = { x: -7, z: 64, across: 3.2, metalFrom: 4.2, top: 7 };
const SCALES: { x: Span; z: Span } = { x: [-2, 1.2], z: [61.6, 64.8] };

const shell: Piece[] = workshop({
  x: WIDTH,
  z: [56, 76],
  height: 14,
  band: '#7f8ea3',
  bays: [61, 66.5, 71.5],
  clear: [61],
  windows: [58.4, 63.75, 69, 73.9].map((z) => ({ along: around(z, 3.4), y: [5, 11.5] })),
  doorways: { back: [BELT_TUNNEL, HIGH_RETURN] },
  pits: [PIT],
});

const chute: Piece[] = [
  ...[1.25, 5.75].map((x) => box('block', around(x, 0.5), [-4, -1], PIT.z, IRON)),
  ...[69.75, 74.25].map((z) => box('block', [1, 6], [-4, -1], around(z, 0.5), IRON)),
  box('block', [1, 6], [-4.5, -4], [69.5, 74.5], IRON),
  box('furnace', PIT.x, [-4, -1.6], PIT.z, {
    name: 'scrap chute',
    hazard: { cause: 'Filed under scrap.' },
    emitter: { effect: 'embers', rate: 26 },
    lamp: { color: '#ff4a22' },
  }),
  ...[1.25, 5.75].map((x) => box('block', around(x, 0.5), [0, 0.9], [70, 74], STRIPES)),
  box('block', [1, 6], [0, 0.9], [74, 74.5], STRIPES),
  box('block', [0.8, 6.2], [0, 5], [74.5, 76], made('paint', '#8f3529', 0.2)),
  ...board('SCRAP', [3.5, 3.9, 74.5], 180, [3.6, 1.2], 'danger'),
  ...gearPair([3.5, 2, 74.5], 180, 1.9),
  { prefab: 'lamp', position: [3.5, 0.6, 72], lamp: { color: '#ff4a22', intensity: 1.6, range: 7 } },
  ...[1.6, 5.4].map((x) => floorLine(around(x, 0.12), [56, 69.8])),
];

const crates: Piece[] = [
  at('dispenser', [-2.4, 5.6, 68.6], [2.4, 2.4, 2.4], {
    name: 'dispenser',
    dispenser: { period: 2, count: 4, masses: [3, 10, 1, 15], scatter: 1.7, when: 'frame' },
  }),
  // Solid, so that the camera stops in front of it.
  at('block', [-2.4, 10.3, 68.6], [1.7, 7.4, 1.7], {
    ...made('paint', PALETTE.cream),
    collider: { shape: 'cylinder' },
  }),
  at('barrier', [-2.4, 7, 68.6], [2.9, 1.6, 2.9], { collider: { shape: 'cylinder' } }),
  ...[9.4, 11.6].map((y) => rod([-2.4, y, 68.6], [-2.4, y + 0.3, 68.6], 1.9, IRON)),
  ...floorBox([-4.9, 0.1], [66.1, 71.1], PALETTE.cream),
];

const scales: Piece[] = [
  box('plate', SCALES.x, [0, 0.1], SCALES.z, { name: 'scales', plate: { sets: 'weighed', mass: 110 } }),
  at('crate', [0.4, 0.5, 62.4], [1, 1, 1], { name: 'anvil', yaw: 8, body: { mass: 100 } }),
  at('metal', [TANK.x, TANK.metalFrom + 1.3, TANK.z], [TANK.across + 0.12, 2.6, TANK.across + 0.12], {
    name: 'sleeve',
    renderable: { shape: 'cylinder', round: 0.06 },
    collider: { shape: 'cylinder' },
    door: { travel: [0, -2.5, 0], duration: 0.8, when: 'weighed' },
  }),
];

const climb: Piece[] = [
  at('block', [TANK.x, TANK.metalFrom / 2, TANK.z], [TANK.across, TANK.metalFrom, TANK.across], {
    ...shaped('cylinder', made('paint', PALETTE.cream)),
    collider: { shape: 'cylinder' },
  }),
  at(
    'metal',
    [TANK.x, (TANK.metalFrom + TANK.top) / 2, TANK.z],
    [TANK.across, TANK.top - TANK.metalFrom, TANK.across],
    {
      name: 'tank',
      renderable: { shape: 'cylinder', round: 0.08 },
      collider: { shape: 'cylinder' },
    },
  ),
  rod([TANK.x, 0, TANK.z], [TANK.x, 0.35, TANK.z], TANK.across + 0.08, IRON),
  ...dial([TANK.x + 1.1, 1, TANK.z - 1.1], 135, 0.7, -30),
  box('metal', [-11, -10.7], [5, 10], [56, 66], { name: 'side wall' }),
  box('metal', [-10.7, -7], [5, 8], [56, 56.3], { name: 'end wall' }),
  ...trail([-10.7, 7.5, 63.5], [-10.7, 6.5, 57.5], 90),
  ...trail([-9.2, 6, 56.3], [-9.2, 7.3, 56.3], 0),
  ...doorFrame({ axis: 'z', depth: [55.9, 56.12] }, HIGH_RETURN),
  ...board('HALL', [-9.1, 11.8, 56], 0, [3, 1], 'wayOn'),
  ...beacon([-7.6, 12, 60.8], [-9.2, 7.6, 56.4], 'frame'),
  { prefab: 'lamp', position: [-8.6, 9.2, 57.6], lamp: { color: PALETTE.wayOn, intensity: 1.1, range: 7 } },
];

const dressing: Piece[] = [
  ...timberRack([-6.5, 0, 76], 180, 5),
  ...lumber([9.3, 0, 63.8], 90, 4),
  ...lumber([9.1, 0, 69], 96, 2),
  ...cabinet([-1, 0, 56], 0),
  ...cabinet([8, 0, 56], 0),
  drum([9.6, 0, 74.6], PALETTE.machine),
  drum([-10, 0, 69], '#c47a58'),
  ...wallFan([7.6, 9, 76], 180),
  ...wallFan([-11, 9, 73.8], 90),
  box('decor', [0.9, 6.1], [4, 5.2], [56, 56.4], GREEN),
  stencil('THIS WAY UP', [3.5, 4.6, 56.42], 0, [3.8, 0.7], PALETTE.cream),
  ...pipework(
    [
      [3.5, 5, 75.3],
      [3.5, 6.4, 75.3],
      [-10.3, 6.4, 75.3],
      [-10.3, 3.4, 75.3],
      [-10.3, 3.4, 67.2],
    ],
    0.45,
    '#c47a58',
  ),
  rod([5, 5, 75.3], [5, 14, 75.3], 0.7, STEEL),
  stencil('3', [-6, 10.4, 75.98], 180, [2, 2.6], '#55657d'),
  stencil('PACKING', [-6, 8.7, 75.98], 180, [3.6, 0.75], '#55657d'),
  ...board('BLUE METAL\nHOLDS MAGNETS', [-4.2, 4.6, 56], 0, [4, 1.5], 'magnet'),
  box('emitter', [-6, 10], [1, 9], [58, 74], { emitter: { effect: 'motes', rate: 9 } }),
  ...[61, 67, 73].map((z): Piece => ({
    prefab: 'lamp',
    position: [0, 1.6, z],
    lamp: { color: '#ffd9a3', intensity: 0.4, range: 11 },
  })),
];

const script: Piece[] = [
  box('checkpoint', BELT_TUNNEL.along, [0, 4], [56.5, 57.5], {
    name: 'packing',
    checkpoint: {
      title: 'Packing',
      objective: 'Get up to the lit opening',
      offset: [0, -1.1, 2.5],
      view: -35,
      flags: ['part 2', 'frame', 'part 3'],
    },
  }),
  at('prompt', [TANK.x, 1.5, TANK.z], [6.4, 3, 6.4], { prompt: { text: 'Hold {magnet} to cling.' } }),
  at('prompt', [TANK.x, TANK.top + 0.5, TANK.z], [3, 0.6, 3], {
    prompt: { text: '{jump} works while you cling, too.' },
  }),
];

export const packing: Piece[] = [...shell, ...chute, ...crates, ...scales, ...climb, ...dressing, ...script];
