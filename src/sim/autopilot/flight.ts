import type { Action } from '../../components/core/actions';
import { getVector } from '../../ecs/field';
import { direction, worldToView } from '../../math/heading';
import { clamp } from '../../math/scalar';
import { addScaled, distance, dot, length, normalize, scale, subtract, type Vector } from '../../math/vector';
import type { Behaviour, Senses } from '../../rules/routes';
import { findAirway, findDetour } from './airway';
import { here } from './senses';

/** Ticks for which a way is followed before it is found again. */
const REPLAN = 10;
/** Flying straight at it often works where no way is found. After this many more failures than finds, it has not. */
const MOST_FAILED_PLANS = 24;
/** A corner this near has been taken, in metres. */
const ROUNDED = 0.7;
/** Steering aims from where the flyer will have drifted to in this many seconds. */
const FORESIGHT = 0.07;
/** After this many ticks under this many m/s it is snagged, and backs off for as long again. */
const SNAGGED = 30;
const CRAWL = 0.8;
/** Rising and sinking are keys, so they are pressed only when the view leaves this much of the steering undone. */
const NUDGE = 0.3;

/** The stick and the keys that carry a flyer with this view along `steer`. */
export function flightControls(
  yaw: number,
  pitch: number,
  steer: Vector,
): { right: number; forward: number; keys: Action[] } {
  const ahead = direction(yaw, pitch);
  const forward = dot(steer, ahead);
  const climb = steer.y - ahead.y * forward;
  const keys: Action[] = Math.abs(climb) < NUDGE ? [] : [climb > 0 ? 'up' : 'down'];
  return { right: worldToView(yaw, steer).right, forward, keys };
}

declare module '../../rules/routes' {
  interface Memory {
    /** Failures to find a way through the air, less the finds since. */
    failedPlans?: number;
  }
}

function plan(senses: Senses, from: Vector, target: Vector): Vector[] {
  const { memory } = senses;
  const corners = findAirway(senses, from, target);
  memory.failedPlans = clamp((memory.failedPlans ?? 0) + (corners ? -1 : 1), 0, 2 * MOST_FAILED_PLANS);
  return corners ?? (memory.failedPlans > MOST_FAILED_PLANS ? findDetour(senses, from, target) : undefined) ?? [];
}

/** Gives the direction, tick by tick, that leads to a point which may be moving, round or over what is in the way. */
export function airGuide(senses: Senses): (target: Vector) => Vector {
  let corners: Vector[] = [];
  let [tick, slow, backing, snags] = [0, 0, 0, 0];
  return (target) => {
    const from = here(senses);
    const velocity = getVector(senses.world.columns.velocity, senses.player);
    slow = length(velocity) < CRAWL ? slow + 1 : 0;
    if (slow > SNAGGED) [slow, backing, snags] = [0, SNAGGED, snags + 1];
    // Each snag is left a different way, so that no corner holds it twice.
    if (backing-- > 0) return direction(snags * 137, 25);

    if (tick++ % REPLAN === 0) corners = plan(senses, from, target);
    while (corners.length > 0 && distance(from, corners[0]) < ROUNDED) corners.shift();
    const next = corners.at(0) ?? target;
    return normalize(subtract(next, addScaled(from, velocity, Math.min(FORESIGHT, distance(from, next) / 40))));
  };
}

export function* flyTo(senses: Senses, target: Vector, within: number): Behaviour {
  const guide = airGuide(senses);
  for (let far = distance(here(senses), target); far > within; far = distance(here(senses), target)) {
    const way = guide(target);
    // Close to, the view stays put rather than whirling after the point.
    const look = far > 2 ? addScaled(here(senses), { ...way, y: way.y * 0.6 - 0.12 }, far) : undefined;
    yield { steer: scale(way, Math.min(1, 0.2 + far / 3)), look };
  }
}
