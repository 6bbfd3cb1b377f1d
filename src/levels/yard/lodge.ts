import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, at, box, made, shaped, type Piece } from '../kit/boxes';
import { TILES } from '../kit/country';
import { OAK } from '../kit/farm';
import { stand } from '../kit/frame';
import { BLOSSOM, flowerpot, LEAVES } from '../kit/garden';
import { IRON, rod } from '../kit/props';
import { board, stencil } from '../kit/signage';
import { COUNTS, FUSES, LODGE, on, PAD } from './plan';
import { CARETAKER } from './talk';

// Where the fuses are delivered: the caretaker, the fuse box and the drone.

const FLOOR = LODGE[1];
export const FUSE_BOX: Triple = [-2.8, FLOOR, -10.8];
const SLOTS = [
  ['GLASS', FUSES.glass],
  ['BINS', FUSES.bin],
  ['ROOF', FUSES.roof],
];

/** The face toward +Z (1) or -Z (-1). Each lamp waits inside the box, and slides out through its dark bezel. */
function face(side: number): Piece[] {
  const slots = SLOTS.flatMap(([label, flag], i) => {
    const x = side * (1 - i) * 0.62;
    return [
      rod([x, 1.45, 0.1], [x, 1.45, 0.28], 0.5, IRON),
      at('decor', [x, 1.45, 0], [0.4, 0.4, 0.4], {
        ...shaped('ball', made('glow', '#4dff9a')),
        door: { travel: [0, 0, 0.24], duration: 0.4, when: flag },
      }),
      stencil(label, [x, 0.98, 0.26], 0, [0.54, 0.2], PALETTE.charcoal),
    ];
  });
  return stand([0, 0, 0], 90 - side * 90, [...slots, ...board('FUSES', [0, 2.12, 0], 0, [1.5, 0.38], 'wayOn')]);
}

const fuseBox = stand(FUSE_BOX, 0, [
  box('block', [-1, 1], [0.7, 1.9], [-0.25, 0.25], made('paint', PALETTE.cream, 0.06)),
  ...[-1, 1].flatMap((side) => [
    ...face(side),
    box('block', around(side * 1.06, 0.16), [-0.2, 2.45], [-0.08, 0.08], OAK),
    at('decor', [0, 2.5, side * 0.26], [2.6, 0.08, 0.62], { ...TILES, pitch: -side * 26 }),
  ]),
  at('socket', [0, 1.2, 0], [3.4, 2.8, 3.2], { name: 'fuse-box', socket: { counts: COUNTS } }),
]);

const pad = stand(PAD, 0, [
  at('block', [0, 0.05, 0], [3.4, 0.3, 3.4], { ...made('paint', '#8f9498', 0), collider: { shape: 'cylinder' } }),
  at('decor', [0, 0.2, 0], [3, 0.02, 3], shaped('cylinder', made('marking', PALETTE.wayOn, 0))),
  at('decor', [0, 0.21, 0], [2.7, 0.03, 2.7], shaped('cylinder', made('paint', PALETTE.charcoal, 0))),
  at('decor', [0, 1.02, 0], [1.6, 1.6, 1.6], {
    ...shaped('empty-drone', made('paint')),
    name: 'drone',
    yaw: 140,
    collider: { shape: 'cylinder' },
    door: { travel: [0, 1, 0], duration: 2.5, when: 'all-in' },
  }),
  rod([1.2, 0.06, 1.2], [3.2, 0.06, 2], 0.1, IRON),
  at('goal', [0, 1, 0], [2.2, 2, 2.2], { name: 'pad', renderable: null, volume: { when: 'lent' } }),
  at('emitter', [0, 9, 16], [20, 1, 8], { emitter: { effect: 'fireworks', rate: 3, when: 'won' } }),
]);

export const lodge: Piece[] = [
  at('npc', [2, FLOOR + 1.05, -12], [0.9, 2.1, 0.9], {
    name: 'caretaker',
    yaw: 215,
    dialogue: { speaker: 'The Caretaker', voice: 0.65, pace: 36, radius: 4.2, sets: 'briefed', lines: CARETAKER },
  }),
  ...fuseBox,
  ...pad,
  ...flowerpot(on(4.4, -12.2), 0.7, BLOSSOM),
  ...flowerpot(on(4.9, -13), 0.5, LEAVES[1]),
];
