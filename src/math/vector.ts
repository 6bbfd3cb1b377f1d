/** A point or direction as files and reports write it. */
export type Triple = readonly [x: number, y: number, z: number];

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/**
 * It starts as fractions, and before any other. V8 would lay the first vectors out for whole numbers, and then keep
 * code that has met both layouts slow.
 */
export const ZERO: Readonly<Vector> = assign(vector(0.5, 0.5, 0.5), 0, 0, 0);
export const UP: Readonly<Vector> = { x: 0, y: 1, z: 0 };
export const DOWN: Readonly<Vector> = { x: 0, y: -1, z: 0 };
export const AHEAD: Readonly<Vector> = { x: 0, y: 0, z: 1 };
export const AXES: readonly Readonly<Vector>[] = [{ x: 1, y: 0, z: 0 }, UP, AHEAD];

export function vector(x = 0, y = 0, z = 0): Vector {
  return { x, y, z };
}

/** Overwrites and returns `out`. */
export function assign(out: Vector, x: number, y: number, z: number): Vector {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function fromTriple(triple: Triple): Vector {
  return { x: triple[0], y: triple[1], z: triple[2] };
}

export function toTriple({ x, y, z }: Vector): Triple {
  return [x, y, z];
}

export function add(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function subtract(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function scale(v: Vector, factor: number): Vector {
  return { x: v.x * factor, y: v.y * factor, z: v.z * factor };
}

export function addScaled(a: Vector, b: Vector, factor: number): Vector {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + b.z * factor };
}

export function mix(a: Vector, b: Vector, t: number): Vector {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, z: a.z + (b.z - a.z) * t };
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vector, b: Vector): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

export function length(v: Vector): number {
  return Math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

export function distance(a: Vector, b: Vector): number {
  const x = a.x - b.x, y = a.y - b.y, z = a.z - b.z; // prettier-ignore
  return Math.sqrt(x * x + y * y + z * z);
}

/** The zero vector stays zero. */
export function normalize({ x, y, z }: Vector): Vector {
  const size = Math.sqrt(x * x + y * y + z * z);
  return size > 1e-12 ? { x: x * (1 / size), y: y * (1 / size), z: z * (1 / size) } : vector();
}

export function clampLength(v: Vector, most: number): Vector {
  const size = length(v);
  return size > most ? scale(v, most / size) : v;
}

/** The projection of `v` onto the plane with the given unit normal. */
export function alongPlane(v: Vector, { x, y, z }: Vector): Vector {
  const out = -(v.x * x + v.y * y + v.z * z);
  return { x: v.x + x * out, y: v.y + y * out, z: v.z + z * out };
}
