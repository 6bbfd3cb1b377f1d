import type { Columns, Ids } from '../../ecs/registry';
import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import { beyond, boxOf, mayReach, type Placed } from '../../components/core/solid';
import { boxesOverlap } from '../../math/solid';
import { sweep } from '../../math/sweep';
import { length, scale, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/** Keeps a quick test clear of rounding, in metres. */
const SLACK = 0.01;
const SWEPT = ['character', 'ship'] as const;

/** Marks the volumes that a player is touching, or that a fast one went right through. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'character' | 'ship'>,
  _dt: number,
  world: Pick<World, 'flags' | 'having'>,
): void {
  const { volume } = columns;
  for (const id of ids) volume.occupied[id] = volume.everywhere[id] && holds(volume.when[id], world.flags) ? 1 : 0;
  for (const player of world.having('player')) {
    const box = boxOf(columns, player);
    const swept = SWEPT.find((name) => world.having(name).includes(player));
    const moved = swept ? getVector(columns[swept].moved, player) : ZERO;
    const least = Math.min(box.half.x, box.half.y, box.half.z);
    const isFast = length(moved) > least;
    // A sweep's box cannot turn, so a ship's is the cube in its middle.
    const core = swept === 'ship' ? { centre: box.centre, half: vector(least, least, least) } : box;
    const radius = length(box.half) + length(moved);
    for (const id of ids) {
      if (!mayReach(columns, id, box.centre, radius) || !holds(volume.when[id], world.flags)) continue;
      const gap = beyond(columns, id, box.centre);
      if (gap < 0) volume.occupied[id] = 1;
      if (gap < 0 || gap > radius + SLACK) continue;
      const space = boxOf(columns, id);
      if (boxesOverlap(space, box) || (isFast && sweep(core, scale(moved, -1), space))) volume.occupied[id] = 1;
    }
  }
}
