import { addScaled, type Vector } from '../../math/vector';

/** By its centre and the two vectors from there to its edges. */
export interface Rectangle {
  centre: Vector;
  u: Vector;
  v: Vector;
}

/** Round a rectangle, as shares of `u` and `v`. */
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export function pointOn({ centre, u, v }: Rectangle, a: number, b: number): Vector {
  return addScaled(addScaled(centre, u, a), v, b);
}

export function cornersOf(rectangle: Rectangle): Vector[] {
  return CORNERS.map(([a, b]) => pointOn(rectangle, a, b));
}
