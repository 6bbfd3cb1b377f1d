import { longestAxis } from '../components/core/solid';
import { between, fromAngles, type Quaternion } from '../math/quaternion';
import { fromTriple, length, normalize } from '../math/vector';
import type { Prefab } from './prefab';

/** How a placement is turned. A player's `pitch` is only its view, and a character's box never turns at all. */
export function orientationOf(values: Prefab, components: ReadonlySet<string>): Quaternion {
  const { yaw = 0, pitch = 0, roll = 0, rotation, pipe, size } = values;
  if (components.has('character')) return fromAngles(0);
  if (rotation) return { x: rotation[0], y: rotation[1], z: rotation[2], w: rotation[3] };
  const axis = fromTriple(pipe?.axis ?? [0, 0, 0]);
  if (length(axis) > 0) return between(longestAxis(fromTriple(size ?? [1, 1, 1])), normalize(axis));
  return fromAngles(yaw, components.has('player') ? 0 : pitch, roll);
}
