import { clamp } from './scalar';
import { addScaled, cross, dot, mix, normalize, subtract, ZERO, type Vector } from './vector';

/** It is solid from both sides. Its corners may lie in a line, or coincide. */
export interface Triangle {
  shape: 'triangle';
  a: Vector;
  b: Vector;
  c: Vector;
  /** Its `faceNormal`, for a triangle that is kept to be swept against again and again. */
  normal?: Vector;
}

/** The closest points of two shapes. At distance 0 they are the same point. */
export interface Nearest {
  distance: number;
  onFirst: Vector;
  onSecond: Vector;
}

/** A triangle is degenerate, and has no normal, if the sine of its first corner is below this. */
const DEGENERATE_SINE = 1e-12;

export function triangle(a: Vector, b: Vector, c: Vector): Triangle {
  return { shape: 'triangle', a, b, c };
}

export function mapTriangle({ a, b, c }: Triangle, change: (corner: Vector) => Vector): Triangle {
  return triangle(change(a), change(b), change(c));
}

/** Toward the side from which the corners run anticlockwise. It is zero for a triangle with no area. */
export function faceNormal({ a, b, c }: Triangle): Vector {
  const ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z; // prettier-ignore
  const vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z; // prettier-ignore
  const x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx; // prettier-ignore
  const size = Math.sqrt(x * x + y * y + z * z);
  const least = DEGENERATE_SINE * Math.sqrt(ux * ux + uy * uy + uz * uz) * Math.sqrt(vx * vx + vy * vy + vz * vz);
  return size > least ? { x: x / size, y: y / size, z: z / size } : ZERO;
}

function isLeftOf(from: Vector, to: Vector, normal: Vector, point: Vector): boolean {
  return dot(cross(subtract(to, from), subtract(point, from)), normal) >= 0;
}

/** Whether a point lies over the face, seen along its normal. */
function isOver({ a, b, c }: Triangle, normal: Vector, point: Vector): boolean {
  return isLeftOf(a, b, normal, point) && isLeftOf(b, c, normal, point) && isLeftOf(c, a, normal, point);
}

/** The closest points of two segments, or `best` if that is closer. It runs in an inner loop, so it uses scalars. */
function nearerSegments(best: Nearest, p: Vector, pEnd: Vector, q: Vector, qEnd: Vector): Nearest {
  const ux = pEnd.x - p.x, uy = pEnd.y - p.y, uz = pEnd.z - p.z; // prettier-ignore
  const vx = qEnd.x - q.x, vy = qEnd.y - q.y, vz = qEnd.z - q.z; // prettier-ignore
  const ox = p.x - q.x, oy = p.y - q.y, oz = p.z - q.z; // prettier-ignore
  // The cross product stays precise for nearly parallel lines, where uu vv - uv² suffers cancellation.
  const nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx; // prettier-ignore
  const lead = (vy * oz - vz * oy) * nx + (vz * ox - vx * oz) * ny + (vx * oy - vy * ox) * nz;
  const uv = ux * vx + uy * vy + uz * vz;
  const guess = clampedRatio(lead, nx * nx + ny * ny + nz * nz);
  const t = clampedRatio(uv * guess + vx * ox + vy * oy + vz * oz, vx * vx + vy * vy + vz * vz);
  const s = clampedRatio(uv * t - ux * ox - uy * oy - uz * oz, ux * ux + uy * uy + uz * uz);
  const x = ox + ux * s - vx * t, y = oy + uy * s - vy * t, z = oz + uz * s - vz * t; // prettier-ignore
  const apart = Math.sqrt(x * x + y * y + z * z);
  return apart < best.distance ? { distance: apart, onFirst: mix(p, pEnd, s), onSecond: mix(q, qEnd, t) } : best;
}

function clampedRatio(part: number, whole: number): number {
  return whole > 0 ? clamp(part / whole, 0, 1) : 0;
}

/**
 * The closest points of a face and the corner `from`, or the point where the edge to `to` crosses the face. Returns
 * `best` if that is closer.
 */
function nearerFace(best: Nearest, face: Triangle, normal: Vector, from: Vector, to: Vector): Nearest {
  const height = dot(subtract(from, face.a), normal);
  const next = dot(subtract(to, face.a), normal);
  if (height * next < 0) {
    const point = mix(from, to, height / (height - next));
    if (isOver(face, normal, point)) return { distance: 0, onFirst: point, onSecond: point };
  }
  if (best.distance <= Math.abs(height) || !isOver(face, normal, from)) return best;
  return { distance: Math.abs(height), onFirst: addScaled(from, normal, -height), onSecond: from };
}

function nearestToFace(face: Triangle, { a, b, c }: Triangle): Nearest {
  const normal = faceNormal(face);
  let best: Nearest = { distance: Infinity, onFirst: face.a, onSecond: a };
  if (normal === ZERO) return best;
  best = nearerFace(best, face, normal, a, b);
  best = nearerFace(best, face, normal, b, c);
  return nearerFace(best, face, normal, c, a);
}

function nearerEdge(best: Nearest, from: Vector, to: Vector, { a, b, c }: Triangle): Nearest {
  return nearerSegments(nearerSegments(nearerSegments(best, from, to, a, b), from, to, b, c), from, to, c, a);
}

/** Two triangles come nearest at a corner and a face, or at two edges, unless an edge of one goes through the other. */
export function nearestBetween(first: Triangle, second: Triangle): Nearest {
  let best = nearestToFace(first, second);
  const reverse = nearestToFace(second, first);
  if (reverse.distance < best.distance) {
    best = { distance: reverse.distance, onFirst: reverse.onSecond, onSecond: reverse.onFirst };
  }
  best = nearerEdge(best, first.a, first.b, second);
  best = nearerEdge(best, first.b, first.c, second);
  return nearerEdge(best, first.c, first.a, second);
}

export function closestOnTriangle(face: Triangle, point: Vector): Vector {
  return nearestBetween(face, triangle(point, point, point)).onFirst;
}

/** A moving triangle's first contact with a static one. `point` is on the static one, and the normal points away. */
interface Approach {
  /** The fraction of the move before contact. */
  time: number;
  point: Vector;
  normal: Vector;
}

/** The distance, in metres, within which conservative advancement has converged. */
const CONVERGED = 1e-9;
const MOST_ADVANCES = 24;

/**
 * When a triangle that moves by `delta` first comes within `gap` of another, by conservative advancement: the plane
 * between their closest points separates them, so it is safe to advance to that plane and repeat. Triangles that
 * already intersect have no such plane, and give no contact. Contacts after the fraction `latest` are ignored.
 */
export function approach(
  moving: Triangle,
  delta: Vector,
  still: Triangle,
  gap: number,
  latest = 1,
): Approach | undefined {
  for (let time = 0, advances = 1; time <= latest; advances++) {
    const moved = time === 0 ? moving : mapTriangle(moving, (corner) => addScaled(corner, delta, time));
    const { distance: apart, onFirst, onSecond } = nearestBetween(moved, still);
    if (apart <= CONVERGED) return undefined;
    const normal = normalize(subtract(onFirst, onSecond));
    const closing = -dot(delta, normal);
    if (closing <= CONVERGED) return undefined;
    if (apart <= gap + CONVERGED || advances === MOST_ADVANCES) return { time, point: onSecond, normal };
    time += (apart - gap) / closing;
  }
  return undefined;
}
