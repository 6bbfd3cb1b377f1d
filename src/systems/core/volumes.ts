import { beyond, boxOf, mayReach, type Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { boxesOverlap } from '../../math/solid';
import { sweep } from '../../math/sweep';
import { length, scale, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/** A margin for rounding in the quick test, in metres. */
const EPSILON = 0.01;

/** Marks the volumes that a player is touching, or that a fast one went right through. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume'>,
  _dt: number,
  world: Pick<World, 'flags' | 'has' | 'having' | 'trait'>,
): void {
  const { volume } = columns;
  for (const id of ids) volume.occupied[id] = volume.everywhere[id] && holds(volume.when[id], world.flags) ? 1 : 0;
  for (const player of world.having('player')) {
    const box = boxOf(columns, player);
    const swept = world.trait(player, 'swept');
    const moved = swept ? getVector(swept.moved, player) : ZERO;
    const least = Math.min(box.half.x, box.half.y, box.half.z);
    const isFast = length(moved) > least;
    // A swept box cannot rotate, so a player that can is swept as the equal-sided box at its centre.
    const core =
      swept && !world.has(player, 'upright') ? { centre: box.centre, half: vector(least, least, least) } : box;
    const radius = length(box.half) + length(moved);
    for (const id of ids) {
      if (!mayReach(columns, id, box.centre, radius) || !holds(volume.when[id], world.flags)) continue;
      const gap = beyond(columns, id, box.centre);
      if (gap < 0) volume.occupied[id] = 1;
      if (gap < 0 || gap > radius + EPSILON) continue;
      const space = boxOf(columns, id);
      if (boxesOverlap(space, box) || (isFast && sweep(core, scale(moved, -1), space))) volume.occupied[id] = 1;
    }
  }
}
