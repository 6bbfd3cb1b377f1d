import { getVector } from '../ecs/field';
import { distance } from '../math/vector';
import type { Game } from '../sim/game';
import { currentLine, speakerOf } from '../systems/dialogue/conversation';
import { loadOf } from '../systems/walker/handling';
import { useOf } from '../systems/walker/use';
import type { HudState, Offer } from '../ui/hud/state';
import type { World } from '../world/world';

function talkOf(world: World): HudState['talk'] {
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
  const holds = loadOf(world, id) !== undefined;
  return holds ? [offer, { control: 'fire', label: 'Throw' }] : [offer];
}

function fusesOf(world: World): HudState['fuses'] {
  const flags = new Set(world.having('socket').flatMap((id) => world.columns.socket.counts[id]));
  return flags.size === 0
    ? null
    : { fitted: [...flags].filter((flag) => world.flags.has(flag)).length, wanted: flags.size };
}

/** The nearest socket that counts fuses, while the player holds something that it would take. */
export function socketWanted(world: World): number | undefined {
  const { keepsake, socket, position } = world.columns;
  const player = world.having('player').find((id) => world.has(id, 'hands'));
  const held = player === undefined ? undefined : loadOf(world, player);
  if (held === undefined || !world.has(held, 'keepsake') || !keepsake.fits[held]) return undefined;
  const gap = (id: number): number => distance(getVector(position, id), getVector(position, held));
  return world
    .having('socket')
    .filter((id) => socket.counts[id].length > 0)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** The nearest keepsake that a socket wants, which was carried off and then let go. */
export function fuseDropped(game: Game): number | undefined {
  const { world, player } = game;
  const { keepsake, position } = world.columns;
  if (player === undefined || fusesOf(world) === null) return undefined;
  const isDropped = (id: number): boolean => {
    const placement = keepsake.fits[id] && !world.has(id, 'carried') ? game.placementOf(id) : undefined;
    const [home, placed] = [keepsake.home[id], placement?.keepsake?.home ?? placement?.position];
    return home !== null && placed !== undefined && home.some((value, axis) => value !== placed[axis]);
  };
  const gap = (id: number): number => distance(getVector(position, id), getVector(position, player));
  return world
    .having('keepsake')
    .filter(isDropped)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** Conversations, what the player's keys would do here, and the fuses handed in. Any machine may have them. */
export function errandHud(world: World, player: number | undefined): Pick<HudState, 'talk' | 'offers' | 'fuses'> {
  return { talk: talkOf(world), offers: player === undefined ? [] : offersTo(world, player), fuses: fusesOf(world) };
}
