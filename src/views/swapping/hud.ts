import { hudItem, type HudContext, type HudView } from '../../app/hud/view';
import { machineOf } from '../../rules/machine';
import { parkedInReach } from '../../systems/swapping/reach';
import type { Offer } from '../../ui/hud/state';

function swapOffers({ game, world, player }: HudContext): Offer[] {
  if (player === undefined || world.outcome !== 'playing') return [];
  const machine = parkedInReach(player, world.columns, world);
  if (machine === undefined) return [];
  const name = machineOf(game.rules.machines, world, machine)?.name ?? 'machine';
  return [{ control: 'swap', label: `Swap into the ${name}` }];
}

export const hud: HudView = { hud: [hudItem({ offers: swapOffers })] };
