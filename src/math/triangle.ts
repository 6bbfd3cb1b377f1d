import { clamp } from './scalar';
import { addScaled, cross, distance, dot, length, normalize, subtract, ZERO, type Vector } from './vector';

/** It is solid from both sides. Its corners may lie in a line, or coincide. */
export interface Triangle {
  shape: 'triangle';
  a: Vector;
  b: Vector;
  c: Vector;
}

/** Where two things come nearest. At distance 0 both points are one that they share. */
export interface Nearest {
  distance: number;
  onFirst: Vector;
  onSecond: Vector;
}

/** A triangle is a sliver with no face once the sine of a corner is below this. */
const SLIVER = 1e-12;

export function triangle(a: Vector, b: Vector, c: Vector): Triangle {
  return { shape: 'triangle', a, b, c };
}

export function mapTriangle({ a, b, c }: Triangle, change: (corner: Vector) => Vector): Triangle {
  return triangle(change(a), change(b), change(c));
}

/** Toward the side from which the corners run anticlockwise. It is zero for a triangle with no area. */
export function faceNormal({ a, b, c }: Triangle): Vector {
  const [u, v] = [subtract(b, a), subtract(c, a)];
  const normal = cross(u, v);
  const size = length(normal);
  return size > SLIVER * length(u) * length(v) ? { x: normal.x / size, y: normal.y / size, z: normal.z / size } : ZERO;
}

/** Whether a point lies over the face, seen along its normal. */
function isOver({ a, b, c }: Triangle, normal: Vector, point: Vector): boolean {
  const side = (from: Vector, to: Vector): number => dot(cross(subtract(to, from), subtract(point, from)), normal);
  return side(a, b) >= 0 && side(b, c) >= 0 && side(c, a) >= 0;
}

function nearestOfSegments(p: Vector, pEnd: Vector, q: Vector, qEnd: Vector): Nearest {
  const [u, v, offset] = [subtract(pEnd, p), subtract(qEnd, q), subtract(p, q)];
  const [uu, vv, uv, uo, vo] = [dot(u, u), dot(v, v), dot(u, v), dot(u, offset), dot(v, offset)];
  // The cross product keeps its digits for lines that are nearly parallel, where uu vv - uv² loses them.
  const across = cross(u, v);
  const skew = dot(across, across);
  const guess = skew > 0 ? clamp(dot(cross(v, offset), across) / skew, 0, 1) : 0;
  const t = vv > 0 ? clamp((uv * guess + vo) / vv, 0, 1) : 0;
  const s = uu > 0 ? clamp((uv * t - uo) / uu, 0, 1) : 0;
  const [onFirst, onSecond] = [addScaled(p, u, s), addScaled(q, v, t)];
  return { distance: distance(onFirst, onSecond), onFirst, onSecond };
}

/** The nearest that a corner of `other` comes to the inside of a face, or where an edge of it goes through. */
function nearestToFace(face: Triangle, other: Triangle): Nearest | undefined {
  const normal = faceNormal(face);
  if (dot(normal, normal) === 0) return undefined;
  const corners = [other.a, other.b, other.c];
  const heights = corners.map((corner) => dot(subtract(corner, face.a), normal));
  let best: Nearest | undefined;
  for (let i = 0; i < 3; i++) {
    const [corner, height, next] = [corners[i], heights[i], heights[(i + 1) % 3]];
    if (height * next < 0) {
      const point = addScaled(corner, subtract(corners[(i + 1) % 3], corner), height / (height - next));
      if (isOver(face, normal, point)) return { distance: 0, onFirst: point, onSecond: point };
    }
    if ((best && best.distance <= Math.abs(height)) || !isOver(face, normal, corner)) continue;
    best = { distance: Math.abs(height), onFirst: addScaled(corner, normal, -height), onSecond: corner };
  }
  return best;
}

/** Two triangles come nearest at a corner and a face, or at two edges, unless an edge of one goes through the other. */
export function nearestBetween(first: Triangle, second: Triangle): Nearest {
  let best = nearestToFace(first, second);
  const reverse = nearestToFace(second, first);
  if (reverse && (!best || reverse.distance < best.distance)) {
    best = { distance: reverse.distance, onFirst: reverse.onSecond, onSecond: reverse.onFirst };
  }
  const [p, q] = [first, second].map(({ a, b, c }) => [a, b, c]);
  best ??= nearestOfSegments(p[0], p[1], q[0], q[1]);
  for (let i = 0; i < 3 && best.distance > 0; i++) {
    for (let j = 0; j < 3; j++) {
      const edges = nearestOfSegments(p[i], p[(i + 1) % 3], q[j], q[(j + 1) % 3]);
      if (edges.distance < best.distance) best = edges;
    }
  }
  return best;
}

/** How a moving triangle comes up to a still one. The normal points from the still one, and `point` lies on it. */
export interface Approach {
  /** The share of the move that is free. */
  time: number;
  point: Vector;
  normal: Vector;
}

/** In metres: how near to `gap` counts as there. */
const ARRIVED = 1e-9;
const MOST_ADVANCES = 24;

/**
 * When a triangle that moves by `delta` first comes within `gap` of another. The plane between their nearest points
 * parts them, so it is safe to advance as far as that plane and look again, and what does not close on it never meets.
 * Triangles that already cross have no such plane, and pass.
 */
export function approach(moving: Triangle, delta: Vector, still: Triangle, gap: number): Approach | undefined {
  for (let time = 0, advances = 1; time <= 1; advances++) {
    const moved = time === 0 ? moving : mapTriangle(moving, (corner) => addScaled(corner, delta, time));
    const { distance: apart, onFirst, onSecond } = nearestBetween(moved, still);
    if (apart <= ARRIVED) return undefined;
    const normal = normalize(subtract(onFirst, onSecond));
    const closing = -dot(delta, normal);
    if (closing <= ARRIVED) return undefined;
    if (apart <= gap + ARRIVED || advances === MOST_ADVANCES) return { time, point: onSecond, normal };
    time += (apart - gap) / closing;
  }
  return undefined;
}
