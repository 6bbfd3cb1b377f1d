import { PALETTE } from '../../components/materials';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { tree } from '../kit/country';
import {
  barn,
  cart,
  fence,
  gateway,
  haystack,
  hedge,
  lanternPost,
  OAK,
  roundBale,
  silo,
  stringLights,
} from '../kit/farm';
import { crane, pond, windPump } from '../kit/farm-machines';
import { stand } from '../kit/frame';
import { drum } from '../kit/props';
import { board, trail } from '../kit/signage';
import { ground } from './ground';
import { FIELD } from './plan';

// All that is inside the hedge. Whatever overhangs does so by over a metre, so the drone fits wherever a stray does.

const BRICK = made('brick', '#d08a62');

function scarecrow(x: number, z: number): Piece[] {
  return stand([x, 0, z], 140, [
    box('block', around(0, 0.14), [0, 2], around(0, 0.14), OAK),
    at('decor', [0, 1.75, 0], [0.7, 0.95, 0.35], made('matte', '#7a68b8', 0.08)),
    at('decor', [0, 2.05, 0], [2.2, 0.28, 0.28], { ...made('matte', '#7a68b8', 0.08), roll: 6 }),
    at('decor', [0, 2.55, 0], [0.6, 0.6, 0.6], made('timber', undefined, 0.08)),
    ...[-0.13, 0.13].map((eye) =>
      at('decor', [eye, 2.58, 0.3], [0.09, 0.15, 0.04], made('matte', PALETTE.charcoal, 0)),
    ),
    at('decor', [0, 3.05, 0], [1.2, 0.45, 1.2], shaped('cone', made('matte', '#8c603e'))),
  ]);
}

const paddock: Piece[] = [
  ...gateway([0, 0, -0.7], 12, 'ROUND-UP'),
  ...[-11, 11].flatMap((x) => [
    ...fence([x, 0.2], [x, 24]),
    ...fence([x, 24], [x * 0.4, 24]),
    ...[1, 12.5, 24].flatMap((z) => lanternPost(x, z)),
    ...stringLights([x, 4.5, 1], [x, 4.5, 12.5]),
    ...stringLights([x, 4.5, 12.5], [x, 4.5, 24]),
    ...stringLights([x, 4.5, 24], [x * 0.36, 4.8, 24]),
  ]),
  ...gateway([0, 0, 24], 8, 'FARMYARD'),
  ...trail([0, 0.01, 21], [0, 0.01, 27]),
  ...pond([19.5, 0, 10], 11, 'lily pad'),
  ...windPump([16, 0, 20.5], 'wind pump'),
  ...every(3.17, -28.4, -12).flatMap((x, row) =>
    row % 2
      ? [box('decor', around(x, 1.1), [-0.1, 0.6], [2, 22], made('matte', '#8480d0', 0.09))]
      : every(4, 3 + row / 2, 21).map((z) =>
          at('decor', [x, 0.3, z], [0.9, 0.7, 0.9], { ...made('matte', '#e8863c', 0.09), yaw: z * 31 }),
        ),
  ),
  ...scarecrow(-15.6, 13),
  ...board('NO CLEANING', [-7.6, 0.75, 23.9], 180, [2.4, 0.55], 'light'),
];

const farmyard: Piece[] = [
  ...barn([0, 0, 42]),
  ...cart([-12, 0, 32], 60),
  ...cart([14.5, 0, 45], -20),
  ...roundBale(8, 30.5, 20),
  ...roundBale(15, 34, 80),
  ...roundBale(-15, 46, -30),
  ...roundBale(23, 33, 50),
  ...haystack([-11.5, 0, 50.5], 10, 3),
  drum([-8.2, 0, 36.6], PALETTE.machine),
  ...silo(-26.5, 40, 11),
  ...silo(-26.5, 46.5, 8.5),
  ...[-1, 1].flatMap((side) => [
    ...fence([side * 5, 54], [side * 13, 54]),
    ...fence([side * 19, 54], [side * 26, 54]),
    ...stringLights([side * 4, 4.9, 24], [side * 7, 4.3, 35.7]),
  ]),
  ...tree(26.5, 50, 9, 1),
];

/** An old aqueduct: three arches, stepped like toy bricks. */
const arches = stand([13, 0, 65], 12, [
  ...[-7.5, -2.5, 2.5, 7.5].flatMap((x) => [
    box('block', around(x, 1), [0, 3], [-0.7, 0.7], BRICK),
    box('block', around(x, 1.8), [3, 3.6], [-0.7, 0.7], BRICK),
    box('block', around(x, 3), [3.6, 4.1], [-0.7, 0.7], BRICK),
  ]),
  box('block', [-9, 9], [4.1, 5], [-0.7, 0.7], BRICK),
  box('block', [-9.2, 9.2], [5, 5.3], [-0.9, 0.9], made('paint', PALETTE.cream, 0.04)),
]);

const crops: Piece[] = [
  ...arches,
  ...crane([-17, 0, 62], 'crane'),
  ...haystack([-23, 0, 69], 40, 3),
  ...roundBale(-8, 69, 70),
  ...roundBale(23, 73, 10),
  ...gateway([0, 0, 78.7], 12, 'WATCH HOUSE'),
  ...trail([0, 0.01, 73], [0, 0.01, 77]),
];

export const field: Piece[] = [
  ...ground,
  ...hedge(FIELD, 12, 12.8),
  ...paddock,
  ...farmyard,
  ...crops,
  at('sound', [0, 3, 30], [1, 1, 1], { sound: { loop: 'birds' } }),
  // All round, since the last catch may leave the drone facing any way.
  at('emitter', [0, 2, 50], [84, 1, 84], { emitter: { effect: 'fireworks', rate: 6, when: 'won' } }),
];
