import type { Triple } from '../../math/vector';
import type { Piece } from '../kit/boxes';
import { FUSES, REACHED } from './plan';

/** An errand's fuse, which starts at `first`. Once the hard part is done, a restart leaves it at `handy`. */
export function fuse(errand: keyof typeof FUSES, first: Triple, handy: Triple): Piece[] {
  return [first, handy].map((position) => ({
    prefab: 'fuse',
    name: `${errand}-fuse`,
    position,
    variant: { when: position === handy ? REACHED[errand] : `!${REACHED[errand]}` },
    keepsake: { sets: FUSES[errand] },
  }));
}
