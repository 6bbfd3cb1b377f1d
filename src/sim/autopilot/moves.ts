import { holds } from '../../ecs/condition';
import { getQuaternion, getVector } from '../../ecs/field';
import type { Action } from '../../components/core/intent';
import type { StepKinds } from '../../document/route';
import { unrotate } from '../../math/quaternion';
import { alongPlane, distance, dot, fromTriple, length, normalize, scale, subtract } from '../../math/vector';
import type { Vector } from '../../math/vector';
import { wouldBeSeen } from '../../routes/cameras';
import { fly } from '../../routes/ship';
import { flyTo } from './flight';
import { canBoost, eye, here, isClinging, isFlyer, isGrounded, isOnFoot, levelOffset, positionOf } from './senses';
import type { Behaviour, Senses } from './senses';
import { guide, KEENNESS, steerTo } from './steering';

/** A hop covers this many metres with room to spare. */
const HOP_RANGE = 2.4;
/** A little over what a boost clears, in metres. */
const HOP_HEIGHT = 1.55;
/** Landing this many metres below the start of a leap or climb is a fall. */
const FALL = 0.7;
/** Ticks for which a key is down. */
const PRESS = 5;

function hasFallen(senses: Senses, from: Vector, to: Vector): boolean {
  return isGrounded(senses) && !isClinging(senses) && here(senses).y < Math.min(from.y, to.y) - FALL;
}

export function* go(senses: Senses, { to, within = 0.5 }: StepKinds['go']): Behaviour {
  const target = fromTriple(to);
  if (senses.world.has(senses.player, 'ship')) return yield* fly(senses, { to });
  if (isFlyer(senses)) return yield* flyTo(senses, target, within);
  const steer = guide(senses, target);
  while (length(levelOffset(here(senses), target)) > within) yield { steer: steer() };
}

/** Presses the boost until it takes, then steers until it is spent. */
function* boostToward(senses: Senses, steer: () => Vector, hold: readonly Action[] = []): Behaviour {
  const { world, player } = senses;
  const isRising = (): boolean => (isOnFoot(senses) ? !isGrounded(senses) : world.columns.boost.thrust[player] > 0);
  for (let tick = 0; !isRising(); tick++) {
    yield { steer: steer(), hold: tick % 12 < 6 ? [...hold, 'jump'] : hold };
  }
  while (isRising()) yield { steer: steer(), hold };
}

/** Hops until standing no lower than a point that may be moving. */
export function* hopOnto(senses: Senses, target: () => Vector): Behaviour {
  const steer = (): Vector => steerTo(senses, target());
  const gap = (): number => length(levelOffset(here(senses), target()));
  const highest = isOnFoot(senses) ? senses.world.columns.character.jumpHeight[senses.player] : HOP_HEIGHT;
  const isUp = (): boolean => here(senses).y > target().y - 0.15;
  while (!(isGrounded(senses) && isUp() && gap() < 0.35)) {
    if (isGrounded(senses) && target().y - here(senses).y > highest) yield { missed: true };
    else if (!canBoost(senses))
      yield { steer: isGrounded(senses) && !isUp() && gap() < HOP_RANGE ? undefined : steer() };
    else if (gap() > HOP_RANGE || (isUp() && gap() < 1)) yield { steer: steer() };
    else yield* boostToward(senses, steer);
  }
}

export function hop(senses: Senses, { to }: StepKinds['hop']): Behaviour {
  return hopOnto(senses, () => fromTriple(to));
}

export function* ram(senses: Senses, { target }: StepKinds['ram']): Behaviour {
  const id = senses.world.named(target);
  if (id === undefined) return;
  const point = positionOf(senses, id);
  const offset = (): Vector => levelOffset(here(senses), point);
  while (length(offset()) > 2.1 || !canBoost(senses)) yield { steer: normalize(offset()) };
  const heading = normalize(offset());
  yield* boostToward(senses, () => heading);
  while (!isGrounded(senses)) yield { steer: heading };
}

export function* wait(senses: Senses, { until = [], target, near, within = 0.3, clear }: StepKinds['wait']): Behaviour {
  const id = target === undefined ? senses.player : senses.world.named(target);
  const isNear = (): boolean => {
    if (!near || id === undefined) return !near;
    const offset = subtract(fromTriple(near), positionOf(senses, id));
    // A lift that is near but already leaving has been missed.
    const isLeaving = senses.world.has(id, 'lift') && dot(getVector(senses.world.columns.velocity, id), offset) < 0;
    return length(offset) < within && !isLeaving;
  };
  const goal = clear && fromTriple(clear);
  const look = goal && { ...goal, y: eye(senses).y };
  while (!holds(until, senses.world.flags) || !isNear() || (goal && wouldBeSeen(senses, goal))) yield { look };
}

export function* press(_senses: Senses, { action }: StepKinds['press']): Behaviour {
  for (let tick = 0; tick < 2 * PRESS; tick++) yield { hold: tick < PRESS ? [action] : [] };
}

export function* leap(senses: Senses, { to }: StepKinds['leap']): Behaviour {
  const steer = (): Vector => normalize(levelOffset(here(senses), fromTriple(to)));
  const start = here(senses);
  while (!canBoost(senses)) yield { hold: ['magnet'] };
  yield* boostToward(senses, steer, ['magnet']);
  while (!isClinging(senses)) {
    if (hasFallen(senses, start, fromTriple(to))) yield { missed: true };
    else if (isGrounded(senses) && canBoost(senses)) yield* boostToward(senses, steer, ['magnet']);
    else yield { steer: steer(), hold: ['magnet'] };
  }
}

export function* climb(senses: Senses, { to, within = 0.45 }: StepKinds['climb']): Behaviour {
  const { magnet } = senses.world.columns;
  const target = fromTriple(to);
  const start = here(senses);
  while (distance(here(senses), target) > within) {
    if (!isClinging(senses)) {
      yield { steer: steerTo(senses, target), hold: ['magnet'], missed: hasFallen(senses, start, target) };
      continue;
    }
    const normal = getVector(magnet.normal, senses.player);
    const offset = subtract(target, here(senses));
    // A point behind this face lies over an edge, and one in front lies past a corner: either way, keep going.
    const beyond = Math.abs(dot(offset, normal)) > within;
    const along = alongPlane(offset, normal);
    const pace = beyond ? 1 : Math.min(1, length(along) * KEENNESS + 0.25);
    const onward = unrotate(getQuaternion(magnet.frame, senses.player), scale(normalize(along), pace));
    yield { steer: onward, hold: ['magnet'] };
  }
}
