import type { Vector } from '../vector';
import type { Boxes } from './hierarchy';

/** A ray, by the inverse of its direction, against boxes grown by `pad` on every side. */
export interface Ray {
  origin: Vector;
  inverse: Vector;
  pad: number;
}

/**
 * The distance at which a ray enters the box at `at`, or NaN if not within `far`. A ray in the plane of a face counts
 * as inside.
 */
export function entry(boxes: Boxes, at: number, { origin, inverse, pad }: Ray, far: number): number {
  let enter = 0;
  let leave = far;
  for (let axis = 0; axis < 3; axis++) {
    const start = axis === 0 ? origin.x : axis === 1 ? origin.y : origin.z;
    const rate = axis === 0 ? inverse.x : axis === 1 ? inverse.y : inverse.z;
    const low = (boxes[at + axis] - pad - start) * rate;
    const high = (boxes[at + axis + 3] + pad - start) * rate;
    if ((rate < 0 ? high : low) > enter) enter = rate < 0 ? high : low;
    if ((rate < 0 ? low : high) < leave) leave = rate < 0 ? low : high;
  }
  return enter <= leave ? enter : NaN;
}

export function overlaps(boxes: Boxes, at: number, low: Vector, high: Vector): boolean {
  return (
    boxes[at] <= high.x &&
    boxes[at + 3] >= low.x &&
    boxes[at + 2] <= high.z &&
    boxes[at + 5] >= low.z &&
    boxes[at + 1] <= high.y &&
    boxes[at + 4] >= low.y
  );
}

/** Half the surface of the box at `at`. The chance that a ray meets a box is in proportion to this. */
export function halfArea(boxes: Float32Array, at: number): number {
  const x = boxes[at + 3] - boxes[at];
  const y = boxes[at + 4] - boxes[at + 1];
  const z = boxes[at + 5] - boxes[at + 2];
  return x * y + y * z + z * x;
}
