import type { Bounds } from './bounds';
import { isUnturned, rotate, rotateInto, unrotateInto, type Quaternion } from './quaternion';
import { clamp } from './scalar';
import { add, assign, AXES, clampLength, distance, normalize, subtract, vector, type Vector } from './vector';

/** A box, a sphere, or a capped cylinder that stands along its own Y. A radius is `half.x`. */
export interface Solid {
  shape: 'box' | 'cylinder' | 'sphere';
  centre: Vector;
  rotation: Quaternion;
  half: Vector;
}

// These tests run many times in a tick, so their working is done in two vectors, which none of them returns.
const LOCAL = vector();
const SPARE = vector();

/** Valid until the next call. */
function toLocal({ centre, rotation }: Solid, point: Vector): Vector {
  assign(LOCAL, point.x - centre.x, point.y - centre.y, point.z - centre.z);
  return unrotateInto(LOCAL, rotation, LOCAL);
}

function clampInside({ shape, half }: Solid, local: Vector): Vector {
  if (shape === 'sphere') return clampLength(local, half.x);
  const { x, y, z } = local;
  const height = clamp(y, -half.y, half.y);
  if (shape === 'box') return assign(SPARE, clamp(x, -half.x, half.x), height, clamp(z, -half.z, half.z));
  const shrink = half.x / Math.max(half.x, Math.sqrt(x * x + z * z));
  return assign(SPARE, x * shrink, height, z * shrink);
}

/** A point inside the solid is its own closest point. */
export function closestPoint(solid: Solid, point: Vector): Vector {
  return add(solid.centre, rotateInto(SPARE, solid.rotation, clampInside(solid, toLocal(solid, point))));
}

/** 0 inside the solid. */
export function distanceTo(solid: Solid, point: Vector): number {
  const local = toLocal(solid, point);
  return distance(local, clampInside(solid, local));
}

/** The largest signed distance from a point to the planes of the faces of a solid's box. Negative inside. */
export function beyond(solid: Solid, point: Vector): number {
  const { x, y, z } = toLocal(solid, point);
  const { half } = solid;
  return Math.max(Math.abs(x) - half.x, Math.abs(y) - half.y, Math.abs(z) - half.z);
}

/** The box round a solid, with `margin` more on every side. A negative one shrinks it, to a point at most. */
export function grown({ centre, rotation, half }: Solid, margin: number): Solid {
  const wider = vector(Math.max(0, half.x + margin), Math.max(0, half.y + margin), Math.max(0, half.z + margin));
  return { shape: 'box', centre, rotation, half: wider };
}

/** The half extents of the axis-aligned bounds of the solid's oriented box. */
export function halfBounds({ rotation, half }: Pick<Solid, 'rotation' | 'half'>): Vector {
  if (isUnturned(rotation)) return vector(half.x, half.y, half.z);
  const bounds = vector();
  addExtent(bounds, rotation, assign(SPARE, half.x, 0, 0));
  addExtent(bounds, rotation, assign(SPARE, 0, half.y, 0));
  addExtent(bounds, rotation, assign(SPARE, 0, 0, half.z));
  return bounds;
}

function addExtent(bounds: Vector, rotation: Quaternion, side: Vector): void {
  const { x, y, z } = rotateInto(SPARE, rotation, side);
  bounds.x += Math.abs(x);
  bounds.y += Math.abs(y);
  bounds.z += Math.abs(z);
}

interface Span {
  enter: number;
  leave: number;
}

function clipToSlab(span: Span, start: number, step: number, half: number): void {
  if (step === 0) {
    if (Math.abs(start) > half) span.leave = -1;
    return;
  }
  const a = (-half - start) / step;
  const b = (half - start) / step;
  span.enter = Math.max(span.enter, Math.min(a, b));
  span.leave = Math.min(span.leave, Math.max(a, b));
}

