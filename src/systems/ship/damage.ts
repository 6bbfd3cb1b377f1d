import type { Columns } from '../../ecs/registry';
import type { World } from '../../world/world';

/** One crash takes at most this share of a hull, so the first is never the last. */
const MAX_CRASH_SHARE = 0.4;
/** Hits this many seconds apart are one crash, which costs what its hardest hit does. */
const CRASH_SECONDS = 0.5;

/** Applies the damage of a hit at `speed` m/s to a hull, and returns it. */
export function applyDamage(
  id: number,
  speed: number,
  { hull }: Columns<'hull'>,
  world: Pick<World, 'end' | 'isLive'>,
): number {
  const cost = Math.min((speed - hull.safeSpeed[id]) * hull.fragility[id], hull.strength[id] * MAX_CRASH_SHARE);
  const paid = hull.shaken[id] > 0 ? hull.recent[id] : 0;
  if (cost <= paid) return 0;
  const damage = Math.min(cost - paid, hull.strength[id] - hull.damage[id]);
  hull.damage[id] += damage;
  hull.recent[id] = cost;
  hull.shaken[id] = CRASH_SECONDS;
  if (hull.strength[id] - hull.damage[id] < 1e-9 && world.isLive(id)) {
    world.end({ type: 'lost', cause: 'That was the last of the hull. The building is fine.' });
  }
  return damage;
}
