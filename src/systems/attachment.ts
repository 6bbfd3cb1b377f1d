import type { Columns, Ids } from '../components';
import { getQuaternion, getVector, setQuaternion, setVector } from '../components/field';
import { inverse, multiply, rotate, unrotate } from '../math/quaternion';
import { add, subtract } from '../math/vector';
import type { World } from '../world/world';

type Needs = Columns<'position' | 'rotation' | 'attached'>;

/** Fixes `child` to `parent` as they stand now. */
export function fasten(
  child: number,
  parent: number,
  { position, rotation, attached }: Needs,
  world: Pick<World, 'attach' | 'serialOf'>,
): void {
  const turned = getQuaternion(rotation, parent);
  world.attach(child, 'attached');
  attached.parent[child] = world.serialOf(parent);
  setVector(
    attached.offset,
    child,
    unrotate(turned, subtract(getVector(position, child), getVector(position, parent))),
  );
  setQuaternion(attached.turn, child, multiply(inverse(turned), getQuaternion(rotation, child)));
}

/** Keeps each attached entity on its parent, and removes it along with the parent. */
export function attachment(
  ids: Ids,
  { position, rotation, attached }: Needs,
  _dt: number,
  world: Pick<World, 'survivor' | 'destroy'>,
): void {
  for (const id of ids) {
    const parent = world.survivor(attached.parent[id]);
    if (parent === undefined) {
      world.destroy(id);
      continue;
    }
    const turned = getQuaternion(rotation, parent);
    setVector(position, id, add(getVector(position, parent), rotate(turned, getVector(attached.offset, id))));
    setQuaternion(rotation, id, multiply(turned, getQuaternion(attached.turn, id)));
  }
}
