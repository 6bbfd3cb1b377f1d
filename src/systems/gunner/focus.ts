import { actionBit } from '../../components/core/actions';
import type { Columns, Ids } from '../../ecs/registry';
import { clamp } from '../../math/scalar';
import type { World } from '../../world/world';

const SLOW = actionBit('slow');
/** How much the world's pace changes in a real second: a quarter of a second from full speed to slow. */
const EASING = 3.2;

/** Bullet time: eases the whole world's pace while a player holds `slow`, and drains the meter in real time. */
export function focus(
  ids: Ids,
  { focus, player }: Columns<'focus' | 'player'>,
  dt: number,
  world: Pick<World, 'pace' | 'emit' | 'isLive'>,
): void {
  const real = dt / world.pace;
  let wanted = 1;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const held = (player.held[id] & SLOW) !== 0;
    focus.spent[id] = held && (focus.spent[id] || focus.meter[id] === 0) ? 1 : 0;
    const active = held && !focus.spent[id];
    if (active !== Boolean(focus.active[id]) && world.isLive(id)) world.emit({ type: 'slow', on: active });
    focus.active[id] = active ? 1 : 0;
    focus.meter[id] = clamp(focus.meter[id] + (active ? -real / focus.duration[id] : real / focus.recharge[id]), 0, 1);
    if (active) wanted = Math.min(wanted, focus.pace[id]);
  }
  world.pace = clamp(wanted, world.pace - EASING * real, world.pace + EASING * real);
}
