import type { Columns, Ids } from '../../ecs/registry';
import { getQuaternion, getVector, setVector } from '../../ecs/field';
import { nearestFace } from '../../math/quaternion';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { addScaled, alongPlane, clampLength, cross, dot, scale, subtract, add } from '../../math/vector';
import type { World } from '../../world/world';
import { clings } from './grip';

// The cube slides rather than tumbles: real tumbling makes climbs a matter of luck, so its lean is only drawn.
/** Turning speed for each radian of tilt, in 1/s. */
const RIGHTING = 12;
/** In degrees a second, each second. */
const MOST_TORQUE = 120 / RADIANS_PER_DEGREE;
/** The share of its twirl about the normal that the cube loses, in 1/s. */
const TWIRL_DAMPING = 12;

/** Turns each cube's nearest face flat onto the ground, or onto the metal it holds. */
export function attitude(
  ids: Ids,
  { rotation, spin, footing, magnet }: Columns<'rotation' | 'spin' | 'footing' | 'magnet'>,
  dt: number,
  world: Pick<World, 'has'>,
): void {
  for (const id of ids) {
    const normal = getVector(clings(id, { magnet }, world) ? magnet.normal : footing.normal, id);
    const face = nearestFace(getQuaternion(rotation, id), normal);
    const current = getVector(spin, id);
    const wanted = scale(cross(face, normal), RIGHTING / RADIANS_PER_DEGREE);
    const righted = add(current, clampLength(subtract(wanted, alongPlane(current, normal)), MOST_TORQUE * dt));
    setVector(spin, id, addScaled(righted, normal, -dot(current, normal) * Math.min(1, TWIRL_DAMPING * dt)));
  }
}
