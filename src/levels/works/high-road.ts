import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, made, shaped, type Piece } from '../kit/boxes';
import { GREEN, IRON, railing, rod } from '../kit/props';
import { beacon, board, doorFrame } from '../kit/signage';
import { HIGH_RETURN, WAY_OUT } from './plan';

// Parts 4 and 5, over the hall: up the gate, along a turning roller, across on a swinging weight to the roof of the
// framing machine, and from there round a wheel to the exit.

const ROOF = 18;
/** The line of the duct and the roller. */
const ROLLER = { y: 7, z: 38 };
const PIVOT: Triple = [1.4, 17.4, 44.5];
/** The weight's arm in metres, its swing in degrees, and its speed at the bottom of that swing in degrees a second. */
const SWING = { arm: 8, angle: 26, speed: 28.5 };
const HUB: Triple = [1, 11.8, 54.85];
const SAIL = { length: 3.7, width: 1.8 };

const balcony: Piece[] = [
  box('block', [-11, -7.5], [7.7, 8], [51.5, 55], made('tread')),
  ...[-10.6, -7.8].map((x) => rod([x, 7.75, 51.9], [x, 5.2, 55], 0.2, IRON)),
];

const gate: Piece[] = [
  box('metal', [-11, -9], [0, 8], [37, 45], { name: 'gate', renderable: { round: 0.08 } }),
  box('decor', [-9.02, -8.98], [0, 7], around(41, 0.14), made('paint', PALETTE.charcoal, 0)),
  ...[36.7, 45.3].map((z) => box('block', [-11, -10.3], [0, 8.6], around(z, 0.6), GREEN)),
  ...board('GATE', [-11, 9.9, 41], 90, [4, 1.3], 'magnet'),
];

const roller: Piece[] = [
  box('metal', [-9, -7], around(ROLLER.y, 2), around(ROLLER.z, 2), { name: 'duct' }),
  at('metal', [-3.55, ROLLER.y, ROLLER.z], [2, 6.8, 2], {
    name: 'roller',
    roll: 90,
    spin: [50, 0, 0],
    renderable: { shape: 'cylinder', round: 0.08 },
    collider: { shape: 'cylinder' },
  }),
  box('metal', [-0.1, 2.9], [5.2, 9], around(ROLLER.z, 2.8), { name: 'riser', renderable: { round: 0.1 } }),
  rod([2.9, ROLLER.y, ROLLER.z], [3.2, ROLLER.y, ROLLER.z], 1.6, GREEN),
  ...[0.1, 2.7].map((x) => rod([x, 9, 36.8], [x, ROOF, 36.8], 0.1, IRON)),
];

const bob: Triple = [PIVOT[0], PIVOT[1] - SWING.arm * cos(SWING.angle), PIVOT[2] - SWING.arm * sin(SWING.angle)];

const pendulum: Piece[] = [
  at('metal', bob, [1.8, 2.2, 1.6], {
    name: 'weight',
    pitch: -SWING.angle,
    renderable: { round: 0.12 },
    body: { mass: 600 },
    joint: { type: 'hinge', at: PIVOT, axis: [1, 0, 0], speed: SWING.speed, force: 3000, when: 'swinging back' },
  }),
  box('decor', around(PIVOT[0], 2.4), [PIVOT[1] + 0.2, ROOF], around(PIVOT[2], 1), GREEN),
  // An escapement: the motor runs for the quarter of a swing that follows the far end, so the swing never dies down.
  box('sensor', around(PIVOT[0], 1), [8, 12], [PIVOT[2] + 0.8, PIVOT[2] + 6], {
    volume: { notices: 'bodies', only: 'weight' },
    sensor: { sets: 'swung out' },
  }),
  {
    prefab: 'delay',
    position: PIVOT,
    delay: { when: 'swung out', seconds: 1.5, sets: 'swinging back' },
    renderable: null,
    cable: null,
  },
];

const wheel: Piece[] = [
  at('decor', [HUB[0], HUB[1], 54.93], [7.7, 7.7, 0.12], {
    name: 'wheel',
    spin: [0, 0, -27],
    ...shaped('gear', GREEN),
  }),
  ...[0, 120, 240].map((roll) =>
    at(
      'metal',
      [HUB[0] - (SAIL.length / 2) * sin(roll), HUB[1] + (SAIL.length / 2) * cos(roll), HUB[2]],
      [SAIL.width, SAIL.length, 0.3],
      { roll, parent: { name: 'wheel' } },
    ),
  ),
  rod([HUB[0], HUB[1], 54.67], [HUB[0], HUB[1], 54.9], 2.1, made('magnetic', undefined, 0)),
];

const lastStretch: Piece[] = [
  box('metal', [4.9, 8], [10, 15], [54.7, 55], { name: 'far wall' }),
  box('block', [6.5, 11], [10.6, 11], [50, 54.7], { name: 'platform', ...made('wood') }),
  ...[50.4, 54.2].map((z) => rod([7, 10.65, z], [11, 7.6, z], 0.26, made('timber', '#c98a4b'))),
  ...railing([
    [6.6, 11, 52],
    [6.6, 11, 50.1],
    [10.9, 11, 50.1],
  ]),
  ...doorFrame({ axis: 'x', depth: [10.88, 11.1] }, WAY_OUT),
  ...board('EXIT', [9.5, 14, 55], 180, [2.7, 1.2], 'wayOn'),
  ...board('DISPATCH', [11, 14.9, 52.5], -90, [3.2, 1], 'wayOn'),
  ...beacon([7, 16.2, 49.2], [9.4, 11, 52.6], 'part 4', 46),
  { prefab: 'lamp', position: [9, 12.8, 52.5], lamp: { color: PALETTE.wayOn, intensity: 1.4, range: 8 } },
];

const script: Piece[] = [
  box('checkpoint', HIGH_RETURN.along, HIGH_RETURN.y, [54, 55], {
    name: 'high road',
    checkpoint: {
      title: 'The High Road',
      objective: 'Reach the exit',
      offset: [5.6, -9, -7.5],
      view: -140,
      flags: ['part 2', 'frame', 'part 3', 'part 4'],
    },
  }),
  box('checkpoint', [-0.3, 7.3], [6.4, 7], [46.7, 55], {
    name: 'wheel house',
    volume: { when: 'part 4' },
    checkpoint: {
      title: 'The Big Wheel',
      objective: 'Reach the exit',
      offset: [-2, 0.25, 0.2],
      flags: ['part 2', 'frame', 'part 3', 'part 4', 'part 5'],
    },
  }),
];

export const highRoad: Piece[] = [...balcony, ...gate, ...roller, ...pendulum, ...wheel, ...lastStretch, ...script];
