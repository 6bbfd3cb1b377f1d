/** A point or direction as files and reports write it. */
export type Triple = readonly [x: number, y: number, z: number];

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export const UP: Readonly<Vector> = { x: 0, y: 1, z: 0 };
export const DOWN: Readonly<Vector> = { x: 0, y: -1, z: 0 };
export const AHEAD: Readonly<Vector> = { x: 0, y: 0, z: 1 };
export const ZERO: Readonly<Vector> = { x: 0, y: 0, z: 0 };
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
  return Math.sqrt(dot(v, v));
}

export function distance(a: Vector, b: Vector): number {
  const x = a.x - b.x, y = a.y - b.y, z = a.z - b.z; // prettier-ignore
  return Math.sqrt(x * x + y * y + z * z);
}

/** The zero vector stays zero. */
export function normalize(v: Vector): Vector {
  const size = length(v);
  return size > 1e-12 ? scale(v, 1 / size) : vector();
}

export function clampLength(v: Vector, most: number): Vector {
  const size = length(v);
  return size > most ? scale(v, most / size) : v;
}

/** The projection of `v` onto the plane with the given unit normal. */
export function alongPlane(v: Vector, normal: Vector): Vector {
  return addScaled(v, normal, -dot(v, normal));
}
