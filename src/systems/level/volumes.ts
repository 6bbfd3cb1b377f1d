import type { Columns, Ids } from '../../components';
import { holds } from '../../components/condition';
import { getVector } from '../../components/field';
import { boxOf, mayReach, type Placed } from '../../components/solid';
import { boxesOverlap } from '../../math/solid';
import { sweep } from '../../math/sweep';
import { length, scale, ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/** Marks the volumes that a player is touching, or that a fast character went right through. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'character'>,
  _dt: number,
  world: Pick<World, 'flags' | 'having'>,
): void {
  const { volume } = columns;
  for (const id of ids) volume.occupied[id] = 0;
  for (const player of world.having('player')) {
    const box = boxOf(columns, player);
    const moved = world.having('character').includes(player) ? getVector(columns.character.moved, player) : ZERO;
    const isFast = length(moved) > Math.min(box.half.x, box.half.y, box.half.z);
    const radius = length(box.half) + length(moved);
    for (const id of ids) {
      if (!holds(volume.when[id], world.flags) || !mayReach(columns, id, box.centre, radius)) continue;
      const space = boxOf(columns, id);
      if (boxesOverlap(space, box) || (isFast && sweep(box, scale(moved, -1), space))) volume.occupied[id] = 1;
    }
  }
}
