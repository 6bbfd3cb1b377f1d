import { rotate, type Quaternion } from './quaternion';
import { closestPoint, halfBounds, type Solid } from './solid';
import { closestOnTriangle, faceNormal, type Triangle } from './triangle';
import { cos, sin } from './trig';
import { add, cross, dot, length, normalize, scale, subtract, vector, ZERO, type Vector } from './vector';

// Two convex shapes overlap only if their shadows overlap on every one of a few directions. For a box that moves in a
// line, each direction gives the stretch of time for which they do, and they meet where all those stretches do.

/** A box that is square to the world. */
export interface Box {
  centre: Vector;
  half: Vector;
}

/** Whatever a box can be swept against. */
export type Convex = Solid | Triangle;

export function closestOn(piece: Convex, point: Vector): Vector {
  return piece.shape === 'triangle' ? closestOnTriangle(piece, point) : closestPoint(piece, point);
}

/** A direction that could part a box and a solid: how far apart their middles are along it, and how far when they just touch. */
interface Slab {
  axis: Vector;
  start: number;
  reach: number;
}

/** A way out of a solid, or into it: the normal points away from the solid. */
export interface Exit {
  normal: Vector;
  /** In metres; negative when there is a gap. */
  depth: number;
}

/** Overlaps shallower than this, in metres, are only touching. It is what lets a box slide over a seam. */
export const TOUCHING = 1e-6;

const WORLD_AXES: readonly Vector[] = [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)];
/** With 12 directions round a cylinder, a box stops less than 1% of its radius early. */
const SPOKES: readonly Vector[] = Array.from({ length: 12 }, (_, i) => vector(cos(i * 15), 0, sin(i * 15)));

function isUnturned({ x, y, z }: Quaternion): boolean {
  return x === 0 && y === 0 && z === 0;
}

function shadowOf(half: Vector, axis: Vector): number {
  return Math.abs(axis.x) * half.x + Math.abs(axis.y) * half.y + Math.abs(axis.z) * half.z;
}

function units(directions: readonly Vector[]): Vector[] {
  return directions.filter((raw) => length(raw) >= 1e-6).map((raw) => scale(raw, 1 / length(raw)));
}

function triangleSlabs({ centre, half }: Box, face: Triangle): Slab[] {
  const [a, b, c] = [face.a, face.b, face.c].map((corner) => subtract(centre, corner));
  const edges = [subtract(a, b), subtract(b, c), subtract(c, a)].map(normalize);
  const crossings = edges.flatMap((edge) => WORLD_AXES.map((axis) => cross(axis, edge)));
  return units([faceNormal(face), ...WORLD_AXES, ...crossings]).map((axis) => {
    const least = Math.min(dot(a, axis), dot(b, axis), dot(c, axis));
    const most = Math.max(dot(a, axis), dot(b, axis), dot(c, axis));
    return { axis, start: (least + most) / 2, reach: shadowOf(half, axis) + (most - least) / 2 };
  });
}

function slabs(box: Box, solid: Convex): Slab[] {
  if (solid.shape === 'triangle') return triangleSlabs(box, solid);
  const { half } = box;
  const offset = subtract(box.centre, solid.centre);
  if (solid.shape === 'box' && isUnturned(solid.rotation)) {
    const sum = add(half, solid.half);
    return WORLD_AXES.map((axis) => ({ axis, start: dot(offset, axis), reach: dot(sum, axis) }));
  }
  const [x, y, z] = WORLD_AXES.map((axis) => rotate(solid.rotation, axis));
  const isBox = solid.shape === 'box';
  const spokes = isBox ? [x, z] : SPOKES.map((spoke) => rotate(solid.rotation, spoke));
  // A cylinder's rim runs along every spoke somewhere, unless it stands square, when the spokes already cover it.
  const isSquare = Math.max(Math.abs(y.x), Math.abs(y.y), Math.abs(y.z)) > 1 - 1e-12;
  const edges = isBox || !isSquare ? [y, ...spokes] : [y];
  const crossings = edges.flatMap((edge) => WORLD_AXES.map((axis) => cross(axis, edge)));
  return units([...WORLD_AXES, y, ...spokes, ...crossings]).map((axis) => {
    const [a, b, c] = [dot(axis, x), dot(axis, y), dot(axis, z)];
    const sideways = isBox
      ? Math.abs(a) * solid.half.x + Math.abs(c) * solid.half.z
      : Math.sqrt(a * a + c * c) * solid.half.x;
    return { axis, start: dot(offset, axis), reach: shadowOf(half, axis) + sideways + Math.abs(b) * solid.half.y };
  });
}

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
  return slabs(box, solid).every(({ start, reach }) => reach - Math.abs(start) > TOUCHING);
}

/** Every way to push the box clear of the solid, shortest first. If the first has no depth, they do not overlap. */
export function exits(box: Box, solid: Convex): Exit[] {
  return slabs(box, solid)
    .flatMap(({ axis, start, reach }) => [
      { normal: axis, depth: reach - start },
      { normal: scale(axis, -1), depth: reach + start },
    ])
    .sort((a, b) => a.depth - b.depth);
}

/**
 * Where a box that moves by `delta` first meets a solid: the share of the move that is free, and the normal there.
 * A box that starts inside is stopped only from going deeper.
 */
export function sweep(box: Box, delta: Vector, solid: Convex): { time: number; normal: Vector } | undefined {
  if (isFar(box, delta, solid)) return undefined;
  let [enter, leave, time] = [-Infinity, Infinity, -Infinity];
  let normal: Vector | undefined;
  for (const { axis, start, reach } of slabs(box, solid)) {
    const step = dot(delta, axis);
    if (Math.abs(step) < 1e-12) {
      if (Math.abs(start) >= reach - TOUCHING) return undefined;
      continue;
    }
    const speed = Math.abs(step);
    const before = step > 0 ? -start : start;
    const enters = (before - reach + TOUCHING) / speed;
    leave = Math.min(leave, (before + reach - TOUCHING) / speed);
    if (enters > enter) [enter, time, normal] = [enters, (before - reach) / speed, scale(axis, -Math.sign(step))];
  }
  if (!normal || enter >= leave || enter > 1 || leave <= 0) return undefined;
  if (enter >= 0) return { time: Math.max(0, time), normal };
  const [way] = exits(box, solid);
  return dot(way.normal, delta) < -1e-12 ? { time: 0, normal: way.normal } : undefined;
}
