import type { Piece } from '../kit/boxes';
import { bench, lockers, packingCase, pillar, plant, rug } from '../kit/furniture';
import { camera, COPPER, steamMain } from '../kit/security';
import { board } from '../kit/signage';
import { ACCENTS, entryCheckpoint, HALL_EXIT, HATCH, HEIGHT, lamps, room, wayOn } from './plan';

// Two sweeping cameras, and cover to wait behind. The first is the easier to pass.

const [ACCENT] = ACCENTS;

const cover: Piece[] = [
  ...lockers([1.6, 0, 16.5], 90, 4, ACCENT),
  ...[-2.6, 2.6].flatMap((x) => [20.5, 30].flatMap((z) => pillar(x, z, HEIGHT, ACCENT))),
  packingCase([0.9, 0, 26.6], 1.5),
  packingCase([0.9, 1.5, 26.6], 1.2, 14),
  packingCase([-0.5, 0, 26.2], 1.2, -8),
];

const dressing: Piece[] = [
  ...lockers([-7, 0, 20.5], 90, 8, ACCENT),
  ...lockers([3.6, 0, 35], 180, 6, ACCENT),
  ...bench([7, 0, 21], -90, '#d9a24e'),
  ...bench([7, 0, 29], -90, '#d9a24e'),
  ...bench([-7, 0, 28], 90, '#d9a24e'),
  ...[plant([6.2, 0, 25]), plant([-6.2, 0, 34.2]), plant([-6.2, 0, 15.9])].flat(),
  ...rug([-3.2, 0, 25], 3, 5, '#3b6478'),
  ...board('SMILE', [3.6, 3.4, 35], 180, [2.6, 0.9], 'alarm'),
  ...board('BOILERS', [-4, 3.4, 35], 180, [2.4, 0.65], 'wayOn'),
  ...steamMain(
    [
      [-6.6, 0, 25],
      [-6.6, 4.3, 25],
      [-6.6, 4.3, 35],
    ],
    0.36,
    COPPER,
  ),
  ...lamps([4.4, 18], [4.4, 27.5], [-3, 25]),
];

export const hall: Piece[] = [
  ...room({ z: [15, 35], accent: ACCENT, back: [HATCH], front: [HALL_EXIT], windows: [17.5, 22.5, 27.5, 32.5] }),
  ...wayOn(35.5, 1, HALL_EXIT, ['hall', '!boilers']),
  ...camera('hall west', [-6.4, 3.7, 20.5], 90, -19, { sweep: 38, period: 9, fov: 32, range: 14, patience: 1.2 }),
  ...camera('hall north', [0, 3.7, 34.4], 180, -27, { sweep: 64, period: 10, fov: 32, range: 10, patience: 0.9 }),
  ...cover,
  ...dressing,
  entryCheckpoint('hall', [4.2, 0, 16.2], -12, 'The Long Hall', 'Cross the hall unseen'),
];
