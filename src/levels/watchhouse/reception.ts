import { PALETTE } from '../../components/core/materials';
import { at, box, made, shaped, type Piece } from '../kit/boxes';
import { bench, filingCabinet, noticeBoard, plant, rug, vendingMachine } from '../kit/furniture';
import { dial, IRON, STEEL } from '../kit/props';
import { camera, monitor } from '../kit/security';
import { board, stencil } from '../kit/signage';
import { onPlane } from '../kit/walls';
import { ACCENTS, entryCheckpoint, HATCH, prompt, lamps, room, wayOn, WIDTH } from './plan';
import { tub } from './tub';

// The first room: a harmless camera, and a window that blocks the way.

const [ACCENT] = ACCENTS;

const counter: Piece[] = [
  box('block', [-3.9, 1.1], [0, 1.05], [10.4, 11.4], made('paint', ACCENT, 0.14)),
  box('block', [-4.05, 1.25], [1.05, 1.2], [10.25, 11.55], made('wood', PALETTE.wood, 0.06)),
  stencil('RECEPTION', [-1.4, 0.6, 10.38], 180, [3, 0.5], PALETTE.cream),
  at('decor', [0.3, 1.22, 10.7], [0.3, 0.3, 0.3], shaped('ball', STEEL)),
  ...board('BACK IN 5', [-2.9, 1.42, 10.7], 172, [1.2, 0.42], 'light'),
  ...monitor('greeter', [-0.9, 3, 14], 180, 3.2),
  ...camera('greeter', [1.5, 3.3, 13.4], 180, -14, {
    nosy: true,
    patience: 0,
    fov: 30,
    range: 15,
    feed: 384,
    static: 0.08,
  }),
  ...filingCabinet([-3.6, 0, 14], 180, ACCENT),
  ...filingCabinet([-2.7, 0, 14], 180, ACCENT),
];

const dressing: Piece[] = [
  box('block', [-6.6, -4.4], [0, 2.8], [13.85, 14], shaped('shutter', made('paint'))),
  ...board('NO ENTRY', [-5.5, 3.25, 14], 180, [2, 0.55], 'danger'),
  box('decor', [-1.6, 1.6], [0, 3], [0, 0.15], shaped('shutter', made('paint'))),
  ...board('THE WATCH HOUSE', [0, 3.7, 0], 0, [5, 0.9]),
  ...rug([0, 0, 6], 5, 6, '#3b6478'),
  ...vendingMachine([-7, 0, 9], 90, '#e98a6b', 'OIL'),
  ...bench([-7, 0, 5.5], 90, '#d9a24e'),
  ...bench([7, 0, 6.5], -90, '#d9a24e'),
  ...noticeBoard([-7, 2.5, 5.5], 90),
  ...dial([-7, 3.6, 11.5], 90, 1, 50),
  ...[plant([-6.2, 0, 2.6]), plant([6.2, 0, 9]), plant([1.8, 0, 13.2])].flat(),
  ...lamps([-3.4, 9], [3, 4.5], [-3.4, 3]),
];

export const reception: Piece[] = [
  ...room({ z: [0, 14], accent: ACCENT, front: [HATCH], windows: [3, 7, 11] }),
  ...wayOn(14.5, 1, HATCH, ['!hall']),
  onPlane('glass', { axis: 'z', depth: [14.2, 14.25] }, HATCH, {
    name: 'hatch',
    breakable: { sets: 'hatch' },
    pane: { tint: '#b4f0ff', opacity: 0.42 },
  }),
  box('decor', HATCH.along, [0.24, 0.32], [13.9, 15.1], IRON),
  ...board('ENQUIRIES', [4.2, 3.55, 14], 180, [2.8, 0.65], 'wayOn'),
  ...tub([6.1, 0, 12]),
  ...counter,
  ...dressing,
  entryCheckpoint('reception', [0, 0, 3.5], 0, 'Reception', 'Get to the roof'),
  prompt(WIDTH, [0, 5.5], '{move} to walk, {look} to look.'),
  prompt(WIDTH, [5.5, 14], '{fire} to fire a rivet.', '!hatch'),
];
