import { getLength, getVector, setQuaternion, setVector, type VectorColumn } from '../../ecs/field';
import { peekQuaternion } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { fromAxisAngleInto, multiplyInto, quaternion, rotate, unitInto } from '../../math/quaternion';
import { assign, vector } from '../../math/vector';
import type { MarkedPoses } from '../../world/marked-poses';

// Reused by `turning`.
const AXIS = vector();
const TURN = quaternion();

/** Turns each entity by its spin for `dt` seconds. */
export function turning(ids: Ids, { rotation, spin }: Columns<'rotation' | 'spin'>, dt: number): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const rate = getLength(spin, id);
    const share = rate > 1e-12 ? 1 / rate : 0;
    fromAxisAngleInto(TURN, assign(AXIS, spin.x[id] * share, spin.y[id] * share, spin.z[id] * share), rate * dt);
    setQuaternion(rotation, id, unitInto(TURN, multiplyInto(TURN, TURN, peekQuaternion(rotation, id))));
  }
}

/** Turns a direction of each entity, such as a belt's, by as much as the entity has turned in this tick. */
export function turnAlong(ids: Ids, direction: VectorColumn, motion: Pick<MarkedPoses, 'hasTurned' | 'turn'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (motion.hasTurned(id)) setVector(direction, id, rotate(motion.turn(id), getVector(direction, id)));
  }
}
