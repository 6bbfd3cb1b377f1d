import { actionBit } from '../../components/core/actions';
import { mayMeet } from '../../components/core/solid';
import { remarkOf, type Remark } from '../../components/dialogue';
import { holds } from '../../ecs/condition';
import { getTriple, getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { clamp } from '../../math/scalar';
import { addScaled, alongPlane, dot, length, subtract, UP, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { setFlag } from '../core/triggers';
import { approachSeconds, standOff } from './approach';

const FLASHLIGHT = actionBit('flashlight');
const ADVANCE_ACTIONS = actionBit('use') | actionBit('fire');
/**
 * A speaker that has been met can be talked to from this many metres past the listener's spot, however small its
 * radius.
 */
const TALK_MARGIN = 0.4;
/** A speaker whose radius is too small to enter talks when a player is within this many metres of touching it. */
const TOUCH_MARGIN = 0.15;

type Needs = Columns<'dialogue' | 'player' | 'position' | 'size'>;
type Starting = Pick<World, 'flags' | 'having' | 'outcome' | 'serialOf' | 'emit' | 'targetOf' | 'isLive'>;
type Context = Starting & Pick<World, 'survivor' | 'trait'>;

/** The line being said. */
export function currentLine({ lines, queue }: Columns<'dialogue'>['dialogue'], id: number): Remark {
  return remarkOf(lines[id].at(queue[id][0]) ?? '');
}

/** In code points. JavaScript engines disagree on grapheme boundaries, so only the UI rounds to whole characters. */
export function lengthOf({ text }: Remark): number {
  return Array.from(text).length;
}

/** The entity that is talking to the player with this serial number. */
export function speakerTo(
  serial: number,
  { dialogue }: Columns<'dialogue'>,
  world: Pick<World, 'having'>,
): number | undefined {
  return world.having('dialogue').find((id) => dialogue.listener[id] === serial);
}

/** The entity that is talking now. */
export function speakerOf(ids: Ids, { dialogue }: Columns<'dialogue'>): number | undefined {
  return ids.find((id) => dialogue.listener[id] !== 0);
}

export function speakerIn(world: Pick<World, 'having' | 'columns'>): number | undefined {
  return speakerOf(world.having('dialogue'), world.columns);
}

function linesDue(id: number, { dialogue }: Needs, flags: ReadonlySet<string>): number[] {
  return dialogue.lines[id].flatMap((line, place) => (holds(remarkOf(line).when ?? [], flags) ? place : []));
}

function hasMet(id: number, { dialogue }: Needs, flags: ReadonlySet<string>): boolean {
  return dialogue.met[id] === 1 || flags.has(dialogue.sets[id]);
}

/** Whether it has something to say, and has never been talked to. */
export function isWaiting(id: number, columns: Needs, flags: ReadonlySet<string>): boolean {
  return !hasMet(id, columns, flags) && linesDue(id, columns, flags).length > 0;
}

/** Between centres, at the nearest point of the move that a player has made. Side by side, height is left out. */
function apart(id: number, player: number, { position, size }: Needs, moved: Vector = ZERO): number {
  const offset = subtract(peekVector(position, player), peekVector(position, id));
  const back = length(moved) > 0 ? clamp(dot(offset, moved) / dot(moved, moved), 0, 1) : 0;
  const nearest = addScaled(offset, moved, -back);
  return length(Math.abs(nearest.y) < (size.y[id] + size.y[player]) / 2 ? alongPlane(nearest, UP) : nearest);
}

/** Whether a player is within listening distance of a speaker. */
export function isFaceToFace(id: number, player: number, columns: Needs): boolean {
  return apart(id, player, columns) <= standOff(id, player, columns) + TALK_MARGIN;
}

function radiusOf(id: number, player: number, { dialogue, size }: Needs): number {
  return Math.max(dialogue.radius[id], (Math.max(size.x[id], size.z[id]) + size.z[player]) / 2 + TOUCH_MARGIN);
}

/** The speakers in range of a player that have something to say, nearest first. */
function speakersInRange(ids: Ids, player: number, columns: Needs, flags: ReadonlySet<string>): number[] {
  const isNear = (id: number): boolean =>
    apart(id, player, columns) <= radiusOf(id, player, columns) ||
    (hasMet(id, columns, flags) && isFaceToFace(id, player, columns));
  return ids
    .filter((id) => id !== player && isNear(id) && linesDue(id, columns, flags).length > 0)
    .sort((a, b) => apart(a, player, columns) - apart(b, player, columns));
}

/** The nearest speaker that is waiting to talk, and whose radius the player is in or has just passed through. */
function waitingSpeaker(ids: Ids, player: number, columns: Needs, world: Context): number | undefined {
  const swept = world.trait(player, 'swept');
  const moved = swept ? getVector(swept.moved, player) : ZERO;
  let nearest: number | undefined;
  let least = Infinity;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (id === player || hasMet(id, columns, world.flags)) continue;
    const radius = radiusOf(id, player, columns);
    const gap = mayMeet(columns, id, player, radius + length(moved)) ? apart(id, player, columns, moved) : Infinity;
    if (gap <= radius && gap < least && isWaiting(id, columns, world.flags)) [nearest, least] = [id, gap];
  }
  return nearest;
}

/** Starts, types and ends conversations, one at a time, and hides the listener's input from other systems. */
export function conversation(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dialogue, player } = columns;
  const speaker = speakerOf(ids, columns);
  if (speaker !== undefined) {
    const listener = world.survivor(dialogue.listener[speaker]);
    if (listener === undefined || world.outcome !== 'playing') end(speaker, columns, world);
    else
      talk(speaker, (player.pressed[listener] & ~dialogue.held[speaker] & ADVANCE_ACTIONS) !== 0, columns, dt, world);
    if (listener !== undefined) muteInput(speaker, listener, columns);
    return;
  }
  if (world.outcome !== 'playing') return;
  const players = world.having('player');
  for (let i = 0; i < players.length; i++) {
    const listener = players[i];
    const next = world.isLive(listener) ? waitingSpeaker(ids, listener, columns, world) : undefined;
    if (next === undefined) continue;
    beginTalk(next, listener, columns, world);
    return;
  }
}

