import type { Columns, Ids } from '../../ecs/registry';
import { setVector } from '../../ecs/field';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import { nearestFace } from '../../math/quaternion';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { addScaled, alongPlane, clampLength, cross, dot, scale, subtract, add } from '../../math/vector';
import type { World } from '../../world/world';
import { clings } from './grip';

// The cube slides rather than tumbles, because tumbling makes climbs unpredictable. Its lean is only visual.
/** Turning speed for each radian of tilt, in 1/s. */
const RIGHTING_RATE = 12;
/** In degrees a second, each second. */
const MAX_ANGULAR_ACCELERATION = 120 / RADIANS_PER_DEGREE;
/** The damping of its spin about the normal, in 1/s. */
const SPIN_DAMPING = 12;
/** The cosine of the tilt within which a resting cube lies flat. */
const FLAT = 0.999;

/** Turns each cube's nearest face flat onto the ground, or onto the metal it holds. */
export function attitude(
  ids: Ids,
  { rotation, spin, footing, magnet, drive }: Columns<'rotation' | 'spin' | 'footing' | 'magnet' | 'drive'>,
  dt: number,
  world: Pick<World, 'has'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const normal = peekVector(clings(id, { magnet }, world) ? magnet.normal : footing.normal, id);
    const face = nearestFace(peekQuaternion(rotation, id), normal);
    if (drive.resting[id] && dot(face, normal) > FLAT) continue;
    const current = peekVector(spin, id);
    const wanted = scale(cross(face, normal), RIGHTING_RATE / RADIANS_PER_DEGREE);
    const righted = add(
      current,
      clampLength(subtract(wanted, alongPlane(current, normal)), MAX_ANGULAR_ACCELERATION * dt),
    );
    setVector(spin, id, addScaled(righted, normal, -dot(current, normal) * Math.min(1, SPIN_DAMPING * dt)));
  }
}
