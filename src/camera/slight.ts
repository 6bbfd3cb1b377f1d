import { boxOf } from '../components/core/solid';
import { halfBounds } from '../math/solid';
import type { World } from '../world/world';

const ALWAYS = ['slight', 'body', 'fades', 'crowd'] as const;
// In metres.
const WIDEST_POST = 0.72;
/** Something that is not solid is part of the floor if it is lower than this, and landscape if it is wider than that. */
const LOWEST_DECOR = 0.25;
const WIDEST_DECOR = 12;

/** Whether something in the camera's way turns see-through, rather than pulling the camera in. */
export function isSlight(world: Pick<World, 'has' | 'columns'>, id: number): boolean {
  if (world.has(id, 'player')) return false;
  if (ALWAYS.some((name) => world.has(id, name))) return true;
  if (!world.has(id, 'size') || world.has(id, 'neverFades')) return false;
  const half = halfBounds(boxOf(world.columns, id));
  const width = 2 * Math.max(half.x, half.z);
  return world.has(id, 'collider') ? width <= WIDEST_POST : width <= WIDEST_DECOR && 2 * half.y >= LOWEST_DECOR;
}
