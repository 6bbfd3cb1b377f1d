import { rangeOf } from '../../formats/models/measure';
import { during, type Task } from '../../math/task';
import { addScaled, cross, dot, length, scale, subtract, vector, type Vector } from '../../math/vector';

/** Points are compared on a grid of this many steps, where every test of a side is exact, so no hull can fold over. */
const STEPS = 1 << 16;
/** A flat model's hull is this thick, in metres, or this share of its length if that is more. */
const THINNEST = { metres: 0.01, share: 1 / 4000 };

/** Once this many faces have been made, a point less than this many steps outside is left there. */
const FINE = { faces: 10_000, steps: 16 };

interface Face {
  corners: readonly [number, number, number];
  normal: Vector;
  /** The points that are above it and no earlier face. */
  above: number[];
  gone: boolean;
}

/** Drops most repeats, since a mesh has each corner about six times. */
function* distinct(coordinates: ArrayLike<number>): Task<Vector[]> {
  const points: Vector[] = [];
  const latest = new Map<number, Vector>();
  for (let at = 0; at < coordinates.length; at += 3) {
    const [x, y, z] = [coordinates[at], coordinates[at + 1], coordinates[at + 2]];
    const key = x + y * Math.SQRT2 + z * Math.PI;
    const known = latest.get(key);
    if (known?.x !== x || known.y !== y || known.z !== z) latest.set(key, points[points.push(vector(x, y, z)) - 1]);
    if (at % 30_000 === 0) yield at / coordinates.length;
  }
  return points;
}

function furthest(points: readonly Vector[], measure: (point: Vector) => number): number {
  let [best, most] = [0, -Infinity];
  for (const [i, point] of points.entries()) {
    const value = measure(point);
    if (value > most) [best, most] = [i, value];
  }
  return best;
}

/** Four points that span a large tetrahedron, and the normal of the first three. */
function spanOf(points: readonly Vector[]): { corners: number[]; normal: Vector; height: number; reach: number } {
  const a = furthest(points, (point) => length(subtract(point, points[0])));
  const from = (point: Vector): Vector => subtract(point, points[a]);
  const b = furthest(points, (point) => length(from(point)));
  const c = furthest(points, (point) => length(cross(from(points[b]), from(point))));
  const normal = cross(from(points[b]), from(points[c]));
  const d = furthest(points, (point) => Math.abs(dot(normal, from(point))));
  return { corners: [a, b, c, d], normal, height: dot(normal, from(points[d])), reach: length(from(points[b])) };
}

function thickened(points: Vector[]): Vector[] {
  const { normal, height, reach } = spanOf(points);
  const thickness = Math.max(THINNEST.metres, reach * THINNEST.share);
  const size = length(normal);
  if (size === 0 || Math.abs(height) / size > Math.min(thickness, reach / 100) / 2) return points;
  const across = scale(normal, thickness / size);
  return points.flatMap((point) => [addScaled(point, across, 0.5), addScaled(point, across, -0.5)]);
}

function onGrid(points: readonly Vector[]): Vector[] {
  const { low, high } = rangeOf([points.flatMap(({ x, y, z }) => [x, y, z])]);
  const step = (value: number, axis: number): number =>
    Math.round(((value - low[axis]) / (high[axis] - low[axis] || 1)) * STEPS);
  return points.map(({ x, y, z }) => vector(step(x, 0), step(y, 1), step(z, 2)));
}

/** Quickhull. Gives the triangles, wound outward, round points of three numbers each; none if they lie on one line. */
export function* convexHull(coordinates: ArrayLike<number>): Task<Float32Array> {
  const points = thickened(yield* during(0, 0.3, distinct(coordinates)));
  yield 0.3;
  const grid = onGrid(points);
  const span = spanOf(grid);
  if (span.height === 0) return new Float32Array();

  const faces: Face[] = [];
  const byEdge = new Map<number, Face>();
  const heightOver = ({ normal, corners }: Face, point: number): number =>
    dot(normal, subtract(grid[point], grid[corners[0]]));
  const addFace = (a: number, b: number, c: number): Face => {
    const normal = cross(subtract(grid[b], grid[a]), subtract(grid[c], grid[a]));
    const face: Face = { corners: [a, b, c], normal, above: [], gone: false };
    for (const [from, to] of edgesOf(face)) byEdge.set(from * grid.length + to, face);
    faces.push(face);
    return face;
  };
  const share = (loose: Iterable<number>, among: readonly Face[]): void => {
    for (const point of loose) among.find((face) => heightOver(face, point) > 0)?.above.push(point);
  };

  const [a, first, second, d] = span.corners;
  const [b, c] = span.height > 0 ? [second, first] : [first, second];
  share(grid.keys(), [addFace(a, b, c), addFace(b, a, d), addFace(c, b, d), addFace(a, c, d)]);
  // An array's loop also visits what is added along the way.
  for (const [done, face] of faces.entries()) {
    if (face.gone || face.above.length === 0) continue;
    const peak = face.above.reduce((best, point) => (heightOver(face, point) > heightOver(face, best) ? point : best));
    if (faces.length > FINE.faces && heightOver(face, peak) < FINE.steps * length(face.normal)) continue;
    const [lit, rim]: [Face[], (readonly [number, number])[]] = [[face], []];
    face.gone = true;
    for (const each of lit) {
      for (const [from, to] of edgesOf(each)) {
        const beyond = byEdge.get(to * grid.length + from);
        if (!beyond || beyond.gone) continue;
        beyond.gone = heightOver(beyond, peak) > 0;
        if (beyond.gone) lit.push(beyond);
        else rim.push([from, to]);
      }
    }
    share(
      lit.flatMap(({ above }) => above.splice(0)),
      rim.map(([from, to]) => addFace(from, to, peak)),
    );
    yield 0.3 + (0.7 * done) / (faces.length + FINE.faces);
  }
  const kept = faces.flatMap(({ gone, corners }) => (gone ? [] : corners));
  return Float32Array.from(kept.flatMap((corner) => [points[corner].x, points[corner].y, points[corner].z]));
}

function edgesOf({ corners }: Face): (readonly [number, number])[] {
  return corners.map((corner, i) => [corner, corners[(i + 1) % 3]] as const);
}
