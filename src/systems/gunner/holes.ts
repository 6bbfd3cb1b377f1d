import { setQuaternion } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { between } from '../../math/quaternion';
import { toTriple, vector } from '../../math/vector';
import type { World } from '../../world/world';
import { fasten } from '../core/attachment';
import { shotsOn, type Marking } from '../targets';

/** Leaves a hole where a shot met something that is drawn. */
export function holes(
  ids: Ids,
  columns: Columns<'position' | 'rotation' | 'attached'>,
  _dt: number,
  world: Marking & Pick<World, 'has'>,
): void {
  const hits = shotsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point, normal } = hits[i];
    if (world.isFull) return;
    if (!world.has(id, 'renderable') && !world.has(id, 'model')) continue;
    const hole = world.spawn({ prefab: 'bullet-hole', position: toTriple(point) });
    setQuaternion(columns.rotation, hole, between(vector(0, 0, 1), normal));
    fasten(hole, id, columns, world);
  }
}
