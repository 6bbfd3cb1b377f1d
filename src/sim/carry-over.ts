import { getQuaternion, getVector, setQuaternion, setVector } from '../ecs/field';
import { penetrates, type Box, type Convex } from '../math/sweep';
import { addScaled, scale, UP, vector, type Vector } from '../math/vector';
import { turnsItself } from '../rules/machine';
import { gather } from '../systems/core/obstacles';
import { squeezeOut } from '../systems/core/squeeze';
import type { World } from '../world/world';
import type { Game } from './game';

/** A body at rest sinks a little into what it rests on, in metres. */
const SKIN = 0.03;
/** The search for room overhead starts with a step of this many metres, and each is a tenth longer. */
const FIRST_RISE = 0.1;
const MOST_RISES = 150;

/** The same checkpoint in the new level: by its name, its title, its place, or else its number. */
function checkpointIn(world: World, old: Game): number {
  const { checkpoint: was, world: before } = old;
  if (was === undefined) return Math.min(before.progress.checkpoint, world.checkpoints.ids.length - 1);
  const marks = [
    (of: World, id: number): string | undefined => of.labelOf(id).name,
    (of: World, id: number): string => of.columns.checkpoint.title[id],
    (of: World, id: number): string => JSON.stringify(getVector(of.columns.position, id)),
  ];
  const { ids } = world.checkpoints;
  const found = marks.map((mark) =>
    ids.findIndex((id) => id !== undefined && mark(world, id) && mark(world, id) === mark(before, was)),
  );
  return found.find((index) => index >= 0) ?? Math.min(before.progress.checkpoint, ids.length - 1);
}

function skinned({ centre, half }: Box): Box {
  return { centre, half: addScaled(half, vector(1, 1, 1), -Math.min(SKIN, half.x, half.y, half.z)) };
}

function piecesInside(world: World, id: number, box: Box): Convex[] {
  const inner = skinned(box);
  return gather(id, inner, 0, world.columns, world)
    .map(({ solid }) => solid)
    .filter((solid) => penetrates(inner, solid));
}

function boxAround({ columns }: World, id: number): Box {
  return { centre: getVector(columns.position, id), half: scale(getVector(columns.size, id), 0.5) };
}

/** The nearest room for a box: the shortest way out, or else straight up. */
function roomFor(world: World, id: number, box: Box): Vector {
  const isFree = (centre: Vector): boolean => piecesInside(world, id, { ...box, centre }).length === 0;
  const out = (each: Box): Vector => squeezeOut(each, gather(id, each, 1, world.columns, world));
  // Without its skin first, or the floor that it rests on would count as something to pass through.
  const squeeze = (centre: Vector): Vector => {
    const clear = out(skinned({ ...box, centre }));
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

/** Hands Havok a pose and a motion that were written to the arrays. */
function reseat(world: World, id: number): void {
  if (!world.has(id, 'collider')) return;
  world.physics.remove(id);
  world.putDown(id);
}

/** Moves the player out of whatever it is inside in `game` and was not in `old`. */
export function freePlayer(old: Game, { world, player }: Game): void {
  if (player === undefined || old.player === undefined || !world.has(player, 'collider')) return;
  // The box round a player that is turned may overlap what it does not touch.
  const before = piecesInside(old.world, old.player, boxAround(old.world, old.player));
  const known = new Set(before.map((piece) => JSON.stringify(piece)));
  const box = boxAround(world, player);
  if (piecesInside(world, player, box).every((piece) => known.has(JSON.stringify(piece)))) return;
  setVector(world.columns.position, player, roomFor(world, player, box));
  reseat(world, player);
}

function movePlayer(old: Game, was: number, game: Game, id: number): void {
  const [before, { world, machine }] = [old.world, game];
  const [from, to] = [before.columns, world.columns];
  setVector(to.position, id, getVector(from.position, was));
  setVector(to.velocity, id, getVector(from.velocity, was));
  for (const field of ['yaw', 'pitch', 'held', 'flashlight'] as const) to.player[field][id] = from.player[field][was];
  if (machine?.name === old.machine?.name) {
    if (world.has(id, 'body') || turnsItself(world, id))
      setQuaternion(to.rotation, id, getQuaternion(from.rotation, was));
    machine?.carryOver?.(before, was, world, id);
  }
  reseat(world, id);
}

/**
 * Has a new game of an edited level go on from an old one: the player's place, motion and view, the flags, the
 * checkpoint and the clock. All else starts as the level has it, as after a restart.
 */
export function carryOver(old: Game, game: Game): void {
  const [before, { world }] = [old.world, game];
  const { tick, input, outcome, cause } = before;
  // Some things look at the flags only as they are spawned.
  if (before.flags.size > 0) game.restartFrom({ checkpoint: -1, flags: [...before.flags] });
  const progress = { ...before.progress, checkpoint: checkpointIn(world, old) };
  Object.assign(world, { tick, input, outcome, cause, progress, events: [] });
  game.restarts = old.restarts;
  if (old.player === undefined || game.player === undefined) return;
  movePlayer(old, old.player, game, game.player);
  freePlayer(old, game);
}
