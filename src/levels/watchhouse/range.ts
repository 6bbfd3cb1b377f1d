import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, box, every, made, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { bench, lockers, packingCase, plant } from '../kit/furniture';
import { target, wire } from '../kit/security';
import { board, floorLine, stencil } from '../kit/signage';
import {
  ACCENTS,
  entryCheckpoint,
  doorway,
  HEIGHT,
  prompt,
  lamps,
  RANGE_ENTRY,
  room,
  shutter,
  TOWER_FOOT,
  wayOn,
  WIDTH,
} from './plan';
import { tub } from './tub';

// Three targets that must be lit together. They are too far apart for that at full speed.

const [, ACCENT] = ACCENTS;
const EXIT = doorway(TOWER_FOOT);
/** How long a target stays lit. Bullet time makes it three and a half seconds. */
const LIT = 0.7;

/** Targets, by place and yaw, named `lock 1` and so on. Lighting them all at once sets the flag `lock` for good. */
export function timedLock(lock: string, z: Span, spots: readonly (readonly [Triple, number])[]): Piece[] {
  const names = spots.map((_, i) => `${lock} ${i + 1}`);
  return [
    ...spots.flatMap(([position, yaw], i) => [
      ...target(names[i], position, yaw, LIT),
      ...stand(position, yaw, [stencil(String(i + 1), [0.95, 0, 0.02], 0, [0.6, 0.8], PALETTE.wayOn)]),
    ]),
    box('trigger', WIDTH, [0, HEIGHT], z, { volume: { when: names }, trigger: { sets: lock } }),
  ];
}

const dressing: Piece[] = [
  box('block', [-7, 2.6], [0, 0.95], [7.6, 8.4], made('paint', ACCENT, 0.12)),
  box('block', [-7, 2.7], [0.95, 1.08], [7.45, 8.55], made('wood', PALETTE.wood, 0.05)),
  ...every(2.4, -4.6, 2.6).map((x) => floorLine(around(x, 0.12), [0.6, 7.4])),
  box('block', [-6.6, 2.6], [0, 2.6], [0, 0.3], made('wood', '#b98a58')),
  ...board('ALL THREE AT ONCE', [-3.7, 3.8, 0], 0, [4.6, 0.8], 'screen'),
  ...board('STAIRS', [TOWER_FOOT, 3.4, 0], 0, [2.2, 0.65], 'wayOn'),
  packingCase([-3, 0, 1.4], 1.3, 12),
  packingCase([1.4, 0, 1.2], 1, -9),
  ...lockers([-4.4, 0, 14], 180, 5, ACCENT),
  ...bench([-7, 0, 10.8], 90, '#3f9a8a'),
  ...plant([6.2, 0, 13.2]),
  ...lamps([-3.5, 10], [3.5, 10], [-2.6, 3], [2.6, 4.6]),
];

export const range: Piece[] = [
  ...room({ z: [0, 14], accent: ACCENT, back: [EXIT], front: [RANGE_ENTRY], windows: [7.5, 11.5] }),
  ...wayOn(-0.5, -1, EXIT, ['range', '!archive']),
  shutter(-0.5, EXIT, 'range lock'),
  ...timedLock(
    'range lock',
    [0, 14],
    [
      [[-5.7, 1.9, 0.3], 0],
      [[0.4, 3.7, 0], 0],
      [[7, 2.3, 3.4], -90],
    ],
  ),
  ...wire([-5.7, 2.5, 0.3], [-5.7, 2.75, 0.3], [-5.7, 2.75, 0], [3.8, 2.75, 0]),
  ...wire([0.4, 3.1, 0], [0.4, 2.75, 0]),
  ...wire([7, 1.8, 2.8], [7, 1.8, 0], [6.2, 1.8, 0]),
  ...tub([-1.8, 0, 9.4], 9),
  ...dressing,
  entryCheckpoint('range', [0, 0, 12.6], 180, 'The Range', 'Light all three targets at once'),
  prompt(WIDTH, [0, 14], 'Hold {slow} to slow time.', '!range lock'),
];