/** Solves |start + t step|² = radius². `height` is 1 for a sphere, or 0 to solve in the XZ plane for a cylinder. */
function clipToRadius(span: Span, start: Vector, step: Vector, radius: number, height: 0 | 1): void {
  const a = step.x * step.x + step.z * step.z + step.y * step.y * height;
  const b = start.x * step.x + start.z * step.z + start.y * step.y * height;
  const c = start.x * start.x + start.z * start.z + start.y * start.y * height - radius * radius;
  const discriminant = b * b - a * c;
  if (a < 1e-18 ? c > 0 : discriminant < 0) {
    span.leave = -1;
  } else if (a >= 1e-18) {
    span.enter = Math.max(span.enter, (-b - Math.sqrt(discriminant)) / a);
    span.leave = Math.min(span.leave, (-b + Math.sqrt(discriminant)) / a);
  }
}

/**
 * How far a ray along a unit direction goes before it enters the solid: 0 from inside, Infinity for a miss.
 * `margin` grows the solid on every side, which keeps a ball of that radius clear of it.
 */
export function rayDistance(solid: Solid, origin: Vector, unitDirection: Vector, margin = 0): number {
  const start = toLocal(solid, origin);
  const step = unrotateInto(SPARE, solid.rotation, unitDirection);
  const span: Span = { enter: 0, leave: Infinity };
  clipToSlab(span, start.y, step.y, solid.half.y + margin);
  if (solid.shape !== 'box') {
    clipToRadius(span, start, step, solid.half.x + margin, solid.shape === 'sphere' ? 1 : 0);
  } else {
    clipToSlab(span, start.x, step.x, solid.half.x + margin);
    clipToSlab(span, start.z, step.z, solid.half.z + margin);
  }
  return span.enter <= span.leave ? span.enter : Infinity;
}

function overlapsAlongFaces(a: Solid, b: Solid): boolean {
  const { x, y, z } = toLocal(a, b.centre);
  for (let i = 0; i < AXES.length; i++) {
    const inB = unrotateInto(SPARE, b.rotation, rotateInto(SPARE, a.rotation, AXES[i]));
    const reach = Math.abs(inB.x) * b.half.x + Math.abs(inB.y) * b.half.y + Math.abs(inB.z) * b.half.z;
    const apart = i === 0 ? Math.abs(x) - a.half.x : i === 1 ? Math.abs(y) - a.half.y : Math.abs(z) - a.half.z;
    if (!(apart - reach < 0)) return false;
  }
  return true;
}

/**
 * Whether two solids' boxes overlap, by the six face directions. Exact when they share an up axis;
 * two tumbling boxes that pass edge to edge may count as touching a little early.
 */
export function boxesOverlap(a: Solid, b: Solid): boolean {
  return overlapsAlongFaces(a, b) && overlapsAlongFaces(b, a);
}

/** Whether a solid overlaps a box. A cylinder counts as the box round it. */
export function overlapsBox(solid: Solid, box: Solid): boolean {
  return solid.shape === 'sphere' ? distanceTo(box, solid.centre) < solid.half.x : boxesOverlap(box, solid);
}

/** The outward normal of each face that a point on the surface lies on: two on an edge, three at a corner. */
export function normalsAt(solid: Solid, point: Vector): Vector[] {
  if (solid.shape === 'sphere') return [normalize(subtract(point, solid.centre))];
  const { x, y, z } = toLocal(solid, point);
  const radius = Math.sqrt(x * x + z * z);
  const sides: (readonly [outside: number, normal: Vector])[] =
    solid.shape === 'cylinder'
      ? [[radius - solid.half.x, radius > 0 ? vector(x / radius, 0, z / radius) : vector(1, 0, 0)]]
      : [
          [Math.abs(x) - solid.half.x, vector(x < 0 ? -1 : 1, 0, 0)],
          [Math.abs(z) - solid.half.z, vector(0, 0, z < 0 ? -1 : 1)],
        ];
  sides.push([Math.abs(y) - solid.half.y, vector(0, y < 0 ? -1 : 1, 0)]);
  const nearest = Math.max(...sides.map(([outside]) => outside));
  return sides.filter(([outside]) => outside >= nearest - 1e-9).map(([, normal]) => rotate(solid.rotation, normal));
}

export function boundsOf(solid: Solid): Bounds {
  const half = halfBounds(solid);
  return { low: subtract(solid.centre, half), high: add(solid.centre, half) };
}
