import { atan2, cos, sin } from './trig';
import { AHEAD, cross, dot, length, normalize, scale, UP, vector, type Vector } from './vector';

export interface Quaternion extends Vector {
  w: number;
}

export const IDENTITY: Readonly<Quaternion> = { x: 0, y: 0, z: 0, w: 1 };
const RIGHT = vector(-1, 0, 0);

export function fromAxisAngle(unitAxis: Vector, degrees: number): Quaternion {
  const s = sin(degrees / 2);
  return { x: unitAxis.x * s, y: unitAxis.y * s, z: unitAxis.z * s, w: cos(degrees / 2) };
}

/** Turns +Z to face `yaw`, then up by `pitch`, then rolls about it. */
export function fromAngles(yaw: number, pitch = 0, roll = 0): Quaternion {
  const result = fromAxisAngle(UP, yaw);
  turnAbout(result, RIGHT, pitch);
  turnAbout(result, AHEAD, roll);
  return result;
}

/** Multiplies `q` by `fromAxisAngle(axis, degrees)` in place, to avoid allocation in code that runs every tick. */
function turnAbout(q: Quaternion, axis: Vector, degrees: number): void {
  const { x, y, z, w } = q;
  const s = sin(degrees / 2), c = cos(degrees / 2); // prettier-ignore
  const i = axis.x * s, j = axis.y * s, k = axis.z * s; // prettier-ignore
  q.x = w * i + x * c + y * k - z * j;
  q.y = w * j - x * k + y * c + z * i;
  q.z = w * k + x * j - y * i + z * c;
  q.w = w * c - x * i - y * j - z * k;
}

/** The rotation `b`, then `a`. */
export function multiply(a: Quaternion, b: Quaternion): Quaternion {
  return {
    x: a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    y: a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    z: a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    w: a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  };
}

export function isUnturned({ x, y, z }: Quaternion): boolean {
  return x === 0 && y === 0 && z === 0;
}

export function inverse({ x, y, z, w }: Quaternion): Quaternion {
  return { x: -x, y: -y, z: -z, w };
}

export function unit({ x, y, z, w }: Quaternion): Quaternion {
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return size > 0 ? { x: x / size, y: y / size, z: z / size, w: w / size } : { ...IDENTITY };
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

/** Like `rotate`, but it overwrites and returns `out`, which may be `v`. */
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
  const weight = dot(a, b) + a.w * b.w < 0 ? -t : t;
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
