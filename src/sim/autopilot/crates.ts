import { getVector } from '../../ecs/field';
import type { Steps } from '../../ecs/registry';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  distance,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  UP,
  type Vector,
} from '../../math/vector';
import type { Behaviour, Senses } from '../../rules/routes';
import { hopOnto } from './moves';
import { planShoves, type Shove } from './push-plan';
import { here, isGrounded, isOnFoot, levelOffset, positionOf, undersideHeight, topSpeed } from './senses';
import { guide, steerTo } from './steering';

declare module '../../rules/routes' {
  interface Memory {
    /** The crate that was last pushed. */
    crate?: number;
  }
}

/** Ticks for which a push may make no progress, and lining up may take, before it is planned again. */
const STALL_TICKS = 45;
const LINE_UP_TICKS = 300;
/** Ticks between searches while no crate is suitable. */
const SEARCH_TICKS = 10;
/** Added to a crate's cost, in metres of driving, each time a push fails to move it. */
const FAILED_PUSH_COST = 15;
/** The deceleration at the end of a push, in m/s². Half of friction's, so the crate stays in contact. */
const DECELERATION = 2.6;
/** The speed that a load takes off the drive, in m/s for each kilogram. */
const DRAG = 0.133;
/** A crate that a hop has moved by this many metres has to be pushed back. */
const KNOCKED_AWAY = 0.9;

export function* push(senses: Senses, { to, lightest = 0, heaviest = 20, within = 0.6 }: Steps['push']): Behaviour {
  const { world } = senses;
  const goal = fromTriple(to);
  const letdowns = new Map<number, number>();
  const cost = ({ crate, cost }: Shove): number => cost && cost + (letdowns.get(world.serialOf(crate)) ?? 0);
  for (;;) {
    const plans = isGrounded(senses) ? planShoves(senses, goal, [lightest, heaviest], within) : [];
    const plan = plans.sort((a, b) => cost(a) - cost(b)).at(0);
    if (!plan) {
      // Perhaps the player is standing on the only crate.
      const steer = undersideHeight(senses) > goal.y - 0.2 ? normalize(levelOffset(here(senses), goal)) : undefined;
      for (let tick = 0; tick < SEARCH_TICKS; tick++) yield { steer };
      continue;
    }
    const serial = world.serialOf(plan.crate);
    senses.memory.crate = serial;
    if (plan.cost === 0) return;

    const before = positionOf(senses, plan.crate);
    for (const wish of shove(senses, plan, goal)) {
      // In first person the crate would be under the view.
      yield isOnFoot(senses) ? { ...wish, look: addScaled(positionOf(senses, plan.crate), UP, 0.7) } : wish;
      if (world.entities.idOf(serial) === undefined) break;
    }
    const moved = length(levelOffset(before, positionOf(senses, plan.crate)));
    if (moved < 0.1) letdowns.set(serial, (letdowns.get(serial) ?? 0) + FAILED_PUSH_COST);
  }
}

function* shove(senses: Senses, plan: Shove, goal: Vector): Behaviour {
  const { velocity, body } = senses.world.columns;
  const { crate, along, from } = plan;
  const start = positionOf(senses, crate);
  const drag = isOnFoot(senses) ? 0 : body.mass[crate] * DRAG;
  const toCrate = (): Vector => levelOffset(here(senses), positionOf(senses, crate));
  const astray = (): number => length(alongPlane(toCrate(), along));
  const speed = (): number => dot(getVector(velocity, crate), along);

  const isLinedUp = (): boolean =>
    length(levelOffset(here(senses), from)) < 0.25 ||
    (astray() < 0.25 && dot(toCrate(), along) > 0 && length(toCrate()) < 2.2);

  const steer = guide(senses, from);
  for (let tick = 0; !isLinedUp(); tick++) {
    if (tick > LINE_UP_TICKS || length(levelOffset(start, positionOf(senses, crate))) > 0.3) return;
    yield { steer: steer() };
  }
  for (let stalled = 0; stalled < STALL_TICKS && astray() < 0.7; stalled = speed() > 0.1 ? 0 : stalled + 1) {
    const left = dot(levelOffset(positionOf(senses, crate), goal), along);
    // The crate slides on after the last touch, and a late reaction adds to that.
    if (left < 0.08 + speed() * (0.1 + speed() * 0.1)) break;
    const pace = (Math.sqrt(2 * DECELERATION * left) + drag) / topSpeed(senses);
    yield { steer: clampLength(addScaled(scale(along, Math.min(1, pace)), alongPlane(toCrate(), along), 0.9), 1) };
  }
  do yield {};
  while (speed() > 0.25);
}

export function* mount(senses: Senses): Behaviour {
  const { world, player, memory } = senses;
  const id = world.entities.idOf(memory.crate ?? 0);
  if (id === undefined) return yield { missed: true };
  const start = positionOf(senses, id);
  const lift = (world.columns.size.y[id] + world.columns.size.y[player]) / 2;
  for (const wish of hopOnto(senses, () => addScaled(positionOf(senses, id), UP, lift))) {
    yield distance(start, positionOf(senses, id)) > KNOCKED_AWAY ? { missed: true } : wish;
  }
}

export function* escort(senses: Senses, { target, offset, to, within = 0.5 }: Steps['escort']): Behaviour {
  const { world } = senses;
  while (length(levelOffset(here(senses), fromTriple(to))) > within) {
    const id = world.named(target);
    if (id === undefined) return yield { missed: true };
    // Steering closes a gap at the top speed for each metre of it, so it needs this lead to keep up.
    const lead = scale(getVector(world.columns.velocity, id), 1 / (topSpeed(senses) || 1));
    yield { steer: steerTo(senses, add(add(positionOf(senses, id), fromTriple(offset)), lead)) };
  }
}

/** A crate within this many metres of its goal, beyond the step's `within`, was pushed there. */
const PUSHED_MARGIN = 0.3;

/**
 * A push is normally not skipped, because it finds the crate for `mount`. A player who is already up does not need it.
 */
export function isPushed(senses: Senses, { to, within = 0.6 }: Steps['push']): false | undefined {
  const goal = fromTriple(to);
  const isThere = (body: number): boolean =>
    body !== senses.player && distance(positionOf(senses, body), goal) < within + PUSHED_MARGIN;
  return isGrounded(senses) && undersideHeight(senses) < goal.y && !senses.world.having('body').some(isThere)
    ? false
    : undefined;
}
