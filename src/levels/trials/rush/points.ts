// Finding one point of a course from others.
import { yawOf } from '../../../math/heading';
import { fromAngles, rotate } from '../../../math/quaternion';
import { fromTriple, mix, subtract, toTriple, type Triple } from '../../../math/vector';

export const ORIGIN: Triple = [0, 0, 0];

export function moved([x, y, z]: Triple, [dx, dy, dz]: Triple): Triple {
  return [x + dx, y + dy, z + dz];
}

export function ahead(point: Triple, metres: number): Triple {
  return moved(point, [0, 0, metres]);
}

/** The point at an `offset` in the axes of something that stands at `origin` and faces `yaw`. */
export function offsetFrom(origin: Triple, yaw: number, offset: Triple): Triple {
  return moved(origin, toTriple(rotate(fromAngles(yaw), fromTriple(offset))));
}

/** The point that is this share of the way between two others. */
export function between(from: Triple, to: Triple, share: number): Triple {
  return toTriple(mix(fromTriple(from), fromTriple(to), share));
}

export function heading(from: Triple, to: Triple): number {
  return yawOf(subtract(fromTriple(to), fromTriple(from)));
}

/** The point that is level with `from`, and some metres nearer to `to`. */
export function nearer(from: Triple, to: Triple, metres: number): Triple {
  return offsetFrom(from, heading(from, to), [0, 0, metres]);
}
