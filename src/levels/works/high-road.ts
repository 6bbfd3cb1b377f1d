import { PALETTE } from '../../components/core/materials';
import { around, box, made, type Piece } from '../kit/boxes';
import { GREEN, IRON, railing, rod, STEEL } from '../kit/props';
import { beacon, board, doorFrame, trail } from '../kit/signage';
import { HIGH_RETURN, WAY_OUT } from './plan';

// Part 4, over the hall. The gate reaches the floor, so a fall costs one climb. The balcony is 3.5 m from the last
// duct, which a good leap can cross.

const ROOF = 18;

const balcony: Piece[] = [
  box('block', [-11, -7.5], [7.7, 8], [51.5, 55], made('tread')),
  ...[-10.6, -7.8].map((x) => rod([x, 7.75, 51.9], [x, 5.2, 55], 0.2, IRON)),
  ...trail([-9, 8, 53.6], [-8.7, 8, 52.3]),
];

const gate: Piece[] = [
  box('metal', [-11, -9], [0, 8], [37, 45], { name: 'gate', renderable: { round: 0.08 } }),
  box('decor', [-9.02, -8.98], [0, 7], around(41, 0.14), made('paint', PALETTE.charcoal, 0)),
  ...[36.7, 45.3].map((z) => box('block', [-11, -10.3], [0, 8.6], around(z, 0.6), GREEN)),
  ...board('GATE', [-11, 9.9, 41], 90, [4, 1.3], 'magnet'),
  ...trail([-7, 0, 48.5], [-7, 0, 42]),
  ...trail([-7.2, 0, 40.5], [-8.2, 0, 39.7]),
  ...trail([-9, 1.5, 39.5], [-9, 6.5, 39.5], 90),
  ...trail([-10, 8, 40.6], [-10, 8, 42.8]),
];

const ducts: Piece[] = [
  box('metal', [-9, -4], [7, 8], [43, 45], { name: 'low duct' }),
  box('metal', [-4, -2], [7, 11], [43, 45], { name: 'riser', renderable: { round: 0.1 } }),
  box('metal', [-4, -2], [10, 11], [45, 54.7], { name: 'high duct' }),
  ...[-7.5, -5.5].map((x) => box('decor', around(x, 0.14), [6.95, 8.02], [42.95, 45.05], STEEL)),
  ...[46, 49].flatMap((z) => [
    box('decor', [-4.35, -1.65], [9.85, 10], around(z, 0.2), IRON),
    ...[-4.25, -1.75].map((x) => rod([x, 10, z], [x, ROOF, z], 0.06, IRON)),
  ]),
  ...trail([-8.5, 8, 44], [-4.8, 8, 44]),
  ...trail([-4, 9, 44], [-4, 10.3, 44], -90),
  ...trail([-3, 11, 45.5], [-3, 11, 53]),
];

const lastStretch: Piece[] = [
  box('metal', [-4, 8], [10, 15], [54.7, 55], { name: 'far wall' }),
  ...trail([-1.5, 12.5, 54.7], [6.5, 12.5, 54.7], 180),
  box('block', [6.5, 11], [10.6, 11], [50, 54.7], { name: 'platform', ...made('wood') }),
  ...[50.4, 54.2].map((z) => rod([7, 10.65, z], [11, 7.6, z], 0.26, made('timber', '#c98a4b'))),
  ...railing([
    [6.6, 11, 52],
    [6.6, 11, 50.1],
    [10.9, 11, 50.1],
  ]),
  ...doorFrame({ axis: 'x', depth: [10.88, 11.1] }, WAY_OUT),
  ...board('EXIT', [9.5, 14, 55], 180, [2.7, 1.2], 'wayOn'),
  ...board('OUTSIDE', [11, 14.9, 52.5], -90, [3.2, 1], 'wayOn'),
  ...beacon([7, 16.2, 49.2], [9.4, 11, 52.6], 'part 4', 46),
  { prefab: 'lamp', position: [9, 12.8, 52.5], lamp: { color: PALETTE.wayOn, intensity: 1.4, range: 8 } },
];

const script: Piece[] = [
  box('checkpoint', HIGH_RETURN.along, HIGH_RETURN.y, [54, 55], {
    name: 'high road',
    checkpoint: {
      title: 'The High Road',
      objective: 'Climb the gate and get out',
      offset: [5.6, -9, -7.5],
      view: -140,
      flags: ['part 2', 'frame', 'part 3', 'part 4'],
    },
  }),
  box('prompt', [-11, 0], [0, 1], [25, 55], {
    volume: { when: 'part 4' },
    prompt: { text: 'Hold {magnet} and drive at the gate.' },
  }),
  box('prompt', [-11, -7.5], [8, 10], [51.5, 55], { prompt: { text: 'Drop down. The gate is climbable now.' } }),
  box('prompt', [7.5, 11], [11.6, 15], [53.5, 55], { prompt: { text: 'Let go of {magnet}. Wood is fine from here.' } }),
];

export const highRoad: Piece[] = [...balcony, ...gate, ...ducts, ...lastStretch, ...script];
