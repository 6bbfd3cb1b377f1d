import { isUnturned } from './quaternion';
import { slabsBetween, type Box, type Convex } from './slabs';
import { closestPoint, halfBounds } from './solid';
import { sortList } from './sort';
import { closestOnTriangle } from './triangle';
import { dot, scale, vector, ZERO, type Vector } from './vector';

// Two convex shapes overlap only if their shadows overlap on every one of a few directions. For a box that moves in a
// line, each direction gives the stretch of time for which they do, and they meet where all those stretches do.

export type { Box, Convex };

export function closestOn(piece: Convex, point: Vector): Vector {
  return piece.shape === 'triangle' ? closestOnTriangle(piece, point) : closestPoint(piece, point);
}

/** A way out of a solid, or into it: the normal points away from the solid. */
export interface Exit {
  normal: Vector;
  /** In metres; negative when there is a gap. */
  depth: number;
}

/** Overlaps shallower than this, in metres, are only touching. It is what lets a box slide over a seam. */
export const TOUCHING = 1e-6;

function isBeside(centre: number, half: number, delta: number, a: number, b: number, c: number): boolean {
  return (
    centre + Math.min(0, delta) - half > Math.max(a, b, c) || centre + Math.max(0, delta) + half < Math.min(a, b, c)
  );
}

/** A quick test that spares most solids the full one: true only if the bounds of the whole move miss theirs. */
function isFar({ centre, half }: Box, delta: Vector, solid: Convex): boolean {
  if (solid.shape === 'triangle') {
    const { a, b, c } = solid;
    return (
      isBeside(centre.x, half.x, delta.x, a.x, b.x, c.x) ||
      isBeside(centre.z, half.z, delta.z, a.z, b.z, c.z) ||
      isBeside(centre.y, half.y, delta.y, a.y, b.y, c.y)
    );
  }
  const bounds = isUnturned(solid.rotation) ? solid.half : halfBounds(solid);
  return (
    Math.abs(centre.x + delta.x / 2 - solid.centre.x) > half.x + bounds.x + Math.abs(delta.x) / 2 ||
    Math.abs(centre.y + delta.y / 2 - solid.centre.y) > half.y + bounds.y + Math.abs(delta.y) / 2 ||
    Math.abs(centre.z + delta.z / 2 - solid.centre.z) > half.z + bounds.z + Math.abs(delta.z) / 2
  );
}

/** Whether the box is in the solid by more than touching. */
export function penetrates(box: Box, solid: Convex): boolean {
  if (isFar(box, ZERO, solid)) return false;
  for (const slab = slabsBetween(box, solid); slab.next();) {
    if (!(slab.reach - Math.abs(slab.start) > TOUCHING)) return false;
  }
  return true;
}

/** Every way to push the box clear of the solid, shortest first. If the first has no depth, they do not overlap. */
export function exits(box: Box, solid: Convex): Exit[] {
  const ways: Exit[] = [];
  for (const slab = slabsBetween(box, solid); slab.next();) {
    const { start, reach } = slab;
    const normal = vector(slab.x, slab.y, slab.z);
    ways.push({ normal, depth: reach - start }, { normal: scale(normal, -1), depth: reach + start });
  }
  return sortList(ways, (a, b) => a.depth - b.depth);
}

/**
 * Where a box that moves by `delta` first meets a solid: the share of the move that is free, and the normal there.
 * A box that starts inside is stopped only from going deeper.
 */
export function sweep(box: Box, delta: Vector, solid: Convex): { time: number; normal: Vector } | undefined {
  if (isFar(box, delta, solid)) return undefined;
  let enter = -Infinity;
  let leave = Infinity;
  let time = -Infinity;
  let normal: Vector | undefined;
  for (const slab = slabsBetween(box, solid); slab.next();) {
    const { x, y, z, start, reach } = slab;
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
    normal = { x: x * back, y: y * back, z: z * back };
  }
  if (!normal || enter >= leave) return undefined;
  if (enter >= 0) return { time: Math.max(0, time), normal };
  const [way] = exits(box, solid);
  return dot(way.normal, delta) < -1e-12 ? { time: 0, normal: way.normal } : undefined;
}
