import earcut from 'earcut';

/** The polygon as seen along the axis that it faces most, running anticlockwise. */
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

/** Positive where three corners run anticlockwise. */
function turn(flat: readonly number[], a: number, b: number, c: number): number {
  const [x, y] = [flat[a * 2], flat[a * 2 + 1]];
  return (flat[b * 2] - x) * (flat[c * 2 + 1] - y) - (flat[b * 2 + 1] - y) * (flat[c * 2] - x);
}

/** Cuts a face of n corners, three numbers each, into n - 2 triangles that are wound as it is. */
export function triangulate(points: readonly number[]): number[] {
  const count = points.length / 3;
  if (count === 3) return [0, 1, 2];
  const flat = flatten(points);
  if (count === 4 && turn(flat, 0, 1, 2) > 0 && turn(flat, 0, 2, 3) > 0) return [0, 1, 2, 0, 2, 3];
  const cut = earcut(flat);
  for (let at = 0; at < cut.length; at += 3)
    if (turn(flat, cut[at], cut[at + 1], cut[at + 2]) < 0) [cut[at], cut[at + 1]] = [cut[at + 1], cut[at]];
  // earcut drops the triangles that have no area, which other tools count.
  while (cut.length < (count - 2) * 3) cut.push(0);
  return cut;
}
