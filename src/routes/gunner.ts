import { holds } from '../ecs/condition';
import type { Action } from '../components/core/intent';
import type { StepKinds } from '../document/route';
import { atan2 } from '../math/trig';
import { distance, fromTriple, toTriple, type Vector } from '../math/vector';
import { isBlind } from './cameras';
import { offAim } from '../sim/autopilot/gaze';
import { go } from '../sim/autopilot/moves';
import { findObstacles } from '../sim/autopilot/obstacles';
import { findPath } from '../sim/autopilot/path';
import { eye, here, positionOf, type Behaviour, type Senses } from '../sim/autopilot/senses';

/** It fires once the crosshair has been this many metres from the mark, or less, for this many ticks. */
const TOLERANCE = 0.2;
const SETTLE = 4;
/** Ticks for which the trigger is held, and then for which a late shot is waited for. */
const SQUEEZE = 3;
const LATEST = 12;
/** Ticks spent seeing what a shot did, unless there is a hurry. A crate takes longer to fall. */
const WATCH = 24;
const WATCH_FALL = 70;
/** A crate that has moved this many metres has been knocked off. */
export const KNOCKED = 0.9;

interface Mark {
  point: () => Vector;
  /** Whether shooting has had its effect. Without this, any shot will do. */
  isDone?: () => boolean;
  watch: number;
}

/** What counts as success is up to the components of the thing named. */
function markOf(senses: Senses, name: string | undefined, at?: Vector): Mark | undefined {
  const { world } = senses;
  const id = name === undefined ? undefined : senses.world.named(name);
  if (id === undefined) return name === undefined && at ? { point: () => at, watch: WATCH } : undefined;
  const start = positionOf(senses, id);
  const mark: Mark = { point: () => at ?? positionOf(senses, id), watch: WATCH };
  if (world.has(id, 'breakable')) return { ...mark, isDone: () => world.columns.breakable.broken[id] === 1 };
  if (world.has(id, 'latch')) return { ...mark, isDone: () => world.columns.latch.on[id] === 1 };
  if (world.has(id, 'watcher')) return { ...mark, isDone: () => isBlind(senses, id) };
  if (!world.has(id, 'body')) return mark;
  return { ...mark, isDone: () => distance(start, positionOf(senses, id)) > KNOCKED, watch: WATCH_FALL };
}

function rivets({ world, player }: Senses): number {
  return world.has(player, 'gun') ? world.columns.gun.ammo[player] : 0;
}

/** With fewer than `needed` rivets, walks to the nearest tub on this floor and back. */
function* reload(senses: Senses, needed: number): Behaviour {
  if (rivets(senses) >= needed) return;
  const from = here(senses);
  const obstacles = findObstacles(senses, senses.world.having('collider'));
  const nearest = senses.world
    .having('refill')
    .map((id) => positionOf(senses, id))
    .filter(({ y }) => Math.abs(y - from.y) < 1)
    .sort((a, b) => distance(from, a) - distance(from, b))
    .find((tub) => findPath(obstacles, from, tub));
  if (!nearest) return yield { missed: true };
  yield* go(senses, { to: toTriple(nearest), within: 0.6 });
  yield* go(senses, { to: toTriple(from), within: 0.3 });
}

function* aim(senses: Senses, { point }: Mark, hold: readonly Action[]): Behaviour {
  const isOn = (): boolean => offAim(senses, point()) < atan2(TOLERANCE, distance(eye(senses), point()));
  for (let steady = 0; steady < SETTLE; steady = isOn() ? steady + 1 : 0) yield { look: point(), hold };
}

function* fire(senses: Senses, mark: Mark, hold: readonly Action[]): Behaviour {
  yield* aim(senses, mark, hold);
  const before = rivets(senses);
  for (let tick = 0; tick < SQUEEZE; tick++) yield { look: mark.point(), hold: [...hold, 'fire'] };
  for (let tick = 0; tick < LATEST && rivets(senses) === before; tick++) yield { look: mark.point(), hold };
}

export function* shoot(senses: Senses, { target, at, slow = false }: StepKinds['shoot']): Behaviour {
  const mark = markOf(senses, target, at && fromTriple(at));
  if (!mark) return yield { missed: true };
  while (!mark.isDone?.()) {
    yield* reload(senses, 1);
    yield* fire(senses, mark, slow ? ['slow'] : []);
    for (let tick = 0; tick < mark.watch; tick++) yield { look: mark.point() };
    if (!mark.isDone) return;
  }
}

export function* volley(senses: Senses, { targets, until, slow = false }: StepKinds['volley']): Behaviour {
  const { world, player } = senses;
  const marks = targets.flatMap((name) => markOf(senses, name) ?? []);
  if (marks.length < targets.length) return yield { missed: true };
  const hold: Action[] = slow && world.has(player, 'focus') ? ['slow'] : [];
  const [first] = marks;
  while (!holds(until, world.flags)) {
    yield* reload(senses, marks.length);
    // The meter is for the shots, so it fills while the first is lined up, and the world slows before that one goes.
    while (hold.length > 0 && world.columns.focus.meter[player] < 1) yield { look: first.point() };
    yield* aim(senses, first, []);
    for (let tick = 0; tick < WATCH; tick++) yield { look: first.point(), hold };
    for (const mark of marks) {
      do yield* fire(senses, mark, hold);
      while (mark.isDone?.() === false && rivets(senses) > 0);
    }
    for (let tick = 0; tick < LATEST; tick++) yield { hold };
  }
}
