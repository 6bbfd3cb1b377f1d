import { vector, type Vector } from './vector';

/** An axis-aligned box, by its minimum and maximum corners. */
export interface Bounds {
  low: Vector;
  high: Vector;
}

/** The bounds of some points, grown by `margin` on every side. */
export function around(points: readonly Vector[], margin = 0): Bounds {
  const low = vector(Infinity, Infinity, Infinity);
  const high = vector(-Infinity, -Infinity, -Infinity);
  for (let i = 0; i < points.length; i++) {
    const { x, y, z } = points[i];
    low.x = Math.min(low.x, x - margin);
    low.y = Math.min(low.y, y - margin);
    low.z = Math.min(low.z, z - margin);
    high.x = Math.max(high.x, x + margin);
    high.y = Math.max(high.y, y + margin);
    high.z = Math.max(high.z, z + margin);
  }
  return { low, high };
}

/** The bounds of points in flat lists, three numbers each. */
export function aroundFlat(lists: readonly ArrayLike<number>[]): Bounds {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (const points of lists) {
    for (let axis = 0; axis < 3; axis++) {
      let least = low[axis];
      let most = high[axis];
      for (let at = axis; at < points.length; at += 3) {
        if (points[at] < least) least = points[at];
        if (points[at] > most) most = points[at];
      }
      low[axis] = least;
      high[axis] = most;
    }
  }
  return { low: vector(...low), high: vector(...high) };
}

export function boundsTouch(a: Bounds, b: Bounds): boolean {
  return (
    a.low.x <= b.high.x &&
    a.high.x >= b.low.x &&
    a.low.y <= b.high.y &&
    a.high.y >= b.low.y &&
    a.low.z <= b.high.z &&
    a.high.z >= b.low.z
  );
}