/** The speaker that a press of `use` would start a conversation with. */
export function talkerFor(
  player: number,
  columns: Needs,
  world: Pick<World, 'flags' | 'having' | 'outcome' | 'isLive'>,
): number | undefined {
  const talkers = world.having('dialogue');
  if (world.outcome !== 'playing' || !world.isLive(player) || speakerOf(talkers, columns) !== undefined)
    return undefined;
  return speakersInRange(talkers, player, columns, world.flags).at(0);
}

/** Starts a conversation for each player who presses `use` near someone. */
export function addressing(ids: Ids, columns: Needs, _dt: number, world: Starting): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const talker = columns.player.pressed[id] & actionBit('use') ? talkerFor(id, columns, world) : undefined;
    if (talker !== undefined) beginTalk(talker, id, columns, world);
  }
}

function beginTalk(id: number, listener: number, columns: Needs, world: Starting): void {
  const { dialogue, position } = columns;
  dialogue.listener[id] = world.serialOf(listener);
  dialogue.queue[id] = linesDue(id, columns, world.flags);
  dialogue.typed[id] = 0;
  dialogue.ushering[id] = approachSeconds(apart(id, listener, columns));
  dialogue.met[id] = 1;
  world.emit({ type: 'dialogue-start', target: world.targetOf(id), point: getTriple(position, id) });
  muteInput(id, listener, columns);
}

/**
 * Held actions are restored as the conversation ends, or the press that ended it would count again. The flashlight is
 * never muted: `control` has already handled it, and would toggle it on every tick that it stayed down.
 */
function muteInput(speaker: number, listener: number, { dialogue, player }: Needs): void {
  dialogue.held[speaker] = player.held[listener];
  player.right[listener] = player.forward[listener] = player.pressed[listener] = 0;
  if (dialogue.listener[speaker] !== 0) player.held[listener] &= FLASHLIGHT;
}

function talk(id: number, pressed: boolean, columns: Needs, dt: number, world: Context): void {
  const { dialogue } = columns;
  const line = currentLine(dialogue, id);
  const whole = lengthOf(line);
  if (!pressed || dialogue.typed[id] < whole) {
    dialogue.typed[id] = pressed ? whole : Math.min(whole, dialogue.typed[id] + dialogue.pace[id] * dt);
    return;
  }
  setFlag(world, line.sets ?? '');
  dialogue.queue[id] = dialogue.queue[id].slice(1);
  dialogue.typed[id] = 0;
  if (dialogue.queue[id].length > 0) return;
  setFlag(world, dialogue.sets[id]);
  end(id, columns, world);
}

function end(id: number, { dialogue, position }: Needs, world: Context): void {
  dialogue.listener[id] = dialogue.ushering[id] = 0;
  dialogue.queue[id] = [];
  world.emit({ type: 'dialogue-end', target: world.targetOf(id), point: getTriple(position, id) });
}
