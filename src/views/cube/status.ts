import { holds } from '../../ecs/condition';
import type { World } from '../../world/world';

export const MAGNET_ICON = 'M6 21v-.5M18 21v-.5M6 15.5V10a6 6 0 0 1 12 0v5.5';

/** Drains through the boost, and fills through the cooldown. */
export function chargeOf(world: World, id: number): number {
  if (!world.has(id, 'boost')) return 1;
  const { thrust, duration, rest, cooldown } = world.columns.boost;
  if (thrust[id] > 0) return Math.min(0.99, thrust[id] / duration[id]);
  return rest[id] > 0 ? 1 - rest[id] / cooldown[id] : 1;
}

export function hasMagnet(world: World, id: number): boolean {
  return world.has(id, 'magnet') && holds(world.columns.magnet.when[id], world.flags);
}
