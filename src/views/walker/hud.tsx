import { hudItem, type HudContext, type HudView } from '../../app/hud/view';
import { loadOf } from '../../systems/walker/handling';
import { useOf } from '../../systems/walker/use';
import type { Offer } from '../../ui/hud/state';
import './hud.css';

const LABELS = { 'pick-up': 'Pick up', 'put-down': 'Put down' };
/** The touch button renames itself Throw, while its cap would still say Kick. */
const THROW: Offer = { control: 'fire', label: 'Throw', hiddenOnTouch: true };

/** For any player with hands. Where `use` would talk, the dialogue's own offer stands. */
function handOffers({ world, player }: HudContext): Offer[] {
  if (player === undefined || !world.has(player, 'hands')) return [];
  const use = useOf(player, world.columns, world);
  if (!use) return [];
  const offers = use.does === 'talk' ? [] : [{ control: 'use', label: LABELS[use.does] }];
  return loadOf(world, player) === undefined ? offers : [...offers, THROW];
}

export const hud: HudView = { hud: [hudItem({ offers: handOffers })] };
