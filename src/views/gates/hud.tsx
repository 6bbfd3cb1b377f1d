import { hudItem, type HudContext, type HudView, type Target } from '../../app/hud/view';
import { courseOf } from './course';

/** Only a player that flies is shown the way. */
function nextGate({ world, player }: HudContext): Target | undefined {
  if (player === undefined || !world.has(player, 'flies')) return undefined;
  const { gates, passed } = courseOf(world);
  return gates.length === 0 ? undefined : { entity: gates.at(passed), label: 'Next gate' };
}

export const hud: HudView = { hud: [hudItem({ target: nextGate })] };
