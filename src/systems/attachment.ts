import type { Columns, Ids } from '../components';
import { getQuaternion, getVector, setQuaternion, setVector } from '../components/field';
import { inverse, multiply, rotate, unrotate } from '../math/quaternion';
import { add, subtract } from '../math/vector';
import type { World } from '../world/world';
import { movement } from './movement';
import { turning } from './turning';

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

/** Fastens each placement that names a parent, once, as the level starts. */
export function parenting(
  ids: Ids,
  columns: Needs & Columns<'parent'>,
  _dt: number,
  world: Pick<World, 'attach' | 'serialOf' | 'named'>,
): void {
  for (const id of ids) {
    const parent = columns.attached.parent[id] === 0 ? world.named(columns.parent.name[id]) : undefined;
    if (parent !== undefined) fasten(id, parent, columns, world);
  }
}

/** Moves and turns each child within its parent, by the same systems that move everything else in the world. */
export function localMotion(
  ids: Ids,
  { attached, velocity, spin }: Columns<'attached' | 'velocity' | 'spin'>,
  dt: number,
  world: Pick<World, 'has'>,
): void {
  movement(ids, { position: attached.offset, velocity }, dt);
  turning(
    ids.filter((id) => world.has(id, 'spin')),
    { rotation: attached.turn, spin },
    dt,
  );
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
