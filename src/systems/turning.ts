import type { Columns, Ids } from '../components';
import { getQuaternion, getVector, setQuaternion } from '../components/field';
import { fromAxisAngle, multiply, unit } from '../math/quaternion';
import { length, normalize } from '../math/vector';

/** Turns each entity by its spin for `dt` seconds. */
export function turning(ids: Ids, { rotation, spin }: Columns<'rotation' | 'spin'>, dt: number): void {
  for (const id of ids) {
    const rate = getVector(spin, id);
    const step = fromAxisAngle(normalize(rate), length(rate) * dt);
    setQuaternion(rotation, id, unit(multiply(step, getQuaternion(rotation, id))));
  }
}
