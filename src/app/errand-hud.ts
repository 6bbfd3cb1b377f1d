import { currentLine, speakerOf } from '../systems/talk/conversation';
import { heldBy } from '../systems/walker/handling';
import { useOf } from '../systems/walker/use';
import type { Offer, UiState } from '../ui/state';
import type { World } from '../world/world';

function talkOf(world: World): UiState['talk'] {
  const { dialogue } = world.columns;
  const id = speakerOf(world.having('dialogue'), world.columns);
  if (id === undefined) return null;
  return {
    speaker: dialogue.speaker[id],
    text: currentLine(dialogue, id).text,
    typed: Math.floor(dialogue.typed[id]),
    left: dialogue.queue[id].length - 1,
  };
}

function offersTo(world: World, id: number): Offer[] {
  const use = useOf(id, world.columns, world);
  if (!use) return [];
  const name = use.does === 'talk' ? world.columns.dialogue.speaker[use.target] : '';
  const labels = { talk: name ? `Talk to ${name}` : 'Talk', 'pick-up': 'Pick up', 'put-down': 'Put down' };
  const offer: Offer = { control: 'use', label: labels[use.does] };
  const holds = world.has(id, 'hands') && heldBy(id, world.columns, world) !== undefined;
  return holds ? [offer, { control: 'fire', label: 'Throw' }] : [offer];
}

function fusesOf(world: World): UiState['fuses'] {
  const flags = new Set(world.having('socket').flatMap((id) => world.columns.socket.counts[id]));
  return flags.size === 0
    ? null
    : { fitted: [...flags].filter((flag) => world.flags.has(flag)).length, wanted: flags.size };
}

/** Conversations, what the player's keys would do here, and the fuses handed in. Any machine may have them. */
export function errandHud(world: World, player: number | undefined): Pick<UiState, 'talk' | 'offers' | 'fuses'> {
  return { talk: talkOf(world), offers: player === undefined ? [] : offersTo(world, player), fuses: fusesOf(world) };
}
