import { LARGEST_NUMBER } from '../../ecs/field';
import type { Bounds } from '../../math/bounds';
import { rotate, rotateInto } from '../../math/quaternion';
import { distanceTo, halfBounds } from '../../math/solid';
import type { Box, Convex } from '../../math/sweep';
import { faceNormal, type Triangle } from '../../math/triangle';
import { addScaled, dot, UP, vector, type Vector } from '../../math/vector';
import { UNDERSIDE, type CourseContext } from './course';

// Ground is the top of whatever solid never moves. A stray stands at the height that it has under its centre.

/** A plane, by its height at some point and by how far it rises for each metre along X and Z. */
export interface Ground {
  height: number;
  slopeX: number;
  slopeZ: number;
}

/** 45 degrees, as for characters. */
export const STEEPEST = 1.0001;
/** In metres. */
export const ROUNDING = 1e-6;
const SIDEWAYS = [vector(1, 0, 0), vector(0, 0, 1)];
/** Reused by `topOf`. */
const NORMAL = vector();

type Context = Pick<CourseContext, 'solids'>;

function planeAt(point: Vector, normal: Vector, x: number, z: number): Ground | undefined {
  if (Math.abs(normal.y) < ROUNDING) return undefined;
  const slopeX = 0 - normal.x / normal.y;
  const slopeZ = 0 - normal.z / normal.y;
  return { height: point.y + slopeX * (x - point.x) + slopeZ * (z - point.z), slopeX, slopeZ };
}

/** The plane of a piece's most level top face, whether or not that face reaches the point. */
function topOf(piece: Convex, x: number, z: number): Ground | undefined {
  if (piece.shape === 'triangle') return planeAt(piece.a, piece.normal ?? faceNormal(piece), x, z);
  if (piece.shape === 'sphere') return undefined;
  let axis = UP;
  rotateInto(NORMAL, piece.rotation, UP);
  if (piece.shape === 'box' && Math.abs(NORMAL.y) < 0.75) {
    const rise = (each: Vector): number => Math.abs(rotate(piece.rotation, each).y);
    for (const other of SIDEWAYS) if (rise(other) > rise(axis)) axis = other;
    rotateInto(NORMAL, piece.rotation, axis);
  }
  return planeAt(addScaled(piece.centre, NORMAL, Math.sign(NORMAL.y) * dot(axis, piece.half)), NORMAL, x, z);
}

function isOver({ a, b, c }: Triangle, x: number, z: number): boolean {
  const i = (b.x - a.x) * (z - a.z) - (b.z - a.z) * (x - a.x);
  const j = (c.x - b.x) * (z - b.z) - (c.z - b.z) * (x - b.x);
  const k = (a.x - c.x) * (z - c.z) - (a.z - c.z) * (x - c.x);
  return Math.min(i, j, k) >= -1e-9 || Math.max(i, j, k) <= 1e-9;
}

/** The top of a piece, if that is straight above or below the point. */
function topAt(piece: Convex, x: number, z: number): Ground | undefined {
  if (piece.shape === 'triangle') return isOver(piece, x, z) ? topOf(piece, x, z) : undefined;
  const top = topOf(piece, x, z);
  return top && distanceTo(piece, vector(x, top.height, z)) < ROUNDING ? top : undefined;
}

export function isWalkable({ slopeX, slopeZ }: Ground): boolean {
  return slopeX * slopeX + slopeZ * slopeZ <= STEEPEST * STEEPEST;
}

/** A tie goes to the first. */
function higherOf(first: Ground | undefined, second: Ground): Ground {
  return first && first.height >= second.height ? first : second;
}

/** The highest top among these pieces at a point, from height `low` to `high`. */
export function groundAt(
  pieces: readonly Convex[],
  x: number,
  z: number,
  low: number,
  high: number,
): Ground | undefined {
  let best: Ground | undefined;
  for (const piece of pieces) {
    const top = topAt(piece, x, z);
    if (top && top.height >= low && top.height <= high) best = higherOf(best, top);
  }
  return best;
}

export function sceneryIn(bounds: Bounds, { solids }: Context): readonly Convex[] {
  const ids: number[] = [];
  solids.scenery(bounds.low, bounds.high, (id) => ids.push(id));
  return ids.length === 1 ? solids.pieces(ids[0], bounds) : ids.flatMap((id) => solids.pieces(id, bounds));
}

/**
 * The ground for something put at a point: the first below it, or the surface above it if the point is under a hill,
 * in a ramp, or in a block whose top is within `reach` metres.
 */
export function findGround({ x, y, z }: Vector, reach: number, { solids }: Context): Ground | undefined {
  const start = y + UNDERSIDE;
  const tops: Ground[] = [];
  let from = start;
  solids.scenery(vector(x, -LARGEST_NUMBER, z), vector(x, LARGEST_NUMBER, z), (id) => {
    const outline = solids.outline(id);
    const half = halfBounds(outline).y;
    const low = vector(x - ROUNDING, outline.centre.y - half, z - ROUNDING);
    const high = vector(x + ROUNDING, outline.centre.y + half, z + ROUNDING);
    const pieces = solids.pieces(id, { low, high });
    const above: Ground[] = [];
    for (const piece of pieces) {
      const top = topAt(piece, x, z);
      if (top) tops.push(top);
      if (top && top.height > start) above.push(top);
    }
    if (above.length === 0) return;
    const [piece] = pieces;
    if (piece.shape === 'triangle') {
      // A point is inside a mesh, or under an open one, if an odd number of layers lie over it.
      const heights = above.map(({ height }) => height).sort((a, b) => a - b);
      const layers = heights.filter((height, i) => i === 0 || height - heights[i - 1] > ROUNDING);
      if (layers.length % 2 === 1) from = Math.max(from, layers[0]);
    } else if (distanceTo(piece, vector(x, start, z)) === 0) {
      const [{ height, slopeX, slopeZ }] = above;
      if (height <= y + reach || Math.abs(slopeX) + Math.abs(slopeZ) > ROUNDING) from = Math.max(from, height);
    }
  });
  let best: Ground | undefined;
  for (const top of tops) if (top.height <= from + ROUNDING) best = higherOf(best, top);
  return best;
}

/** The part of a stray's bounding box that must be clear: all that is above the ground under its uphill corner. */
export function clearanceOf(x: number, z: number, half: Vector, { height, slopeX, slopeZ }: Ground): Box {
  const lift = Math.abs(slopeX) * half.x + Math.abs(slopeZ) * half.z;
  const underside = Math.min(UNDERSIDE, half.y) / 2;
  return {
    centre: vector(x, height + lift + half.y + underside, z),
    half: vector(half.x, half.y - underside, half.z),
  };
}

/** Whether a piece is a slope that rises from under a `clearanceOf` box, rather than an obstacle to it. */
export function isUnderfoot(piece: Convex, { centre, half }: Box): boolean {
  const top = topOf(piece, centre.x, centre.z);
  return top !== undefined && isWalkable(top) && top.height <= centre.y - half.y + ROUNDING;
}
