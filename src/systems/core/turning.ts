import { getVector, setVector, type VectorColumn } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { rotate } from '../../math/quaternion';
import { cos, sin } from '../../math/trig';
import type { MarkedPoses } from '../../world/marked-poses';

// Scalar arithmetic: quaternion objects here were a quarter of a level's allocations.

/** Turns each entity by its spin for `dt` seconds. */
// prettier-ignore
export function turning(ids: Ids, { rotation, spin }: Columns<'rotation' | 'spin'>, dt: number): void {
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index];
    const rate = Math.sqrt(spin.x[id] * spin.x[id] + spin.y[id] * spin.y[id] + spin.z[id] * spin.z[id]);
    const s = sin((rate * dt) / 2), c = cos((rate * dt) / 2);
    const turns = rate > 1e-12;
    // The step is the quaternion (i, j, k, c), and it follows the rotation so far.
    const i = turns ? spin.x[id] * (1 / rate) * s : 0;
    const j = turns ? spin.y[id] * (1 / rate) * s : 0;
    const k = turns ? spin.z[id] * (1 / rate) * s : 0;
    const x0 = rotation.x[id], y0 = rotation.y[id], z0 = rotation.z[id], w0 = rotation.w[id];
    const x = c * x0 + i * w0 + j * z0 - k * y0;
    const y = c * y0 - i * z0 + j * w0 + k * x0;
    const z = c * z0 + i * y0 - j * x0 + k * w0;
    const w = c * w0 - i * x0 - j * y0 - k * z0;
    const size = Math.sqrt(x * x + y * y + z * z + w * w);
    const isWhole = size > 0;
    rotation.x[id] = isWhole ? x / size : 0;
    rotation.y[id] = isWhole ? y / size : 0;
    rotation.z[id] = isWhole ? z / size : 0;
    rotation.w[id] = isWhole ? w / size : 1;
  }
}

/** Turns a direction of each entity, such as a belt's, by as much as the entity has turned in this tick. */
export function turnAlong(ids: Ids, direction: VectorColumn, motion: Pick<MarkedPoses, 'hasTurned' | 'turn'>): void {
  for (const id of ids)
    if (motion.hasTurned(id)) setVector(direction, id, rotate(motion.turn(id), getVector(direction, id)));
}
