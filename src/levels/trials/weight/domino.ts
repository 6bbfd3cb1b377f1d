import { PALETTE } from '../../../components/core/materials';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, shaped, type Piece } from '../../kit/boxes';
import { CREAM } from '../../kit/props';
import { deck } from './place';

/** The cells of a 3 by 3 grid that have a pip, on each domino. */
const PIPS = ['4', '08', '048', '0268', '02468', '023568'];
const PIP = shaped('cylinder', made('paint', PALETTE.charcoal, 0));

/** A domino on a plinth, with `index` + 1 pips. It falls toward -X, about the edge whose middle is given. */
export function domino(index: number, [x, y, z]: Triple, width: number, height: number): Piece[] {
  const [name, thickness] = [`domino ${index}`, height / 10];
  const pip = (cell: number): Triple => [
    x + thickness / 2,
    y + height * (0.22 + 0.28 * Math.floor(cell / 3)),
    z + width * 0.24 * ((cell % 3) - 1),
  ];
  return [
    ...deck([x, x + thickness], around(z, width), y),
    box('crate', [x, x + thickness], [y, y + height], around(z, width), {
      ...shaped('box', CREAM),
      name,
      body: { mass: width * height },
      collider: { friction: 0.1 },
      joint: { at: [x, y, z], axis: [0, 0, 1], min: 0, max: 90 },
    }),
    ...Array.from(PIPS[index], (cell) =>
      at('decor', pip(Number(cell)), [height / 6, thickness + 0.03, height / 6], {
        ...PIP,
        roll: 90,
        parent: { name },
      }),
    ),
  ];
}
