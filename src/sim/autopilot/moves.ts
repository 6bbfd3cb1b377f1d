import type { Action } from '../../components/core/actions';
import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import type { Steps } from '../../ecs/registry';
import { dot, fromTriple, length, normalize, subtract, type Vector } from '../../math/vector';
import type { Behaviour, Senses } from '../../rules/routes';
import { TICKS_PER_SECOND } from '../game';
import { canJump, here, isGrounded, levelOffset, positionOf } from './senses';
import { guide, stay, steerThrough, steerTo } from './steering';
import { PRESS } from './step-parts';

/** A hop covers this many metres with room to spare. */
const HOP_RANGE = 2.4;

export function* go(senses: Senses, step: Steps['go']): Behaviour {
  const { hold = [], facing } = step;
  const gaze = facing && { look: fromTriple(facing) };
  for (const wish of travel(senses, step)) yield { ...wish, ...gaze, hold: [...(wish.hold ?? []), ...hold] };
}

function* travel(senses: Senses, step: Steps['go']): Behaviour {
  if (senses.locomotion.go) return yield* senses.locomotion.go(senses, step);
  const [target, { within = 0.5, speed }] = [fromTriple(step.to), step];
  const steer = speed === undefined ? guide(senses, target) : (): Vector => steerThrough(senses, target, speed);
  while (length(levelOffset(here(senses), target)) > within) yield { steer: steer() };
}

export function* dash(senses: Senses, { to, within = 0.5, until, seconds = Infinity, hold }: Steps['dash']): Behaviour {
  const offset = (): Vector =>
    senses.world.has(senses.player, 'flies')
      ? subtract(fromTriple(to), here(senses))
      : levelOffset(here(senses), fromTriple(to));
  const isDone = (): boolean => length(offset()) <= within || (until !== undefined && holds(until, senses.world.flags));
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND && !isDone(); tick++) yield { steer: normalize(offset()), hold };
}

/** Presses `jump` until the jump starts, then steers until it ends. */
export function* jumpToward(senses: Senses, steer: () => Vector, hold: readonly Action[] = []): Behaviour {
  const isRising = (): boolean => senses.locomotion.jump?.isRising(senses) ?? false;
  for (let tick = 0; !isRising(); tick++) {
    yield { steer: steer(), hold: tick % 12 < 6 ? [...hold, 'jump'] : hold };
  }
  while (isRising()) yield { steer: steer(), hold };
}

/** Hops until standing no lower than a point that may be moving. */
export function* hopOnto(senses: Senses, target: () => Vector): Behaviour {
  const steer = (): Vector => steerTo(senses, target());
  const gap = (): number => length(levelOffset(here(senses), target()));
  const highest = senses.locomotion.jump?.height(senses) ?? 0;
  const isUp = (): boolean => here(senses).y > target().y - 0.15;
  while (!(isGrounded(senses) && isUp() && gap() < 0.35)) {
    if (isGrounded(senses) && target().y - here(senses).y > highest) yield { missed: true };
    else if (!canJump(senses))
      yield { steer: isGrounded(senses) && !isUp() && gap() < HOP_RANGE ? undefined : steer() };
    else if (gap() > HOP_RANGE || (isUp() && gap() < 1)) yield { steer: steer() };
    else yield* jumpToward(senses, steer);
  }
}

export function hop(senses: Senses, { to }: Steps['hop']): Behaviour {
  return hopOnto(senses, () => fromTriple(to));
}

export function* ram(senses: Senses, { target }: Steps['ram']): Behaviour {
  const id = senses.world.named(target);
  if (id === undefined) return;
  const point = positionOf(senses, id);
  const offset = (): Vector => levelOffset(here(senses), point);
  while (length(offset()) > 2.1 || !canJump(senses)) yield { steer: normalize(offset()) };
  const heading = normalize(offset());
  yield* jumpToward(senses, () => heading);
  while (!isGrounded(senses)) yield { steer: heading };
}

/** `also` is a further condition to wait for, and where to look meanwhile. */
export function* wait(
  senses: Senses,
  { until = [], target, near, within = 0.3, seconds = 0, hold }: Steps['wait'],
  also?: { isReady(): boolean; look: Vector },
): Behaviour {
  const id = target === undefined ? senses.player : senses.world.named(target);
  const isNear = (): boolean => {
    if (!near || id === undefined) return !near;
    const offset = subtract(fromTriple(near), positionOf(senses, id));
    // A lift that is near but already leaving has been missed.
    const isPlatform = senses.world.has(id, 'velocity') && !senses.world.has(id, 'body') && id !== senses.player;
    const isLeaving = isPlatform && dot(getVector(senses.world.columns.velocity, id), offset) < 0;
    return length(offset) < within && !isLeaving;
  };
  const steer = stay(senses);
  const isReady = (): boolean => holds(until, senses.world.flags) && isNear() && also?.isReady() !== false;
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND || !isReady(); tick++)
    yield { steer: steer(), look: also?.look, hold };
}

export function* press(_senses: Senses, { action }: Steps['press']): Behaviour {
  for (let tick = 0; tick < 2 * PRESS; tick++) yield { hold: tick < PRESS ? [action] : [] };
}
