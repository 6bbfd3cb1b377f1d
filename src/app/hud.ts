import { holds } from '../components/condition';
import type { Game } from '../sim/game';
import type { MagnetState, UiState } from '../ui/state';
import type { World } from '../world/world';

type Hud = Partial<UiState>;

/** Drains through the boost, and fills through the cooldown. */
function chargeOf(world: World, id: number): number {
  if (!world.has(id, 'boost')) return 1;
  const { thrust, duration, rest, cooldown } = world.columns.boost;
  if (thrust[id] > 0) return Math.min(0.99, thrust[id] / duration[id]);
  return rest[id] > 0 ? 1 - rest[id] / cooldown[id] : 1;
}

export function magnetOf(world: World, id: number): MagnetState {
  const { when, holding } = world.columns.magnet;
  return !world.has(id, 'magnet') || !holds(when[id], world.flags) ? 'absent' : holding[id] ? 'holding' : 'fitted';
}

function gunnerOf(world: World, id: number): Hud {
  const { gun, focus } = world.columns;
  const slows = world.has(id, 'focus');
  return {
    machine: 'gunner',
    ammo: gun.ammo[id],
    focus: slows ? focus.meter[id] : 0,
    slow: slows && focus.active[id] === 1,
  };
}

function alarmOf(world: World): Hud {
  const { alarm, sees, patience } = world.columns.watcher;
  const cameras = world.having('watcher');
  return {
    alarm: cameras.reduce((most, id) => Math.max(most, alarm[id]), 0),
    seen: cameras.some((id) => sees[id] && patience[id] > 0),
  };
}

/** What the HUD shows of a game. Where prompts overlap, the one placed last is shown. */
export function hudOf({ world, player, checkpoint }: Game): Hud {
  const { columns } = world;
  const prompt = world.having('prompt').findLast((id) => columns.volume.occupied[id]);
  return {
    ...(player !== undefined && world.has(player, 'gun') ? gunnerOf(world, player) : { machine: 'cube' }),
    ...alarmOf(world),
    boost: player === undefined ? 1 : chargeOf(world, player),
    magnet: player === undefined ? 'absent' : magnetOf(world, player),
    flashlight: player !== undefined && columns.player.flashlight[player] === 1,
    objective: checkpoint === undefined ? '' : columns.checkpoint.objective[checkpoint],
    toast: checkpoint === undefined ? '' : columns.checkpoint.title[checkpoint],
    prompt: prompt === undefined ? '' : columns.prompt.text[prompt],
  };
}
