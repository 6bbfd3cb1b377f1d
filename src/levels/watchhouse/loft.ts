import { PALETTE } from '../../components/core/materials';
import { made, type Piece } from '../kit/boxes';
import { packingCase } from '../kit/furniture';
import { cabinet, drum, wallFan } from '../kit/props';
import { cameraOnRiser, COPPER, steamMain, wire } from '../kit/security';
import { board } from '../kit/signage';
import { stairs } from '../kit/stairs';
import { catwalk, gantry } from './gantry';
import {
  ACCENTS,
  entryCheckpoint,
  DOCK,
  doorway,
  HEIGHT,
  lamps,
  OFFICE_EXIT,
  room,
  shutter,
  TOWER_FOOT,
  wayOn,
} from './plan';
import { timedLock } from './range';
import { tub } from './tub';

// Combines steam, a crate and a timed lock, and introduces nothing new.

const [, , ACCENT] = ACCENTS;
const EXIT = doorway(-TOWER_FOOT);

const dressing: Piece[] = [
  ...steamMain(
    [
      [-6.6, 0, 37],
      [-6.6, 4.4, 37],
      [-6.6, 4.4, 53.6],
      [6.6, 4.4, 53.6],
      [6.6, 0, 53.6],
    ],
    0.4,
    COPPER,
  ),
  ...steamMain(
    [
      [2.6, 0, 36.4],
      [2.6, 3.6, 36.4],
      [-6, 3.6, 36.4],
    ],
    0.3,
    PALETTE.cream,
  ),
  ...cabinet([-1, 0, 36], 0),
  ...cabinet([-2.8, 0, 36], 0),
  ...wallFan([-7, 2.9, 38.9], 90),
  packingCase([6.1, 0, 43], 1.5, 5),
  drum([-5, 0, 36.8], PALETTE.machine),
  drum([5.4, 0, 53.2], '#c47a58'),
  ...board('ROOF', [-TOWER_FOOT, 3.4, 54], 180, [2, 0.65], 'wayOn'),
  ...lamps([3.4, 38.6], [-3, 38.6], [3.4, 51]),
];

export const loft: Piece[] = [
  ...room({
    z: [36, 54],
    accent: ACCENT,
    back: [OFFICE_EXIT],
    front: [EXIT],
    windows: [39, 43.5],
    finish: { floor: made('tread', '#7d8594', 0), sound: { sound: { loop: 'machine' } } },
  }),
  ...wayOn(54.5, 1, EXIT, ['loft', '!roof']),
  shutter(54.5, EXIT, 'roof lock'),
  ...cameraOnRiser('loft west', [-6.45, 2.2, 44], 90, HEIGHT, { fov: 60, range: 9.4, patience: 0.9 }),
  ...gantry(41.4, 'loft crate'),
  ...catwalk([46, 48.4], -1, ACCENT),
  ...stairs([0, 0, 50.8], 180, { width: 2.4, height: DOCK, color: ACCENT, rails: [1, -1] }),
  ...timedLock(
    'roof lock',
    [36, 54],
    [
      [[-7, 3, 51], 90],
      [[-1.6, 3.3, 54], 180],
      [[7, 3.2, 51], -90],
    ],
  ),
  ...wire([-7, 2.5, 51.6], [-7, 2.5, 54], [-6.2, 2.5, 54]),
  ...wire([7, 2.75, 51.6], [7, 2.75, 54], [-3.8, 2.75, 54]),
  ...tub([6.1, 0, 39.4]),
  ...tub([2.6, DOCK, 47.2], 9),
  ...dressing,
  entryCheckpoint('loft', [5, 0, 37.4], -35, 'The Plant Room', 'Get to the roof'),
];
