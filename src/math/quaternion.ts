import { atan2, cos, sin } from './trig';
import { AHEAD, cross, dot, length, normalize, scale, UP, vector, ZERO, type Vector } from './vector';

export interface Quaternion extends Vector {
  w: number;
}

/** It starts as fractions, as `ZERO` does. */
export const IDENTITY: Readonly<Quaternion> = Object.assign({ x: 0.5, y: 0.5, z: 0.5, w: 0.5 }, ZERO, { w: 1 });
const RIGHT = vector(-1, 0, 0);
/** Reused by `fromAnglesInto`. */
const STEP = quaternion();

/** A new one, of no rotation. */
export function quaternion(): Quaternion {
  return { x: 0, y: 0, z: 0, w: 1 };
}

export function fromAxisAngle(unitAxis: Vector, degrees: number): Quaternion {
  return fromAxisAngleInto(quaternion(), unitAxis, degrees);
}

/** Turns +Z to face `yaw`, then up by `pitch`, then rolls about it. */
export function fromAngles(yaw: number, pitch = 0, roll = 0): Quaternion {
  return fromAnglesInto(quaternion(), yaw, pitch, roll);
}

/** The second rotation, then the first. */
export function multiply(a: Quaternion, b: Quaternion): Quaternion {
  return multiplyInto(quaternion(), a, b);
}

// Each function whose name ends in `Into` overwrites and returns `out`, which may be one of its other arguments.

export function fromAxisAngleInto(out: Quaternion, { x, y, z }: Vector, degrees: number): Quaternion {
  const s = sin(degrees / 2);
  out.x = x * s;
  out.y = y * s;
  out.z = z * s;
  out.w = cos(degrees / 2);
  return out;
}

export function fromAnglesInto(out: Quaternion, yaw: number, pitch = 0, roll = 0): Quaternion {
  fromAxisAngleInto(out, UP, yaw);
  multiplyInto(out, out, fromAxisAngleInto(STEP, RIGHT, pitch));
  return multiplyInto(out, out, fromAxisAngleInto(STEP, AHEAD, roll));
}

export function multiplyInto(
  out: Quaternion,
  { x, y, z, w }: Quaternion,
  { x: i, y: j, z: k, w: c }: Quaternion,
): Quaternion {
  out.x = w * i + x * c + y * k - z * j;
  out.y = w * j - x * k + y * c + z * i;
  out.z = w * k + x * j - y * i + z * c;
  out.w = w * c - x * i - y * j - z * k;
  return out;
}

export function unitInto(out: Quaternion, { x, y, z, w }: Quaternion): Quaternion {
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  if (!(size > 0)) return Object.assign(out, IDENTITY);
  out.x = x / size;
  out.y = y / size;
  out.z = z / size;
  out.w = w / size;
  return out;
}

export function isUnturned({ x, y, z }: Quaternion): boolean {
  return x === 0 && y === 0 && z === 0;
}

export function inverse({ x, y, z, w }: Quaternion): Quaternion {
  return { x: -x, y: -y, z: -z, w };
}

export function unit(q: Quaternion): Quaternion {
  return unitInto(quaternion(), q);
}

/** `sign` is 1 to rotate by `q`, or -1 to rotate by its inverse. */
function turn(q: Quaternion, sign: 1 | -1, { x: vx, y: vy, z: vz }: Vector, out: Vector): Vector {
  const x = q.x * sign, y = q.y * sign, z = q.z * sign, { w } = q; // prettier-ignore
  const tx = 2 * (y * vz - z * vy);
  const ty = 2 * (z * vx - x * vz);
  const tz = 2 * (x * vy - y * vx);
  out.x = vx + w * tx + y * tz - z * ty;
  out.y = vy + w * ty + z * tx - x * tz;
  out.z = vz + w * tz + x * ty - y * tx;
  return out;
}

export function rotate(q: Quaternion, v: Vector): Vector {
  return turn(q, 1, v, vector());
}

export function unrotate(q: Quaternion, v: Vector): Vector {
  return turn(q, -1, v, vector());
}

export function rotateInto(out: Vector, q: Quaternion, v: Vector): Vector {
  return turn(q, 1, v, out);
}

export function unrotateInto(out: Vector, q: Quaternion, v: Vector): Vector {
  return turn(q, -1, v, out);
}

/** The shortest rotation between two unit vectors. Opposites turn about any perpendicular. */
export function between(from: Vector, to: Vector): Quaternion {
  const w = 1 + dot(from, to);
  const axis = w > 1e-9 ? cross(from, to) : cross(from, Math.abs(from.z) < 0.9 ? vector(0, 0, 1) : vector(1, 0, 0));
  return unit({ x: axis.x, y: axis.y, z: axis.z, w: w > 1e-9 ? w : 0 });
}

/** Normalised linear interpolation along the shorter arc. Close to a slerp for the small steps between two ticks. */
export function blend(a: Quaternion, b: Quaternion, t: number): Quaternion {
  const weight = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -t : t;
  const rest = 1 - t;
  return unit({
    x: a.x * rest + b.x * weight,
    y: a.y * rest + b.y * weight,
    z: a.z * rest + b.z * weight,
    w: a.w * rest + b.w * weight,
  });
}

/** Turns `from` toward `to` by at most `degrees`. */
export function turnToward(from: Quaternion, to: Quaternion, degrees: number): Quaternion {
  const difference = multiply(to, inverse(from));
  if (2 * atan2(length(difference), Math.abs(difference.w)) <= degrees) return to;
  return multiply(fromAxisAngle(scale(normalize(difference), difference.w < 0 ? -1 : 1), degrees), from);
}

/** Of the six faces of a box turned by `q`, the outward normal that lies closest to `direction`. */
export function nearestFace(q: Quaternion, direction: Vector): Vector {
  const { x, y, z } = unrotate(q, direction);
  const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (Math.abs(y) === most) return rotate(q, vector(0, y < 0 ? -1 : 1, 0));
  return rotate(q, Math.abs(x) === most ? vector(Math.sign(x), 0, 0) : vector(0, 0, Math.sign(z)));
}
