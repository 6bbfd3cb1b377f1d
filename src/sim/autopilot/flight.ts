import type { Action } from '../../components/core/actions';
import { getVector } from '../../ecs/field';
import { direction, worldToView } from '../../math/heading';
import { clamp } from '../../math/scalar';
import { addScaled, distance, dot, length, normalize, scale, subtract, type Vector } from '../../math/vector';
import type { Behaviour, Senses } from '../../rules/routes';
import { findAirway, findDetour } from './airway';
import { here } from './senses';

/** Ticks between path searches. */
const REPLAN_TICKS = 10;
/**
 * Flying straight often works where no path is found. It gives up once failed searches outnumber successful ones by
 * this.
 */
const MAX_FAILED_PLANS = 24;
/** A waypoint within this many metres has been reached. */
const WAYPOINT_RADIUS = 0.7;
/** Steering aims from where the flyer will have drifted to in this many seconds. */
const LOOK_AHEAD = 0.07;
/** After this many ticks under this many m/s it is stuck, and backs off for as long again. */
const STUCK_TICKS = 30;
const STUCK_SPEED = 0.8;
/**
 * Up and down are on or off, so they are pressed only when the view's pitch leaves this much vertical steering over.
 */
const VERTICAL_THRESHOLD = 0.3;

/** The stick and the keys that carry a flyer with this view along `steer`. */
export function flightControls(
  yaw: number,
  pitch: number,
  steer: Vector,
): { right: number; forward: number; keys: Action[] } {
  const ahead = direction(yaw, pitch);
  const forward = dot(steer, ahead);
  const climb = steer.y - ahead.y * forward;
  const keys: Action[] = Math.abs(climb) < VERTICAL_THRESHOLD ? [] : [climb > 0 ? 'up' : 'down'];
  return { right: worldToView(yaw, steer).right, forward, keys };
}

declare module '../../rules/routes' {
  interface Memory {
    /** Failed path searches, less the successful ones since. */
    failedPlans?: number;
  }
}

function plan(senses: Senses, from: Vector, target: Vector): Vector[] {
  const { memory } = senses;
  const corners = findAirway(senses, from, target);
  memory.failedPlans = clamp((memory.failedPlans ?? 0) + (corners ? -1 : 1), 0, 2 * MAX_FAILED_PLANS);
  return corners ?? (memory.failedPlans > MAX_FAILED_PLANS ? findDetour(senses, from, target) : undefined) ?? [];
}

/** Gives the direction, tick by tick, that leads to a point which may be moving, round or over what is in the way. */
export function airGuide(senses: Senses): (target: Vector) => Vector {
  let corners: Vector[] = [];
  let [tick, slow, backing, snags] = [0, 0, 0, 0];
  return (target) => {
    const from = here(senses);
    const velocity = getVector(senses.world.columns.velocity, senses.player);
    slow = length(velocity) < STUCK_SPEED ? slow + 1 : 0;
    if (slow > STUCK_TICKS) [slow, backing, snags] = [0, STUCK_TICKS, snags + 1];
    // It backs off in a different direction each time, so that it does not get stuck in the same corner twice.
    if (backing-- > 0) return direction(snags * 137, 25);

    if (tick++ % REPLAN_TICKS === 0) corners = plan(senses, from, target);
    while (corners.length > 0 && distance(from, corners[0]) < WAYPOINT_RADIUS) corners.shift();
    const next = corners.at(0) ?? target;
    return normalize(subtract(next, addScaled(from, velocity, Math.min(LOOK_AHEAD, distance(from, next) / 40))));
  };
}

export function* flyTo(senses: Senses, target: Vector, within: number): Behaviour {
  const guide = airGuide(senses);
  for (let far = distance(here(senses), target); far > within; far = distance(here(senses), target)) {
    const way = guide(target);
    // Close to the point, the view holds still rather than spinning to follow it.
    const look = far > 2 ? addScaled(here(senses), { ...way, y: way.y * 0.6 - 0.12 }, far) : undefined;
    yield { steer: scale(way, Math.min(1, 0.2 + far / 3)), look };
  }
}
