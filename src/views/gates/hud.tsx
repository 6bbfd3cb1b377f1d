import type { VNode } from 'preact';
import { hudItem, type HudContext, type HudView, type Target } from '../../app/hud/view';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { ItemProps } from '../../ui/hud/state';
import { Keys } from '../../ui/widgets/keys';
import { stockEvents } from '../../world/events';
import { courseOf } from './course';
import './hud.css';

const MISSED_TICKS = 3 * TICKS_PER_SECOND;

/** Only a player that flies is shown the way. */
function nextGate({ world, player }: HudContext): Target | undefined {
  if (player === undefined || !world.has(player, 'flies')) return undefined;
  const { gates, passed } = courseOf(world);
  return gates.length === 0 ? undefined : { entity: gates.at(passed), label: 'Next gate' };
}

/** `number` is the gate's, or 0 for none. The slot stays, so that a screen reader announces what appears in it. */
function Missed({ values: number, keys }: ItemProps<number>): VNode {
  const caps = keys.restart?.[0];
  return (
    <div class="banner-slot" role="status">
      {number > 0 && (
        <p class="banner missed-gate">
          Missed gate {number}
          <small>
            Turn back
            {caps?.length ? (
              <>
                , or <Keys caps={caps} /> to restart
              </>
            ) : (
              ''
            )}
          </small>
        </p>
      )}
    </div>
  );
}

const missed = hudItem({
  state: () => ({ at: -Infinity }),
  tick({ world }, state) {
    for (const { type } of stockEvents(world.events)) {
      if (type === 'gate-missed') state.at = world.tick;
      if (type === 'restart' || type === 'checkpoint') state.at = -Infinity;
    }
  },
  read({ world }, state) {
    if (world.having('gate').length === 0) return undefined;
    // A rewind has undone the miss.
    if (world.tick < state.at) state.at = -Infinity;
    return world.tick - state.at < MISSED_TICKS ? courseOf(world).passed + 1 : 0;
  },
  Draw: Missed,
});

export const hud: HudView = { hud: [hudItem({ target: nextGate }), missed] };
