import { LARGEST_NUMBER } from '../../ecs/field';
import type { Bounds } from '../../math/bounds';
import { rotate } from '../../math/quaternion';
import { distanceTo, halfBounds } from '../../math/solid';
import type { Box, Convex } from '../../math/sweep';
import { faceNormal, type Triangle } from '../../math/triangle';
import { addScaled, scale, UP, vector, type Vector } from '../../math/vector';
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
const AXES = [UP, vector(1, 0, 0), vector(0, 0, 1)];

type Context = Pick<CourseContext, 'solids'>;

function planeAt(point: Vector, normal: Vector, x: number, z: number): Ground | undefined {
  if (Math.abs(normal.y) < ROUNDING) return undefined;
  const [slopeX, slopeZ] = [0 - normal.x / normal.y, 0 - normal.z / normal.y];
  return { height: point.y + slopeX * (x - point.x) + slopeZ * (z - point.z), slopeX, slopeZ };
}

/** The plane of a piece's most level top face, whether or not that face reaches the point. */
function topOf(piece: Convex, x: number, z: number): Ground | undefined {
  if (piece.shape === 'triangle') return planeAt(piece.a, piece.normal ?? faceNormal(piece), x, z);
  if (piece.shape === 'sphere') return undefined;
  let [normal, depth] = [rotate(piece.rotation, UP), piece.half.y];
  for (const axis of piece.shape === 'box' && Math.abs(normal.y) < 0.75 ? AXES : []) {
    const turned = rotate(piece.rotation, axis);
    if (Math.abs(turned.y) > Math.abs(normal.y))
      [normal, depth] = [turned, axis.x * piece.half.x + axis.y * piece.half.y + axis.z * piece.half.z];
  }
  return planeAt(addScaled(piece.centre, scale(normal, Math.sign(normal.y)), depth), normal, x, z);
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
    if (top && top.height >= low && top.height <= high && !(best && best.height >= top.height)) best = top;
  }
  return best;
}

export function sceneryIn(bounds: Bounds, { solids }: Context): Convex[] {
  const ids: number[] = [];
  solids.scenery(bounds.low, bounds.high, (id) => ids.push(id));
  return ids.length === 1 ? [...solids.pieces(ids[0], bounds)] : ids.flatMap((id) => solids.pieces(id, bounds));
}

/**
 * The ground for something put at a point: the first below it, or the surface above it if the point is under a hill,
 * in a ramp, or in a block whose top is within `reach` metres.
 */
export function findGround({ x, y, z }: Vector, reach: number, { solids }: Context): Ground | undefined {
  const start = y + UNDERSIDE;
  const column: Convex[] = [];
  let from = start;
  solids.scenery(vector(x, -LARGEST_NUMBER, z), vector(x, LARGEST_NUMBER, z), (id) => {
    const outline = solids.outline(id);
    const [middle, half] = [outline.centre.y, halfBounds(outline).y];
    const [low, high] = [-1, 1].map((side) => vector(x + side * ROUNDING, middle + side * half, z + side * ROUNDING));
    const pieces = solids.pieces(id, { low, high });
    for (const piece of pieces) column.push(piece);
    const above = pieces.flatMap((piece) => topAt(piece, x, z) ?? []).filter(({ height }) => height > start);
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
  return groundAt(column, x, z, -Infinity, from + ROUNDING);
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
