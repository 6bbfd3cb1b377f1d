import earcut from 'earcut';
import { isTangled, piecesOf, signedArea2 } from './outline-pieces';

/** earcut's time is quadratic in the corners of a concave face, and cubic in those of a self-intersecting one. */
const MOST_AT_ONCE = 1000;

/** Projects the polygon along the largest component of its normal, with anticlockwise winding. */
function flatten(points: readonly number[]): number[] {
  const normal = [0, 0, 0];
  for (let at = 0; at < points.length; at += 3) {
    const next = (at + 3) % points.length;
    for (let axis = 0; axis < 3; axis++) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      normal[axis] += (points[at + u] - points[next + u]) * (points[at + v] + points[next + v]);
    }
  }
  const sizes = normal.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const [u, v] = normal[axis] < 0 ? [axis + 2, axis + 1] : [axis + 1, axis + 2];
  const flat: number[] = [];
  for (let at = 0; at < points.length; at += 3) flat.push(points[at + (u % 3)], points[at + (v % 3)]);
  return flat;
}

/** Undefined unless the triangles cover just the area of the face, which they do not if a piece crosses itself. */
function cutInPieces(flat: readonly number[], corners: readonly number[]): number[] | undefined {
  const cut = piecesOf(flat, corners).flatMap((ring) =>
    earcut(ring.flatMap((corner) => [flat[corner * 2], flat[corner * 2 + 1]])).map((at) => ring[at]),
  );
  const area = corners.reduce((sum, corner) => sum + signedArea2(flat, 0, corner, (corner + 1) % corners.length), 0);
  let covered = 0;
  for (let at = 0; at < cut.length; at += 3) covered += Math.abs(signedArea2(flat, cut[at], cut[at + 1], cut[at + 2]));
  return Math.abs(covered - area) <= area * 1e-9 ? cut : undefined;
}

function cutLarge(flat: readonly number[]): number[] {
  const corners = Array.from({ length: flat.length / 2 }, (_, corner) => corner);
  if (isTangled(flat)) return corners.slice(2).flatMap((corner) => [0, corner - 1, corner]);
  return cutInPieces(flat, corners) ?? earcut(flat);
}

/** Cuts a face of n corners, three numbers each, into n - 2 triangles that are wound as it is. */
export function triangulate(points: readonly number[]): number[] {
  const count = points.length / 3;
  if (count === 3) return [0, 1, 2];
  const flat = flatten(points);
  if (count === 4 && signedArea2(flat, 0, 1, 2) > 0 && signedArea2(flat, 0, 2, 3) > 0) return [0, 1, 2, 0, 2, 3];
  const cut = count > MOST_AT_ONCE ? cutLarge(flat) : earcut(flat);
  for (let at = 0; at < cut.length; at += 3)
    if (signedArea2(flat, cut[at], cut[at + 1], cut[at + 2]) < 0) [cut[at], cut[at + 1]] = [cut[at + 1], cut[at]];
  // earcut drops the triangles that have no area, which other tools count.
  while (cut.length < (count - 2) * 3) cut.push(0);
  return cut;
}
