import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import type { Steps } from '../../ecs/registry';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  subtract,
  UP,
  type Vector,
} from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { Behaviour, Senses } from '../../rules/routes';
import { TICKS_PER_SECOND } from '../game';
import { eye, here, isGrounded, levelOffset, positionOf, topSpeed } from './senses';

/** It aims at least this many metres on, or the steering would swing as the point goes by. */
const LEAST_AIM = 2.5;
/** A landing is planned over at least this many seconds, for the same reason. */
const LEAST_FLIGHT = 0.25;
/** The view tips down by this many metres for each metre ahead. */
const VIEW_DIP = 0.25;

function velocityOf({ world, player }: Senses): Vector {
  return getVector(world.columns.velocity, player);
}

/** The part of the player's velocity that it has from belts, wind and launchers. */
function carriedAt({ world, player }: Senses): Vector {
  const { carry, drift } = world.columns.footing;
  return add(getVector(carry, player), getVector(drift, player));
}

function viewAlong(senses: Senses, way: Vector): Vector {
  return addScaled(add(eye(senses), way), UP, -VIEW_DIP);
}

function follower(senses: Senses, name: string | undefined): (() => Vector) | undefined {
  const id = name === undefined ? undefined : senses.world.named(name);
  return id === undefined ? undefined : () => positionOf(senses, id);
}

export function* race(
  senses: Senses,
  { to, target, watch, until, seconds = Infinity, hold }: Steps['race'],
): Behaviour {
  const goal = follower(senses, target) ?? (to && (() => fromTriple(to)));
  if (!goal) return;
  const watched = follower(senses, watch);
  const flies = senses.world.has(senses.player, 'flies');
  const steerable = (v: Vector): Vector => (flies ? v : alongPlane(v, UP));
  const offset = (): Vector => steerable(subtract(goal(), here(senses)));
  const line = normalize(offset());
  const isDone = (): boolean => dot(offset(), line) <= 0 || (until !== undefined && holds(until, senses.world.flags));
  let before = goal();
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND && !isDone(); tick++) {
    const way = normalize(addScaled(offset(), line, Math.max(0, LEAST_AIM - dot(offset(), line))));
    const own = Math.max(topSpeed(senses), 1, flies ? length(subtract(velocityOf(senses), carriedAt(senses))) : 0);
    const slip = steerable(addScaled(carriedAt(senses), subtract(goal(), before), -TICKS_PER_SECOND));
    before = goal();
    // It first cancels the slip across its way, and goes on with the steering that is left.
    const across = clampLength(scale(alongPlane(slip, way), -1 / own), 1);
    const steer = addScaled(across, way, Math.sqrt(Math.max(0, 1 - dot(across, across))));
    yield { steer, hold, look: watched?.() ?? (flies ? add(eye(senses), steer) : viewAlong(senses, way)) };
  }
}

export function* land(senses: Senses, { to, hold }: Steps['land']): Behaviour {
  const goal = fromTriple(to);
  const line = normalize(levelOffset(here(senses), goal));
  for (let sinking = 0; ;) {
    const velocity = velocityOf(senses);
    // A fall is checked by the ground, and also by a launcher or a bounce.
    if (sinking > 1 && (isGrounded(senses) || -velocity.y < sinking / 2)) return;
    sinking = isGrounded(senses) ? 0 : -velocity.y;
    const offset = levelOffset(here(senses), goal);
    const impact = Math.sqrt(Math.max(0, velocity.y * velocity.y + 2 * GRAVITY * (here(senses).y - goal.y)));
    const wanted = scale(offset, 1 / Math.max(LEAST_FLIGHT, (velocity.y + impact) / GRAVITY));
    const own = alongPlane(subtract(wanted, carriedAt(senses)), UP);
    const steer = add(own, levelOffset(velocity, wanted));
    yield {
      steer: isGrounded(senses) ? normalize(offset) : clampLength(scale(steer, 1 / Math.max(topSpeed(senses), 1)), 1),
      hold,
      look: viewAlong(senses, line),
    };
  }
}
