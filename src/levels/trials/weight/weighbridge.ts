import { PALETTE } from '../../../components/core/materials';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, shaped, type Piece } from '../../kit/boxes';
import { IRON } from '../../kit/props';
import { stencil } from '../../kit/signage';
import { plate } from '../parts';
import { ORANGE } from './parts';

const PAN: Triple = [6.5, 0.1, 1.3];
/** Metres between marks. */
const MARK = 0.55;

/**
 * A long plate, and a pointer that climbs a post by one mark for every `step` kg on it. Each mark has an unseen plate of
 * its own, which sets a flag such as `30 kg`. The mark `enough` is picked out.
 */
export function weighbridge(pan: Triple, step: number, enough: number): Piece[] {
  const [x, z] = [pan[0], pan[2] + 1.3];
  const height = (mark: number): number => 0.9 + mark * MARK;
  const marks = every(1, 1, 6);
  return [
    box('decor', around(x, 0.9), [0, height(6.7)], around(z, 0.16), IRON),
    ...marks.flatMap((mark) => [
      plate(`${mark * step} kg`, pan, mark * step, {
        size: PAN,
        ...ORANGE,
        ...(mark !== enough && { renderable: null, cable: null }),
      }),
      stencil(
        `${mark * step}`,
        [x, height(mark), z - 0.09],
        180,
        [0.7, 0.36],
        mark === enough ? PALETTE.wayOn : PALETTE.cream,
      ),
      at('door', [x + 0.8, height(0), z], [0.5, 0.6, 0.5], {
        name: `pointer ${mark}`,
        collider: null,
        door: { when: `${mark * step} kg`, travel: [0, MARK, 0], duration: 0.25 },
        renderable: null,
        ...(mark > 1 && { parent: { name: `pointer ${mark - 1}` } }),
      }),
    ]),
    at('decor', [x + 0.8, height(0), z], [0.6, 0.9, 0.6], {
      ...shaped('cone', ORANGE),
      roll: 90,
      slight: {},
      parent: { name: 'pointer 6' },
    }),
  ];
}
