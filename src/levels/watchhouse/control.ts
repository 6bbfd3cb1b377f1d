import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, made, type Piece } from '../kit/boxes';
import { desk, filingCabinet, noticeBoard, rug } from '../kit/furniture';
import { cabinet, IRON, railing, STRIPES } from '../kit/props';
import { camera, monitor, target } from '../kit/security';
import { board, doorFrame, floorLine } from '../kit/signage';
import { GRILLE, stairs } from '../kit/stairs';
import { onPlane } from '../kit/walls';
import {
  ACCENTS,
  entryCheckpoint,
  DOCK,
  doorway,
  lamps,
  partition,
  RANGE_ENTRY,
  room,
  shutter,
  STORES_EXIT,
  wayOn,
  WIDTH,
} from './plan';
import { tub } from './tub';

// Four identical doors, three of them alarmed. The markings are on the far side, which only the monitors show.

const [, ACCENT] = ACCENTS;
export const DOORS = [-4.8, -1.6, 1.6, 4.8];
/** The seed sets one of these. */
export const SAFE = DOORS.map((_, i) => `safe door ${i + 1}`);
const OPENINGS = DOORS.map((x) => doorway(x));
const WAY_ON = made('marking', PALETTE.wayOn, 0);
const WATCHING = { patience: 0, fov: 42, range: 5, feed: 320, static: 0.12 };

function door(x: number, number: number): Piece[] {
  const name = `door ${number}`;
  const safe = SAFE[number - 1];
  const markings = (isSafe: boolean): Piece[] => [
    ...board(`${number} ${isSafe ? 'SAFE' : 'ALARM'}`, [x, 3.35, 20], 180, [2.9, 1], isSafe ? 'wayOn' : 'alarm'),
    // Stripes say the same as the words, on a monitor too small to read.
    ...around(x, 2.8).map((post) => box('decor', around(post, 0.36), [0, 2.85], [19.9, 20], isSafe ? WAY_ON : STRIPES)),
  ];
  const alarm = box('trigger', around(x, 2.4), [0, 2.8], [20, 20.2], {
    hazard: { cause: 'That door was alarmed. Now everybody is.' },
  });
  return [
    onPlane('portal', partition(20.5), doorway(x)),
    shutter(20.5, doorway(x), name),
    ...doorFrame({ axis: 'z', depth: around(21, 0.2) }, doorway(x)),
    ...target(name, [x + 0.5, 3.6, 21], 0),
    ...board(String(number), [x - 0.7, 3.6, 21], 0, [0.9, 1.1], 'wayOn'),
    ...camera(name + ' camera', [x, 3.7, 15.6], 0, -12, WATCHING),
    ...markings(true).map((piece) => ({ ...piece, variant: { when: safe } })),
    ...[...markings(false), alarm].map((piece) => ({ ...piece, variant: { when: `!${safe}` } })),
  ];
}

const monitorWall: Piece[] = [
  box('block', [6.8, 7], [0, 4.7], [23.6, 33], IRON),
  ...['door 1 camera', 'door 2 camera', 'hall west', 'door 3 camera', 'door 4 camera', 'greeter'].flatMap((name, i) =>
    monitor(name, [6.8, i < 3 ? 3.75 : 2.05, 26.2 + (i % 3) * 2.2], -90, 1.86),
  ),
  box('block', [5.4, 6.8], [0, 0.85], [24.6, 32.2], made('paint', ACCENT, 0.14)),
  box('decor', [5.55, 6.6], [0.85, 0.9], [24.8, 32], made('paint', PALETTE.charcoal, 0)),
  ...every(0.45, 25.1, 31.8).map((z, i) =>
    at(
      'decor',
      [5.8 + (i % 2) * 0.4, 0.92, z],
      [0.2, 0.06, 0.26],
      made('glow', ['#7dffe0', '#fff4de', '#2aa898'][i % 3], 0),
    ),
  ),
  at('sound', [6, 2, 28], [1, 1, 1], { sound: { loop: 'monitors' } }),
];

const landing: Piece[] = [
  box('block', [-7, -2.4], [0, DOCK], [32.2, 35], made('tread', undefined, 0)),
  ...railing(
    [
      [-6.9, DOCK, 32.28],
      [-2.4, DOCK, 32.28],
    ],
    GRILLE,
  ),
  ...stairs([0, 0, 33.6], -90, { width: 2.8, height: DOCK, color: ACCENT, rails: [1] }),
];

const dressing: Piece[] = [
  ...desk([-4.6, 0, 29.4], -90, ACCENT),
  ...desk([-4.6, 0, 26.2], -90, ACCENT),
  ...rug([2.6, 0, 28.4], 4, 7, '#35606a'),
  ...cabinet([3.4, 0, 35], 180),
  ...cabinet([5.2, 0, 35], 180),
  ...filingCabinet([-7, 0, 23.6], 90, ACCENT),
  ...noticeBoard([-7, 2.7, 27.6], 90),
  floorLine(WIDTH, [22.2, 22.32]),
  ...lamps([-3.4, 28], [-3.2, 24], [3.2, 24], [0.6, 32.6]),
];

const behindDoors: Piece[] = [
  ...room({ z: [15, 20], accent: ACCENT, back: [RANGE_ENTRY], front: OPENINGS }),
  ...wayOn(14.5, -1, RANGE_ENTRY),
  ...[-4.5, 4.5].map((x): Piece => ({ prefab: 'lamp', position: [x, 2.6, 17.6], lamp: { intensity: 1.4, range: 7 } })),
];

export const control: Piece[] = [
  ...room({
    z: [21, 35],
    accent: ACCENT,
    back: OPENINGS,
    front: [STORES_EXIT],
    finish: { air: { room: { ambient: 0.9 } } },
  }),
  { prefab: 'picker', position: [0, 1, 21], picker: { flags: SAFE } },
  ...DOORS.flatMap((x, i) => door(x, i + 1)),
  ...tub([-2, 0, 30.6]),
  ...monitorWall,
  ...landing,
  ...dressing,
  ...behindDoors,
  entryCheckpoint('control', [-4, DOCK, 33.7], 115, 'The Control Room', 'Find the safe door'),
];
