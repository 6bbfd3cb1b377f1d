import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { bench, plant } from '../kit/furniture';
import { CREAM, drum, GREEN, IRON, rod, wallFan } from '../kit/props';
import { COPPER, steamMain } from '../kit/security';
import { beacon, board, doorFrame } from '../kit/signage';
import { GRILLE } from '../kit/stairs';
import { onPlane, wall, type Plane } from '../kit/walls';
import { ACCENTS, entryCheckpoint, doorway, TOWER_TOP } from './plan';
import { fanRoom } from './fan-room';
import { tub } from './tub';

// The ship, behind a gate that the fan room opens.

const OUTER: Span = [-7.5, 7.5];
const PAD: Triple = [1.4, 0, 27];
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
    rod([side * 5.3, 0, 4], [side * 5.3, 5.2, 4], 0.18, IRON),
    ...beacon([side * 5, 5.2, 3.9], [0, 0.6, 0], 'roof', 40),
    { prefab: 'lamp', position: [side * 3.4, 3, 3.4], lamp: { color: '#ffcf8a', intensity: 2, range: 10 } },
  ]),
  at('goal', [0, 1.5, 0], [7, 3, 4.6], { name: 'ship', renderable: null, yaw: 155 }),
  at('barrier', [0, 1.1, 0], [1.5, 2.2, 6], { yaw: 245 }),
  at('emitter', [0, 6, -34], [36, 1, 12], { emitter: { effect: 'fireworks', rate: 3.2, when: 'won' } }),
]);

const FENCE: Plane = { axis: 'z', depth: around(36.9, 0.14) };
const GATE = doorway(5.8);

/** From the fan room to the parapet. The ship shows through its bars. */
const fence: Piece[] = [
  ...wall('barrier', FENCE, { along: [2.5, 7.1], y: [0, 9] }, [GATE], GRILLE),
  ...every(0.4, 2.8, 4.4).map((x) => onPlane('decor', FENCE, { along: around(x, 0.06), y: [0, 2.9] }, IRON)),
  box('decor', [2.5, 7.3], [2.88, 3.3], around(36.9, 0.4), IRON),
  box('decor', [2.5, 4.6], [0, 0.25], around(36.9, 0.2), IRON),
  onPlane('door', FENCE, GATE, {
    ...GRILLE,
    name: 'gate',
    renderable: null,
    cable: {},
    door: { travel: [-2.4, 0, 0], when: 'gate' },
  }),
  ...every(0.45, 4.9, 6.7).map((x) =>
    box('decor', around(x, 0.09), [0, 2.8], around(36.78, 0.09), { ...CREAM, parent: { name: 'gate' } }),
  ),
  ...doorFrame({ axis: 'z', depth: around(36.9, 0.36) }, GATE),
  ...board('DEPARTURES', [4.9, 3.6, 37.1], 0, [3.6, 0.7], 'wayOn'),
  { prefab: 'lamp', position: [5, 2.4, 39.4], lamp: { color: '#ffc266', intensity: 1.5, range: 7 } },
];

const dressing: Piece[] = [
  ...bench([-3, 0, 54], 180, '#d9a24e'),
  ...[plant([-5, 0, 53.2]), plant([-1, 0, 53.2])].flat(),
  drum([-6.3, 0, 53.1], PALETTE.machine),
  ...[20, 24].flatMap((z) => [
    box('block', [-6.8, -4.6], [0, 3], around(z, 3.2), GREEN),
    ...wallFan([-4.6, 1.5, z], 90),
  ]),
  ...steamMain(
    [
      [-5.6, 1, 25.6],
      [-5.6, 1, 36.7],
    ],
    0.6,
    COPPER,
  ),
  ...[-1, 1].flatMap((x) =>
    [-1, 1].map((z) => rod([x * 1.5 + 4.8, 0, z * 1.5 + 14], [x * 1.1 + 4.8, 3.2, z * 1.1 + 14], 0.2, IRON)),
  ),
  at('decor', [4.8, 4.8, 14], [3.8, 3.4, 3.8], shaped('drum', made('paint', ACCENTS[1]))),
  at('decor', [4.8, 7.1, 14], [4.2, 1.2, 4.2], shaped('cone', IRON)),
  rod([-6, 0, 16], [-6, 9, 16], 0.14, IRON),
  at('decor', [-6, 9.1, 16], [0.4, 0.4, 0.4], shaped('ball', made('glow', PALETTE.danger))),
  { prefab: 'lamp', position: [3.5, 2.6, 50], lamp: { color: '#ffd39a', intensity: 1.4, range: 9 } },
  at('sound', [0, 2, 42], [14, 4, 24], { sound: { loop: 'night' } }),
];

export const roof: Piece[] = [
  ...deck,
  ...pad,
  ...fence,
  ...fanRoom,
  ...tub([2.6, 0, 53]),
  ...dressing,
  entryCheckpoint('roof', [TOWER_TOP, 0, 52.8], -148, 'The Roof', 'Board the ship'),
];
