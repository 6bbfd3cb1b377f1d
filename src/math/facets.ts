import { between, IDENTITY, rotate, unrotate } from './quaternion';
import { clamp } from './scalar';
import type { Solid } from './solid';
import { triangle, type Triangle } from './triangle';
import { atan2, cos, sin } from './trig';
import { add, length, normalize, subtract, UP, vector, type Vector } from './vector';

/** A cylinder becomes a circumscribed prism, with enough sides to keep its corners within this many metres of it. */
const TOLERANCE = 0.002;
const [FEWEST_SIDES, MOST_SIDES] = [12, 240];
/** The same for a sphere, which takes the square of as many triangles. Past a radius of 4 m it is 0.5% of that. */
const SPHERE_TOLERANCE = 0.02;
const [FEWEST_RINGS, MOST_RINGS] = [6, 24];
const SQUARE = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

/** The closed surface through convex rings that have the same number of points. A ring may shrink to a point. */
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

/** A polygon that circumscribes the unit circle, with the middle of a side at `yaw`. */
function polygon(sides: number, yaw: number): number[][] {
  const reach = 1 / cos(180 / sides);
  return Array.from({ length: sides }, (_, i) => {
    const angle = yaw + (360 * (i + 0.5)) / sides;
    return [reach * sin(angle), reach * cos(angle)];
  });
}

/** Rings from pole to pole, whose faces lie just outside the sphere. The face at one pole looks at `viewer`. */
function sphereFacets(centre: Vector, radius: number, viewer: Vector): Triangle[] {
  const toViewer = subtract(viewer, centre);
  const turn = length(toViewer) > 0 ? between(UP, normalize(toViewer)) : IDENTITY;
  const rings = clamp(Math.ceil((Math.PI / 2) * Math.sqrt(radius / SPHERE_TOLERANCE)) + 1, FEWEST_RINGS, MOST_RINGS);
  const reach = radius / cos(90 / rings);
  const outline = polygon(2 * rings, 0);
  return loft(
    Array.from({ length: rings }, (_, i) => {
      const angle = (180 * (i + 0.5)) / rings;
      const [across, up] = [reach * sin(angle), -reach * cos(angle)];
      return outline.map(([x, z]) => add(centre, rotate(turn, vector(x * across, up, z * across))));
    }),
  );
}

/** The surface of a solid, anticlockwise from outside. One side of a round one directly faces `viewer`. */
export function facetsOf({ shape, centre, rotation, half }: Solid, viewer = centre): Triangle[] {
  if (shape === 'sphere') return sphereFacets(centre, half.x, viewer);
  const seen = unrotate(rotation, subtract(viewer, centre));
  const sides = clamp(4 * Math.ceil((Math.PI / 4) * Math.sqrt(half.x / (2 * TOLERANCE))), FEWEST_SIDES, MOST_SIDES);
  const outline = shape === 'box' ? SQUARE : polygon(sides, atan2(seen.x, seen.z));
  const ring = (y: number): Vector[] =>
    outline.map(([x, z]) => add(centre, rotate(rotation, vector(x * half.x, y, z * half.z))));
  return loft([ring(-half.y), ring(half.y)]);
}
