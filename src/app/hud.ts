import { GEARS } from '../components/drone';
import { SHIP_PARTS } from '../components/ship-airframe';
import { holds } from '../ecs/condition';
import { getVector } from '../ecs/field';
import { machineName } from '../input/temporary';
import { length } from '../math/vector';
import { TICK_SECONDS, type Game } from '../sim/game';
import { hasMark } from '../systems/gunner/shooting';
import type { HudState, MagnetState } from '../ui/hud/state';
import type { World } from '../world/world';
import { errandHud } from './errand-hud';

type Hud = Partial<HudState>;

/** Seconds for which the part that hit stays named. */
const STRUCK_SHOWN = 1.5;
const KMH_PER_MS = 3.6;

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
    onMark: hasMark(id, world.columns, world),
    focus: slows ? focus.meter[id] : 0,
    slow: slows && focus.active[id] === 1,
  };
}

function shipOf(world: World, id: number): Hud {
  const { ship, hull, velocity } = world.columns;
  const dents = world.has(id, 'hull');
  const struck = SHIP_PARTS.find((part) => part === ship.struck[id] && ship.sinceStruck[id] < STRUCK_SHOWN);
  return {
    machine: 'ship',
    seconds: Math.floor(world.tick * TICK_SECONDS * 10) / 10,
    ship: {
      speed: Math.round(length(getVector(velocity, id)) * KMH_PER_MS),
      hull: dents ? 1 - hull.damage[id] / hull.strength[id] : null,
      struck: struck ?? '',
      shaken: dents && hull.shaken[id] > 0,
      assist: ship.assist[id] === 1,
      burning: ship.throttle[id] > 1,
    },
  };
}

export function machineOf(world: World, id: number | undefined): Hud {
  if (id === undefined) return { machine: 'cube' };
  const machine = machineName(world, id);
  if (machine === 'gunner') return gunnerOf(world, id);
  if (machine === 'ship') return shipOf(world, id);
  if (machine !== 'drone') return { machine };
  return {
    machine,
    gear: world.columns.flight.gear[id],
    gears: GEARS.length,
    seconds: Math.floor(world.tick * TICK_SECONDS),
  };
}

function tallyOf(world: World, id: number | undefined): Hud {
  if (id === undefined || !world.has(id, 'tally')) return { tally: null, streakLeft: 0 };
  const { score, streak, best, left, window } = world.columns.tally;
  return { tally: { score: score[id], streak: streak[id], best: best[id] }, streakLeft: left[id] / (window[id] || 1) };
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
    ...machineOf(world, player),
    ...tallyOf(world, player),
    ...alarmOf(world),
    ...errandHud(world, player),
    boost: player === undefined ? 1 : chargeOf(world, player),
    magnet: player === undefined ? 'absent' : magnetOf(world, player),
    flashlight: player !== undefined && columns.player.flashlight[player] === 1,
    objective: checkpoint === undefined ? '' : columns.checkpoint.objective[checkpoint],
    toast: checkpoint === undefined ? '' : columns.checkpoint.title[checkpoint],
    prompt: prompt === undefined ? '' : columns.prompt.text[prompt],
  };
}
