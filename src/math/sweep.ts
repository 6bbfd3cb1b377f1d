import { isUnturned } from './quaternion';
import { separatingAxes, type Box, type Convex } from './separating-axes';
import { closestPoint, halfBounds, type Solid } from './solid';
import { sortList } from './sort';
import { closestOnTriangle, type Triangle } from './triangle';
import { addScaled, dot, scale, vector, ZERO, type Vector } from './vector';

// Separating axis tests: two convex shapes overlap only if their projections overlap on every candidate axis. For a box
// moving in a line, each axis gives an interval of time, and the shapes collide where all the intervals intersect.

export type { Box, Convex };

export function closestOn(piece: Convex, point: Vector): Vector {
  return piece.shape === 'triangle' ? closestOnTriangle(piece, point) : closestPoint(piece, point);
}

/** A direction and distance that separate a box from a solid. The normal points away from the solid. */
interface Exit {
  normal: Vector;
  /** In metres; negative when there is a gap. */
  depth: number;
}

/** Overlaps shallower than this, in metres, are only touching. It is what lets a box slide over a seam. */
export const TOUCHING = 1e-6;

/** A grazing move halves its distance to the touch with each step, and any other needs three or four. */
const MOST_STEPS = 24;

function missesBounds({ centre, half }: Box, delta: Vector, { a, b, c }: Triangle): boolean {
  return (
    centre.x + Math.min(0, delta.x) - half.x > Math.max(a.x, b.x, c.x) ||
    centre.x + Math.max(0, delta.x) + half.x < Math.min(a.x, b.x, c.x) ||
    centre.z + Math.min(0, delta.z) - half.z > Math.max(a.z, b.z, c.z) ||
    centre.z + Math.max(0, delta.z) + half.z < Math.min(a.z, b.z, c.z) ||
    centre.y + Math.min(0, delta.y) - half.y > Math.max(a.y, b.y, c.y) ||
    centre.y + Math.max(0, delta.y) + half.y < Math.min(a.y, b.y, c.y)
  );
}

/** Whether the whole move stays on one side of a triangle's plane, as when walking over it. */
function isOffPlane({ centre, half }: Box, delta: Vector, { a, b, c, normal }: Triangle): boolean {
  if (!normal) return false;
  const { x, y, z } = normal;
  const reach = Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z - TOUCHING / 2;
  const from = centre.x * x + centre.y * y + centre.z * z;
  const to = from + delta.x * x + delta.y * y + delta.z * z;
  const i = a.x * x + a.y * y + a.z * z;
  const j = b.x * x + b.y * y + b.z * z;
  const k = c.x * x + c.y * y + c.z * z;
  const isOff = Math.min(from, to) - reach > Math.max(i, j, k) || Math.max(from, to) + reach < Math.min(i, j, k);
  // A triangle with no area has no plane.
  return isOff && reach > 0;
}

/** An early rejection test: true only if the whole move misses. */
function cannotHit(box: Box, delta: Vector, solid: Convex): boolean {
  if (solid.shape === 'triangle') return missesBounds(box, delta, solid) || isOffPlane(box, delta, solid);
  const { centre, half } = box;
  const bounds = isUnturned(solid.rotation) ? solid.half : halfBounds(solid);
  return (
    Math.abs(centre.x + delta.x / 2 - solid.centre.x) > half.x + bounds.x + Math.abs(delta.x) / 2 ||
    Math.abs(centre.y + delta.y / 2 - solid.centre.y) > half.y + bounds.y + Math.abs(delta.y) / 2 ||
    Math.abs(centre.z + delta.z / 2 - solid.centre.z) > half.z + bounds.z + Math.abs(delta.z) / 2
  );
}

/** Whether the box is in the solid by more than touching. */
export function penetrates(box: Box, solid: Convex): boolean {
  if (cannotHit(box, ZERO, solid)) return false;
  for (const axis = separatingAxes(box, solid); axis.next();) {
    if (!(axis.reach - Math.abs(axis.start) > TOUCHING)) return false;
  }
  return true;
}

/** The depth of the first of `exits`, without the list. */
export function depthIn(box: Box, solid: Convex): number {
  let depth = Infinity;
  for (const axis = separatingAxes(box, solid); axis.next();)
    depth = Math.min(depth, axis.reach - Math.abs(axis.start));
  return depth;
}

/** Every way to push the box clear of the solid, shortest first. If the first has no depth, they do not overlap. */
export function exits(box: Box, solid: Convex): Exit[] {
  const ways: Exit[] = [];
  for (const axis = separatingAxes(box, solid); axis.next();) {
    const { start, reach } = axis;
    const normal = vector(axis.x, axis.y, axis.z);
    ways.push({ normal, depth: reach - start }, { normal: scale(normal, -1), depth: reach + start });
  }
  return sortList(ways, (a, b) => a.depth - b.depth);
}

/** The gap to a sphere is convex in time, so Newton's method closes on the first touch and never passes it. */
function sweepToSphere({ centre, half }: Box, delta: Vector, sphere: Solid): ReturnType<typeof sweep> {
  for (let time = 0, steps = 1; time <= 1; steps++) {
    const [{ normal, depth }] = exits({ centre: addScaled(centre, delta, time), half }, sphere);
    const closing = -dot(delta, normal);
    if (!(closing > 1e-12)) return undefined;
    if (depth > -TOUCHING || steps === MOST_STEPS) return { time, normal };
    time -= depth / closing;
  }
  return undefined;
}

/**
 * Where a box that moves by `delta` first hits a solid: the fraction of the move before the hit, and the normal. A box
 * that starts inside is stopped only from going deeper.
 */
export function sweep(box: Box, delta: Vector, solid: Convex): { time: number; normal: Vector } | undefined {
  if (cannotHit(box, delta, solid)) return undefined;
  if (solid.shape === 'sphere') return sweepToSphere(box, delta, solid);
  let enter = -Infinity;
  let leave = Infinity;
  let time = -Infinity;
  // The normal as scalars, so that a miss allocates nothing.
  let nx = 0, ny = 0, nz = 0; // prettier-ignore
  for (const axis = separatingAxes(box, solid); axis.next();) {
    const { x, y, z, start, reach } = axis;
    const step = delta.x * x + delta.y * y + delta.z * z;
    if (Math.abs(step) < 1e-12) {
      if (Math.abs(start) >= reach - TOUCHING) return undefined;
      continue;
    }
    const speed = Math.abs(step);
    const before = step > 0 ? -start : start;
    const enters = (before - reach + TOUCHING) / speed;
    leave = Math.min(leave, (before + reach - TOUCHING) / speed);
    if (enters > 1 || leave <= 0) return undefined;
    if (!(enters > enter)) continue;
    const back = -Math.sign(step);
    enter = enters;
    time = (before - reach) / speed;
    nx = x * back;
    ny = y * back;
    nz = z * back;
  }
  if (enter === -Infinity || enter >= leave) return undefined;
  if (enter >= 0) return { time: Math.max(0, time), normal: vector(nx, ny, nz) };
  const way = exits(box, solid)[0];
  return dot(way.normal, delta) < -1e-12 ? { time: 0, normal: way.normal } : undefined;
}
