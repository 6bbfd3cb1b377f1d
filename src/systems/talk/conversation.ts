import type { Columns, Ids } from '../../components';
import { holds } from '../../components/condition';
import { remarkOf, type Remark } from '../../components/dialogue';
import { getTriple, getVector } from '../../components/field';
import { actionBit, actionBits } from '../../components/intent';
import { distance } from '../../math/vector';
import type { World } from '../../world/world';
import { setFlag } from '../level/triggers';
import { standOff, USHER_SECONDS } from './ushering';

const USE = actionBit('use');
const ONWARD = actionBits(['use', 'fire']);
/** Someone who has been met can be talked to from this many metres past the spot, however small the radius. */
const EARSHOT = 0.4;

type Needs = Columns<'dialogue' | 'player' | 'position' | 'size'>;
type Context = Pick<World, 'flags' | 'having' | 'emit' | 'targetOf' | 'serialOf' | 'survivor' | 'outcome'>;

/** The line being said. */
export function currentLine({ lines, queue }: Columns<'dialogue'>['dialogue'], id: number): Remark {
  return remarkOf(lines[id].at(queue[id][0]) ?? '');
}

/** In code points. Engines disagree on where a character ends, so only the interface rounds to whole ones. */
export function lengthOf({ text }: Remark): number {
  return Array.from(text).length;
}

/** Whoever is talking now. */
export function speakerOf(ids: Ids, { dialogue }: Columns<'dialogue'>): number | undefined {
  return ids.find((id) => dialogue.listener[id] !== 0);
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

/** Those near enough to a player who have something to say, nearest first. */
export function inEarshot(ids: Ids, player: number, columns: Needs, flags: ReadonlySet<string>): number[] {
  const apart = (id: number): number => distance(getVector(columns.position, id), getVector(columns.position, player));
  const range = (id: number): number =>
    Math.max(columns.dialogue.radius[id], hasMet(id, columns, flags) ? standOff(id, player, columns) + EARSHOT : 0);
  return ids
    .filter((id) => id !== player && apart(id) <= range(id) && linesDue(id, columns, flags).length > 0)
    .sort((a, b) => apart(a) - apart(b));
}

/** Starts, types and ends conversations, one at a time, and keeps the listener's own input from everything else. */
export function conversation(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dialogue, player } = columns;
  const speaker = speakerOf(ids, columns);
  if (speaker !== undefined) {
    const listener = world.survivor(dialogue.listener[speaker]);
    if (listener === undefined || world.outcome !== 'playing') end(speaker, columns, world);
    else talk(speaker, (player.pressed[listener] & ~dialogue.held[speaker] & ONWARD) !== 0, columns, dt, world);
    if (listener !== undefined) hush(speaker, listener, columns);
    return;
  }
  for (const listener of ids.length > 0 && world.outcome === 'playing' ? world.having('player') : []) {
    const near = inEarshot(ids, listener, columns, world.flags);
    const next = near.find((id) => player.pressed[listener] & USE || !hasMet(id, columns, world.flags));
    if (next === undefined) continue;
    dialogue.listener[next] = world.serialOf(listener);
    dialogue.queue[next] = linesDue(next, columns, world.flags);
    dialogue.typed[next] = 0;
    dialogue.ushering[next] = USHER_SECONDS;
    dialogue.met[next] = 1;
    world.emit({ type: 'dialogue-start', target: world.targetOf(next), point: getTriple(columns.position, next) });
    hush(next, listener, columns);
    return;
  }
}

/** What is held is handed back as the talk ends, or the press that ended it would count again. */
function hush(speaker: number, listener: number, { dialogue, player }: Needs): void {
  dialogue.held[speaker] = player.held[listener];
  player.right[listener] = player.forward[listener] = player.pressed[listener] = 0;
  if (dialogue.listener[speaker] !== 0) player.held[listener] = 0;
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
  if (dialogue.queue[id].length === 0) end(id, columns, world);
}

function end(id: number, { dialogue, position }: Needs, world: Context): void {
  dialogue.listener[id] = dialogue.ushering[id] = 0;
  dialogue.queue[id] = [];
  setFlag(world, dialogue.sets[id]);
  world.emit({ type: 'dialogue-end', target: world.targetOf(id), point: getTriple(position, id) });
}
