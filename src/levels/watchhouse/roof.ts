import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { GREEN, IRON, rod, wallFan } from '../kit/props';
import { COPPER, steamMain } from '../kit/security';
import { beacon, trail } from '../kit/signage';
import { GRILLE } from '../kit/stairs';
import { wall } from '../kit/walls';
import { ACCENTS, entryCheckpoint, doorway, hint, TOWER_TOP } from './plan';
import { tub } from './tub';

// The walk to the ship.

const OUTER: Span = [-7.5, 7.5];
const PAD: Triple = [0, 0, 33];
const BRICK = made('brick', '#b5705a', 0);
const COPING = made('paint', PALETTE.cream, 0.04);

const deck: Piece[] = [
  box('block', OUTER, [-0.5, 0], [-0.5, 54.5], made('concrete', '#8f96a8', 0)),
  ...[-7.3, 7.3].flatMap((x) => [
    box('block', around(x, 0.4), [0, 0.7], [-0.5, 54], BRICK),
    box('decor', around(x, 0.56), [0.7, 0.84], [-0.5, 54], COPING),
    box('barrier', around(x, 0.4), [0.7, 9], [-0.5, 54], GRILLE),
  ]),
  box('block', OUTER, [0, 0.84], [-0.5, 0], BRICK),
  box('barrier', OUTER, [0.84, 9], [-0.5, 0], GRILLE),
  // The outer leaf of the tower's wall, which a room supplies on the floors below.
  ...wall('block', { axis: 'z', depth: [54, 54.5] }, { along: OUTER, y: [0, 5.5] }, [doorway(TOWER_TOP)], BRICK),
];

const pad: Piece[] = stand(PAD, 0, [
  rod([0, 0, 0], [0, 0.03, 0], 10, made('marking', PALETTE.wayOn, 0)),
  rod([0, 0, 0], [0, 0.05, 0], 9.4, made('paint', '#39424f', 0)),
  ...every(30, 15, 345).map((angle) =>
    at('decor', [5.3 * sin(angle), 0.08, 5.3 * cos(angle)], [0.26, 0.16, 0.26], made('glow', PALETTE.wayOn, 0)),
  ),
  at('decor', [0, 1.4, 0], [3.6, 1.8, 7.2], { ...shaped('ship', made('paint')), yaw: 245 }),
  ...[-1, 1].flatMap((side): Piece[] => [
    rod([side * 6.4, 0, 4], [side * 6.4, 5.2, 4], 0.18, IRON),
    ...beacon([side * 6.1, 5.2, 3.9], [0, 0.6, 0], 'roof', 40),
    { prefab: 'lamp', position: [side * 3.4, 3, 3.4], lamp: { color: '#ffcf8a', intensity: 2, range: 10 } },
  ]),
  at('goal', [0, 1.5, 0], [7, 3, 4.6], { name: 'ship', renderable: null, yaw: 155 }),
  at('barrier', [0, 1.1, 0], [1.5, 2.2, 6], { yaw: 245 }),
  at('emitter', [0, 6, -34], [36, 1, 12], { emitter: { effect: 'fireworks', rate: 3.2, when: 'won' } }),
]);

const dressing: Piece[] = [
  ...[45, 49].flatMap((z) => [
    box('block', [-6.8, -4.6], [0, 3], around(z, 3.2), GREEN),
    ...wallFan([-4.6, 1.5, z], 90),
  ]),
  ...steamMain(
    [
      [-5.6, 1, 43.4],
      [-5.6, 1, 40.6],
      [-5.6, 0, 40.6],
    ],
    0.6,
    COPPER,
  ),
  ...[-1, 1].flatMap((x) =>
    [-1, 1].map((z) => rod([x * 1.5 + 4.8, 0, z * 1.5 + 20], [x * 1.1 + 4.8, 3.2, z * 1.1 + 20], 0.2, IRON)),
  ),
  at('decor', [4.8, 4.8, 20], [3.8, 3.4, 3.8], shaped('drum', made('paint', ACCENTS[1]))),
  at('decor', [4.8, 7.1, 20], [4.2, 1.2, 4.2], shaped('cone', IRON)),
  rod([-6, 0, 22], [-6, 9, 22], 0.14, IRON),
  at('decor', [-6, 9.1, 22], [0.4, 0.4, 0.4], shaped('ball', made('glow', PALETTE.danger))),
  { prefab: 'lamp', position: [3.5, 2.6, 50], lamp: { color: '#ffd39a', intensity: 1.4, range: 9 } },
  at('sound', [0, 2, 42], [14, 4, 24], { sound: { loop: 'night' } }),
];

export const roof: Piece[] = [
  ...deck,
  ...pad,
  ...trail([5, 0, 51], [1.8, 0, 40]),
  ...tub([2.6, 0, 53]),
  ...dressing,
  entryCheckpoint('roof', [TOWER_TOP, 0, 52.8], -165, 'The Roof', 'Board the ship'),
  hint([-7, 7], [44, 54], 'Somebody left the keys in.'),
];
