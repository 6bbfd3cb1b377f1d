import type { Columns, Ids } from '../../components';
import { holds } from '../../components/condition';
import { boxOf, mayReach, type Placed } from '../../components/solid';
import { boxesOverlap } from '../../math/solid';
import { length } from '../../math/vector';
import type { World } from '../../world/world';

/** Marks the volumes that a player is touching. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume'>,
  _dt: number,
  world: Pick<World, 'flags' | 'having'>,
): void {
  const { volume } = columns;
  for (const id of ids) volume.occupied[id] = 0;
  for (const player of world.having('player')) {
    const box = boxOf(columns, player);
    const radius = length(box.half);
    for (const id of ids) {
      if (!holds(volume.when[id], world.flags) || !mayReach(columns, id, box.centre, radius)) continue;
      if (boxesOverlap(boxOf(columns, id), box)) volume.occupied[id] = 1;
    }
  }
}
