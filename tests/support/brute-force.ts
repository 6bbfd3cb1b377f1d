import type { ComponentValues } from '../../src/ecs/registry';
import { IDENTITY } from '../../src/math/quaternion';
import { closestPoint, distanceTo, rayDistance, type Solid } from '../../src/math/solid';
import { type Box, type Convex } from '../../src/math/sweep';
import { addScaled, distance, normalize, scale, subtract, toTriple, vector, type Vector } from '../../src/math/vector';

/**
 * Whether a box, grown by `margin` on every side, shares a point with a solid. It hunts for one by going back and forth
 * between their closest points, with momentum, and so has nothing in common with the separating directions of `sweep`.
 */
export function sharesPoint({ centre, half }: Box, solid: Solid, margin: number): boolean {
  const box: Solid = { shape: 'box', centre, half: addScaled(half, vector(1, 1, 1), margin), rotation: IDENTITY };
  let [last, next] = [centre, centre];
  for (let round = 0; round < 2000; round++) {
    const inSolid = closestPoint(solid, next);
    const inBox = closestPoint(box, inSolid);
    if (distance(inBox, inSolid) < 1e-7) return true;
    // If the box lies wholly beyond the plane that touches the solid there, the hunt is over.
    const away = subtract(inBox, closestPoint(solid, inBox));
    const nearest = closestPoint(
      box,
      addScaled(centre, vector(Math.sign(away.x), Math.sign(away.y), Math.sign(away.z)), -1e3),
    );
    const lead = subtract(nearest, closestPoint(solid, inBox));
    if (lead.x * away.x + lead.y * away.y + lead.z * away.z > 1e-12) return false;
    [last, next] = [inBox, addScaled(inBox, subtract(inBox, last), round / (round + 3))];
  }
  return false;
}

/** How far a ray goes before it touches a solid, by steps that are each as long as the gap. */
export function march(solid: Solid, origin: Vector, way: Vector, far: number): number {
  for (let gone = 0; gone <= far;) {
    const gap = distanceTo(solid, addScaled(origin, way, gone));
    if (gap < 1e-10) return gone;
    gone += gap;
  }
  return Infinity;
}

/** The components of an entity that has this solid for its collider. */
export function valuesOf({ shape, centre, rotation: { x, y, z, w }, half }: Solid): ComponentValues {
  return { position: toTriple(centre), rotation: [x, y, z, w], size: toTriple(scale(half, 2)), collider: { shape } };
}

/** Which side of the plane through `a`, `b` and `c` the point `d` is on, by signed volume. */
export function side(a: Vector, b: Vector, c: Vector, d: Vector): number {
  // Written out, since the ship's tests ask tens of millions of times.
  const ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z; // prettier-ignore
  const vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z; // prettier-ignore
  const volume =
    (uy * vz - uz * vy) * (d.x - a.x) + (uz * vx - ux * vz) * (d.y - a.y) + (ux * vy - uy * vx) * (d.z - a.z);
  return Math.abs(volume) < 1e-12 ? 0 : Math.sign(volume);
}

export function pierces(from: Vector, to: Vector, piece: Convex): boolean {
  if (piece.shape !== 'triangle') return rayDistance(piece, from, normalize(subtract(to, from))) <= distance(from, to);
  const { a, b, c } = piece;
  if (side(a, b, c, from) * side(a, b, c, to) >= 0) return false;
  const turns = [side(from, to, a, b), side(from, to, b, c), side(from, to, c, a)];
  return !(turns.includes(1) && turns.includes(-1));
}
