import { grown, type Solid } from '../../math/solid';
import { scale, toTriple } from '../../math/vector';
import type { Part } from '../geometry/part';

/** The least that a box must measure, in metres, for what is behind it to be left out. */
const LEAST = { thickness: 0.02, width: 0.7 };

/** A view's own `look` may have holes. */
function isBlocker({ form, size, seeThrough, look }: Part): boolean {
  if (form.kind !== 'box' || form.side !== undefined || seeThrough || look) return false;
  const [thickness, width] = [...toTriple(size)].sort((a, b) => a - b);
  return thickness > LEAST.thickness && width > LEAST.width;
}

/** The boxes that nothing shows through. Each is inside its part's rounded edges, and so hides none of its near faces. */
export function blockersOf(parts: readonly Part[]): Solid[] {
  return parts
    .filter(isBlocker)
    .map(({ centre, rotation, size, round = 0 }) =>
      grown({ shape: 'box', centre, rotation, half: scale(size, 0.5) }, -round - LEAST.thickness / 2),
    );
}
