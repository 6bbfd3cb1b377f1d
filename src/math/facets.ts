import { rotate } from './quaternion';
import type { Solid } from './solid';
import { triangle, type Triangle } from './triangle';
import { cos, sin } from './trig';
import { add, vector, type Vector } from './vector';

/** A cylinder's corners lie on it, so its flats are under 1% of its radius inside. */
const SIDES = 24;
const CIRCLE = Array.from({ length: SIDES }, (_, i) => [sin((360 * i) / SIDES), cos((360 * i) / SIDES)]);
const SQUARE = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

/** The closed skin over convex rings of as many points each. A ring may shrink to a point. */
export function loft(rings: readonly (readonly Vector[])[]): Triangle[] {
  const cap = (ring: readonly Vector[]): Triangle[] =>
    ring.slice(2).map((point, i) => triangle(ring[0], ring[i + 1], point));
  const sides = rings.slice(1).flatMap((ring, below) =>
    ring.flatMap((point, i) => {
      const [under, next] = [rings[below], (i + 1) % ring.length];
      return [triangle(under[i], under[next], ring[next]), triangle(under[i], ring[next], point)];
    }),
  );
  return [...cap(rings[0].toReversed()), ...sides, ...cap(rings[rings.length - 1])];
}

/** The surface of a box or a cylinder, anticlockwise from outside. */
export function facetsOf({ shape, centre, rotation, half }: Solid): Triangle[] {
  const ring = (y: number): Vector[] =>
    (shape === 'box' ? SQUARE : CIRCLE).map(([x, z]) =>
      add(centre, rotate(rotation, vector(x * half.x, y, z * half.z))),
    );
  return loft([ring(-half.y), ring(half.y)]);
}
