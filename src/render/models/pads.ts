import type { Vector } from '../../math/vector';
import { cuboid, type Part } from '../geometry/part';
import { IRON } from './forms';

/** How far a pad's top stands above its frame, in metres. A stock pad that is half sunk in a floor still shows both. */
export const SINK = 0.04;
/** A box taller than this, in metres, is a volume with a thin pad at its bottom. */
const THICKEST = 0.5;
const THIN = 0.1;

/** A pad that lies on a floor: the heights of its `top` and of its frame's `deck`, and the width of that frame's `rim`. */
export function padOf({ x, y, z }: Vector): { top: number; deck: number; rim: number; frame: Part } {
  const thickness = y > THICKEST ? THIN : Math.max(y, SINK + 0.02);
  const top = thickness - y / 2;
  const deck = top - SINK;
  const frame = cuboid([0, (deck - y / 2) / 2, 0], [x, deck + y / 2, z], { ...IRON, round: 0.02 });
  return { top, deck, rim: Math.min(0.3, 0.11 * Math.min(x, z)), frame };
}
