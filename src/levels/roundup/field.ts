import { PALETTE } from '../../components/core/materials';
import { around, at, box, made, shaped, type Piece } from '../kit/boxes';
import { textured } from '../kit/country';
import { cart, fence, gateway, haystack, hedge, lanternPost, OAK, roundBale, stringLights } from '../kit/farm';
import { pond, windPump } from '../kit/farm-machines';
import { stand } from '../kit/frame';
import { drum } from '../kit/props';
import { board, trail } from '../kit/signage';
import { buildings } from './buildings';
import { ground } from './ground';
import { heights } from './heights';
import { maze } from './maze';
import { FIELD } from './plan';

// All that is inside the hedge. Whatever overhangs does so by over a metre, so the drone fits wherever a stray does.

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
  ]),
  ...gateway([0, 0, 24], 8, 'FARMYARD'),
  ...trail([0, 0.01, 21], [0, 0.01, 27]),
  ...board('BACK TO THE WORKS', [0, 4.85, -0.42], 0, [5.6, 0.95], 'danger'),
  ...pond([19.5, 0, 10], 11, 'lily pad'),
  ...windPump([16, 0, 20.5], 'wind pump'),
  ...scarecrow(-23.4, 1.6),
  ...board('NO CLEANING', [-7.6, 0.75, 23.9], 180, [2.4, 0.55], 'light'),
];

const farmyard: Piece[] = [
  ...cart([-12, 0, 32], 60),
  ...cart([12.5, 0, 46], -20),
  ...roundBale(8, 30.5, 20),
  ...roundBale(-15, 46, -30),
  ...roundBale(26, 26.5, 50),
  ...haystack([-11.5, 0, 50.5], 10, 3),
  drum([-8.2, 0, 36.6], PALETTE.machine),
];

const crops: Piece[] = [
  ...maze,
  ...haystack([13, 0, 66], 40, 3),
  ...roundBale(23, 73, 10),
  ...gateway([0, 0, 78.7], 12, 'TO TOWN'),
  ...trail([0, 0.01, 73], [0, 0.01, 77]),
];

export const field: Piece[] = [
  ...ground,
  ...textured('turf', hedge(FIELD, 20, 12.8)),
  ...paddock,
  ...farmyard,
  ...crops,
  ...buildings,
  ...heights,
  at('sound', [0, 3, 30], [1, 1, 1], { sound: { loop: 'birds' } }),
  // All round, since the last catch may leave the drone facing any way.
  at('emitter', [0, 2, 96], [60, 1, 60], { emitter: { effect: 'fireworks', rate: 6, when: 'won' } }),
];
