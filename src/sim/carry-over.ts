import { getQuaternion, getTriple, getVector, setQuaternion, setVector } from '../ecs/field';
import { penetrates, type Box, type Convex } from '../math/sweep';
import { addScaled, scale, UP, vector, type Vector } from '../math/vector';
import { machineOf, turnsItself } from '../rules/machine';
import { gather } from '../systems/core/obstacles';
import { squeezeOut } from '../systems/core/squeeze';
import type { World } from '../world/world';
import type { Game } from './game';

/** A body at rest sinks a little into what it rests on, in metres. */
const SKIN = 0.03;
/** The search for free space overhead starts with a step of this many metres, and each is a tenth longer. */
const FIRST_RISE = 0.1;
const MOST_RISES = 150;

/** The number in `game` of the old game's checkpoint. If that was removed, of the last one before it that was not. */
function checkpointIn(game: Game, old: Game): number {
  const numbers = new Map(game.starts.map(({ placementId }, number) => [placementId, number]));
  const passed = old.starts.slice(0, old.world.progress.checkpoint + 1);
  return passed.flatMap(({ placementId }) => numbers.get(placementId) ?? []).at(-1) ?? -1;
}

function shrunk({ centre, half }: Box): Box {
  return { centre, half: addScaled(half, vector(1, 1, 1), -Math.min(SKIN, half.x, half.y, half.z)) };
}

function piecesInside(world: World, id: number, box: Box): Convex[] {
  const inner = shrunk(box);
  return gather(id, inner, 0, world)
    .map(({ solid }) => solid)
    .filter((solid) => penetrates(inner, solid));
}

function boxAround({ columns }: World, id: number): Box {
  return { centre: getVector(columns.position, id), half: scale(getVector(columns.size, id), 0.5) };
}

/** The nearest free position for a box: the shortest way out, or else straight up. */
function freePosition(world: World, id: number, box: Box): Vector {
  const isFree = (centre: Vector): boolean => piecesInside(world, id, { ...box, centre }).length === 0;
  const out = (each: Box): Vector => squeezeOut(each, gather(id, each, 1, world));
  // Shrunk first, or the floor that it rests on would count as something to pass through.
  const squeeze = (centre: Vector): Vector => {
    const clear = out(shrunk({ ...box, centre }));
    return isFree(clear) ? out({ ...box, centre: clear }) : clear;
  };
  const near = squeeze(box.centre);
  if (isFree(near)) return near;
  let below = box.centre;
  for (let rises = 0, step = FIRST_RISE; rises < MOST_RISES; rises++, step *= 1.1) {
    const above = addScaled(below, UP, step);
    if (isFree(above)) return [squeeze(below)].find(isFree) ?? above;
    below = above;
  }
  return box.centre;
}

/** Moves a player out of whatever it is inside in `world` and was not in `from`. */
function freePlayer(from: World, was: number, world: World, player: number): void {
  if (!world.has(player, 'collider')) return;
  // The bounding box of a rotated player may overlap what it does not touch.
  const before = piecesInside(from, was, boxAround(from, was));
  const known = new Set(before.map((piece) => JSON.stringify(piece)));
  const box = boxAround(world, player);
  if (piecesInside(world, player, box).every((piece) => known.has(JSON.stringify(piece)))) return;
  setVector(world.columns.position, player, freePosition(world, player, box));
}

/** Each old player with the new one of the same placement, unless that is parked. The local players are a pair whatever their placements. */
function pairPlayers(old: Game, game: Game): [was: number, id: number][] {
  return old.world.having('player').flatMap((was): [number, number][] => {
    if (was === old.player) return game.player === undefined ? [] : [[was, game.player]];
    const placementId = old.placementIdOf(was);
    const id = placementId === undefined ? undefined : game.entityOf(placementId);
    return id !== undefined && id !== game.player && game.world.isLive(id) ? [[was, id]] : [];
  });
}

/** Moves the players out of whatever an edit has put around them. */
export function freePlayers(old: Game, game: Game): void {
  for (const [was, id] of pairPlayers(old, game)) freePlayer(old.world, was, game.world, id);
}

function movePlayer(old: Game, was: number, game: Game, id: number): void {
  const [before, { world }] = [old.world, game];
  const machine = machineOf(game.rules.machines, world, id);
  const [from, to] = [before.columns, world.columns];
  setVector(to.position, id, getVector(from.position, was));
  setVector(to.velocity, id, getVector(from.velocity, was));
  for (const field of ['yaw', 'pitch', 'held', 'flashlight'] as const) to.player[field][id] = from.player[field][was];
  if (machine?.name === machineOf(old.rules.machines, before, was)?.name) {
    if (world.has(id, 'body') || turnsItself(world, id))
      setQuaternion(to.rotation, id, getQuaternion(from.rotation, was));
    machine?.carryOver?.(before, was, world, id);
  }
}

/**
 * Continues an old game in a new game of its edited document: the players' place, motion and view, the flags, the
 * checkpoint and the clock. Everything else starts as after a restart.
 */
export function carryOver(old: Game, game: Game): void {
  const [before, { world }] = [old.world, game];
  const { tick, input, outcome, cause } = before;
  const { kept } = before.progress;
  const mayTow =
    world.having('constrained').length > 0 && world.having('player').filter((id) => world.isLive(id)).length === 1;
  const at = mayTow && old.player !== undefined ? getTriple(before.columns.position, old.player) : undefined;
  // Some systems read flags and kept fields only during setup, which also brings along what is jointed to the player.
  if (before.flags.size > 0 || kept || at) game.restartFrom({ checkpoint: -1, flags: [...before.flags], kept }, at);
  const progress = { ...before.progress, checkpoint: checkpointIn(game, old) };
  Object.assign(world, { tick, input, outcome, cause, progress, events: [] });
  world.echoes.beginAttempt({ from: progress, held: input.held });
  game.restarts = old.restarts;
  for (const [was, id] of pairPlayers(old, game)) movePlayer(old, was, game, id);
  freePlayers(old, game);
}
