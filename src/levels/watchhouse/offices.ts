import { around, box, made, type Piece, type Span } from '../kit/boxes';
import { bench, desk, filingCabinet, noticeBoard, pillar, plant, rug, vendingMachine } from '../kit/furniture';
import { dial, IRON } from '../kit/props';
import { camera, cameraOnRiser, monitor } from '../kit/security';
import { board } from '../kit/signage';
import { ACCENTS, ARCHIVE_EXIT, entryCheckpoint, HEIGHT, lamps, OFFICE_EXIT, room, wayOn, WIDTH } from './plan';
import { tub } from './tub';

// Glass, steam and timing together: the pipe is behind a window, and a second camera sweeps the desks.

const [, , ACCENT] = ACCENTS;
const SCREEN: Span = around(22, 0.3);
const PANES = [-5.25, -1.75, 1.75, 5.25];

const glassWall: Piece[] = [
  box('block', WIDTH, [0, 0.3], SCREEN, IRON),
  box('block', WIDTH, [3.4, HEIGHT], SCREEN, made('paint', ACCENT, 0)),
  ...[-6.9, -3.5, 0, 3.5, 6.9].map((x) => box('block', around(x, 0.24), [0.3, 3.4], SCREEN, IRON)),
  ...PANES.map((x, i) => box('glass', around(x, 3.26), [0.3, 3.4], around(22, 0.05), { name: `pane ${i + 1}` })),
  ...board('DEPARTMENT OF LOOKING', [0, 4.05, SCREEN[0]], 180, [6, 0.8], 'light'),
];

const dressing: Piece[] = [
  ...[24.6, 28, 31.2].flatMap((z) => desk([5.7, 0, z], 180, ACCENT)),
  ...[25, 31].flatMap((z) => desk([-3.4, 0, z], 180, ACCENT)),
  ...[26.2, 27.1, 28, 28.9, 29.8].flatMap((z) => filingCabinet([-7, 0, z], 90, ACCENT)),
  ...pillar(1.1, 28, HEIGHT, ACCENT),
  ...rug([-1, 0, 18.4], 7, 3.6, '#3b6478'),
  ...bench([2.6, 0, 15], 0, '#3f9a8a'),
  ...vendingMachine([-7, 0, 19.4], 90, '#3f9a8a', 'BOLTS'),
  ...noticeBoard([-4.6, 2.5, 35], 180),
  ...monitor('office west', [-1, 2.9, 35], 180, 2.2),
  ...dial([-7, 3.4, 32.5], 90, 1, -40),
  ...[plant([6.2, 0, 15.9]), plant([-6.2, 0, 34.2]), plant([-6.2, 0, 23])].flat(),
  ...board('PLANT ROOM', [5.2, 3.4, 35], 180, [2.6, 0.65], 'wayOn'),
  ...lamps([-1, 18.4], [-3.4, 28], [4.4, 26]),
];

export const offices: Piece[] = [
  ...room({ z: [15, 35], accent: ACCENT, back: [ARCHIVE_EXIT], front: [OFFICE_EXIT], windows: [18.5, 25, 29, 33] }),
  ...wayOn(35.5, 1, OFFICE_EXIT, ['offices', '!loft']),
  ...glassWall,
  ...cameraOnRiser('office north', [2.8, 2.7, 34.45], 180, HEIGHT, { fov: 66, range: 10.8, patience: 0.8 }),
  ...camera('office west', [-6.4, 3.7, 28], 90, -20, { sweep: 40, period: 8, fov: 32, range: 11, patience: 0.8 }),
  ...tub([4.6, 0, 19.6]),
  ...dressing,
  entryCheckpoint('offices', [-4, 0, 16.4], 25, 'The Offices', 'Get past both cameras'),
];
