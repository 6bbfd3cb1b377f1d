export type Way = 'up' | 'down' | 'left' | 'right';
export type ScreenRectangle = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** How much a pixel to the side counts against a box, next to a pixel ahead. */
const ASIDE = 2;
const OFF_CENTRE = 0.01;
/** Pixels by which neighbours may overlap, as when one is lifted under the pointer. */
const OVERLAP = 6;

/** A box as seen going one way: where it starts and ends ahead, and across. */
function along(
  { left, right, top, bottom }: ScreenRectangle,
  way: Way,
): [near: number, far: number, low: number, high: number] {
  if (way === 'down') return [top, bottom, left, right];
  if (way === 'up') return [-bottom, -top, left, right];
  return way === 'right' ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

/** The index of the box that lies next in a direction, or -1. One that is in line beats a nearer one that is not. */
export function nearestToward(from: ScreenRectangle, boxes: readonly ScreenRectangle[], way: Way): number {
  const [, end, low, high] = along(from, way);
  const costs = boxes.map((box) => {
    const [near, , otherLow, otherHigh] = along(box, way);
    if (near < end - OVERLAP) return Infinity;
    const aside = Math.max(0, otherLow - high, low - otherHigh);
    // Going up or down, the next row is wanted however its controls are set out.
    const weight = way === 'up' || way === 'down' ? 1 / ASIDE ** 3 : ASIDE;
    return near - end + weight * aside + OFF_CENTRE * Math.abs(otherLow + otherHigh - low - high);
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}
