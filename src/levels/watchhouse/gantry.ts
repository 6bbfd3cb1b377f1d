import { PALETTE } from '../../components/core/materials';
import { around, box, made, type Piece, type Span } from '../kit/boxes';
import { IRON, railing } from '../kit/props';
import { GRILLE } from '../kit/stairs';
import { DOCK, HEIGHT, WIDTH } from './plan';

// The two halves of a crate puzzle: a beam with crates on it, and a catwalk that is too high to jump to.

const BEAM = 3.1;

/** A beam across the room, narrow enough that one shot tips a crate off. There is a spare. */
export function gantry(z: number, name: string): Piece[] {
  return [
    box('block', WIDTH, [BEAM - 0.16, BEAM], around(z, 0.4), made('paint', PALETTE.cream, 0.03)),
    ...[-5, 5].map((x) => box('decor', around(x, 0.12), [BEAM, HEIGHT], around(z, 0.12), IRON)),
    { prefab: 'crate', name, position: [0, BEAM + 0.5, z] },
    { prefab: 'crate', position: [-2.6, BEAM + 0.5, z] },
    ...[-1.6, 1.6].map((side): Piece => ({
      prefab: 'lamp',
      position: [-1, 3.6, z + side],
      lamp: { color: '#ffcf8a', intensity: 1.3, range: 4.5 },
    })),
  ];
}

/** A catwalk on a solid base, from wall to wall. Its railing has a gap at x = 0, on the side that faces `heading`. */
export function catwalk(z: Span, heading: 1 | -1, accent: string): Piece[] {
  const edge = z[heading > 0 ? 1 : 0];
  const rail = edge - heading * 0.1;
  return [
    box('block', WIDTH, [0, DOCK - 0.2], z, made('brick', accent, 0)),
    box('block', WIDTH, [DOCK - 0.2, DOCK], z, made('tread', undefined, 0)),
    ...[-1, 1].flatMap((side) =>
      railing(
        [
          [side * 1.7, DOCK, rail],
          [side * 6.9, DOCK, rail],
        ],
        GRILLE,
      ),
    ),
    {
      prefab: 'lamp',
      position: [0, 2.2, edge + heading * 1.5],
      lamp: { color: '#ffc266', intensity: 1.3, range: 5.5 },
    },
  ];
}
