import * as v from 'valibot';
import type { Action } from '../components/core/actions';
import { conditionSchema, holds, type Condition } from '../ecs/condition';
import type { Steps } from '../ecs/registry';
import { atan2 } from '../math/trig';
import { distance, fromTriple, toTriple, type Triple, type Vector } from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { offAim } from '../sim/autopilot/gaze';
import { go } from '../sim/autopilot/moves';
import { findObstacles } from '../sim/autopilot/obstacles';
import { findPath } from '../sim/autopilot/path';
import { eye, here, placeOfNamed, positionOf } from '../sim/autopilot/senses';
import { FIELDS, isDoneOnceUntil } from '../sim/autopilot/step-parts';
import { isBlind } from './cameras';

export interface GunnerSteps {
  /** Shoots at the named thing, or at a point, until that has had its effect. It fetches rivets if it runs out. */
  shoot: { target?: string; at?: Triple; slow?: boolean };
  /** Shoots each of the named things in turn, and starts again until the condition holds. */
  volley: { targets: readonly string[]; until: Condition; slow?: boolean };
}

/** It fires once the crosshair has been within this many metres of the target for this many ticks. */
const TOLERANCE = 0.2;
const SETTLE_TICKS = 4;
/** Ticks for which the trigger is held, and then ticks to wait for a delayed shot. */
const TRIGGER_TICKS = 3;
const DELAY_TICKS = 12;
/** Ticks to wait for a shot's effect, unless time is short. A crate takes longer to fall. */
const EFFECT_TICKS = 24;
const FALL_TICKS = 70;
/** A crate that has moved this many metres has been knocked off. */
const KNOCKED_DISTANCE = 0.9;

interface Target {
  point: () => Vector;
  /** Whether shooting has had its effect. Without this, any shot will do. */
  isDone?: () => boolean;
  watch: number;
}

/** What counts as success depends on the components of the thing named. */
function targetFor(senses: Senses, name: string | undefined, at?: Vector): Target | undefined {
  const { world } = senses;
  const id = name === undefined ? undefined : senses.world.named(name);
  if (id === undefined) return name === undefined && at ? { point: () => at, watch: EFFECT_TICKS } : undefined;
  const start = positionOf(senses, id);
  const mark: Target = { point: () => at ?? positionOf(senses, id), watch: EFFECT_TICKS };
  if (world.has(id, 'breakable')) return { ...mark, isDone: () => world.columns.breakable.broken[id] === 1 };
  if (world.has(id, 'latch')) return { ...mark, isDone: () => world.columns.latch.on[id] === 1 };
  if (world.has(id, 'watcher')) return { ...mark, isDone: () => isBlind(senses, id) };
  if (!world.has(id, 'body')) return mark;
  return { ...mark, isDone: () => distance(start, positionOf(senses, id)) > KNOCKED_DISTANCE, watch: FALL_TICKS };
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

function* aim(senses: Senses, { point }: Target, hold: readonly Action[]): Behaviour {
  const isOn = (): boolean => offAim(senses, point()) < atan2(TOLERANCE, distance(eye(senses), point()));
  for (let steady = 0; steady < SETTLE_TICKS; steady = isOn() ? steady + 1 : 0) yield { look: point(), hold };
}

function* fire(senses: Senses, mark: Target, hold: readonly Action[]): Behaviour {
  yield* aim(senses, mark, hold);
  const before = rivets(senses);
  for (let tick = 0; tick < TRIGGER_TICKS; tick++) yield { look: mark.point(), hold: [...hold, 'fire'] };
  for (let tick = 0; tick < DELAY_TICKS && rivets(senses) === before; tick++) yield { look: mark.point(), hold };
}

function* shoot(senses: Senses, { target, at, slow = false }: Steps['shoot']): Behaviour {
  const mark = targetFor(senses, target, at && fromTriple(at));
  if (!mark) return yield { missed: true };
  while (!mark.isDone?.()) {
    yield* reload(senses, 1);
    yield* fire(senses, mark, slow ? ['slow'] : []);
    for (let tick = 0; tick < mark.watch; tick++) yield { look: mark.point() };
    if (!mark.isDone) return;
  }
}

function* volley(senses: Senses, { targets, until, slow = false }: Steps['volley']): Behaviour {
  const { world, player } = senses;
  const marks = targets.flatMap((name) => targetFor(senses, name) ?? []);
  if (marks.length < targets.length) return yield { missed: true };
  const hold: Action[] = slow && world.has(player, 'focus') ? ['slow'] : [];
  const [first] = marks;
  while (!holds(until, world.flags)) {
    yield* reload(senses, marks.length);
    // The meter is saved for the shots: it recharges while the first is aimed, and bullet time starts just before it is
    // fired.
    while (hold.length > 0 && world.columns.focus.meter[player] < 1) yield { look: first.point() };
    yield* aim(senses, first, []);
    for (let tick = 0; tick < EFFECT_TICKS; tick++) yield { look: first.point(), hold };
    for (const mark of marks) {
      do yield* fire(senses, mark, hold);
      while (mark.isDone?.() === false && rivets(senses) > 0);
    }
    for (let tick = 0; tick < DELAY_TICKS; tick++) yield { hold };
  }
}

function isShot(senses: Senses, { target }: Steps['shoot']): boolean | undefined {
  const { world } = senses;
  const id = target === undefined ? undefined : world.named(target);
  if (id === undefined) return undefined;
  if (world.has(id, 'breakable')) return world.columns.breakable.broken[id] === 1;
  if (world.has(id, 'latch')) return world.columns.latch.on[id] === 1;
  const place = world.has(id, 'body') ? placeOfNamed(senses, target) : undefined;
  return place && distance(place, positionOf(senses, id)) > KNOCKED_DISTANCE;
}

export const gunnerRoute: RouteRules = {
  steps: {
    shoot: {
      fields: { target: FIELDS.maybeName, at: FIELDS.maybePoint, slow: FIELDS.maybeToggle },
      hint: 'Shoot at the mark',
      run: shoot,
      isDone: isShot,
    },
    volley: {
      fields: {
        targets: v.pipe(v.array(FIELDS.name, 'must be a list of names'), v.nonEmpty('must name something')),
        until: conditionSchema,
        slow: FIELDS.maybeToggle,
      },
      hint: 'Shoot each mark, quickly',
      run: volley,
      isDone: isDoneOnceUntil,
    },
  },
};
