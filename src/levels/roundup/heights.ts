import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Extras, type Piece } from '../kit/boxes';
import { beam } from '../kit/farm';
import { stand } from '../kit/frame';
import { AQUEDUCT, BASKET, SILO_TOPS } from './plan';

// What the drone flies up to: the silos, the balloon and the aqueduct.

const BRICK = made('brick', '#d08a62', 0);
const CREAM = made('paint', PALETTE.cream, 0);
const ROPE = made('matte', PALETTE.charcoal, 0);

function round(look: Extras): Extras {
  return { ...look, collider: { shape: 'cylinder' } };
}

function silo([x, top, z]: Triple): Piece[] {
  return [
    at('block', [x, (top - 0.6) / 2, z], [5, top - 0.6, 5], round(CREAM)),
    at('block', [x, top - 0.3, z], [6.2, 0.6, 6.2], round(made('paint', '#4fb0a0', 0))),
  ];
}

const balloon = stand(BASKET, 0, [
  box('block', around(0, 4.6), [-0.9, 0], around(0, 4.6), made('wood', '#c8a878', 0)),
  ...[-2.2, 2.2].flatMap((x) => [-2.2, 2.2].map((z) => beam([x, 0, z], [x * 1.3, 6.2, z * 1.3], 0.1, ROPE))),
  at('decor', [0, 5.4, 0], [7.6, 3, 7.6], { ...shaped('cone', made('matte', PALETTE.cream)), roll: 180 }),
  at('decor', [0, 10.4, 0], [11, 10.5, 11], shaped('ball', made('matte', '#e8709a'))),
  at('barrier', [0, 10.4, 0], [10, 10, 10], { collider: { shape: 'cylinder' } }),
  beam([0, -0.9, 0], [6.5, -BASKET[1], -6.5], 0.1, ROPE),
]);

/** Its arches are stepped like toy bricks, and the lane runs under the middle one. */
const aqueduct = stand([0, 0, AQUEDUCT.z], 0, [
  ...every(8, -28, 28).flatMap((x) => [
    box('block', around(x, 1.2), [0, 3.6], around(0, 3.6), BRICK),
    box('block', around(x, 3.2), [3.6, 4.4], around(0, 3.6), BRICK),
  ]),
  box('block', AQUEDUCT.x, [4.4, AQUEDUCT.y - 0.1], around(0, 4.6), BRICK),
  box('block', AQUEDUCT.x, [AQUEDUCT.y - 0.1, AQUEDUCT.y], around(0, 4.6), made('marking', '#3f8fb8', 0)),
  ...[-0.75, 0.75].map((z) =>
    box('decor', AQUEDUCT.x, around(AQUEDUCT.y, 0.02), around(z, 0.08), made('marking', '#bfe4ee', 0)),
  ),
  ...[-2.45, 2.45].map((z) => box('block', AQUEDUCT.x, around(AQUEDUCT.y, 0.4), around(z, 0.3), BRICK)),
]);

export const heights: Piece[] = [...SILO_TOPS.flatMap(silo), ...balloon, ...aqueduct];
