import { getVector } from '../../ecs/field';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  length,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import type { Senses } from '../../rules/routes';
import { steeringOf } from '../../systems/core/control';
import { findObstacles } from './obstacles';
import { findPath } from './path';
import { coasts, here, levelOffset, positionOf, topSpeed } from './senses';

/** Steering for each metre still to go. With a higher gain, a delayed reaction overshoots. */
export const STEERING_GAIN = 1;
/** Steering aims from where the player will be this many seconds on, as a person's does. */
const LOOK_AHEAD = 0.08;
/** Ticks between path searches. */
const REPLAN_TICKS = 12;
/** A waypoint within this many metres has been reached. */
const WAYPOINT_RADIUS = 0.45;
/** The least share of full speed to take a corner at. */
const CORNER_PACE = 0.6;

/** For a machine that does not say how it moves: its assumed braking in m/s², and the steering for each m/s of error. */
const CAUTIOUS = { braking: 2, gain: 0.6 };
/** The share of the way to the wanted steering that it goes in a tick, which keeps one with no inertia from shaking. */
const EASING = 0.2;

/** Toward a level velocity. It suits a machine that steering accelerates, as well as one whose speed it sets. */
function steerToVelocity(senses: Senses, wanted: Vector): Vector {
  const { velocity, player } = senses.world.columns;
  const error = levelOffset(getVector(velocity, senses.player), wanted);
  return mix(steeringOf(player, senses.player), clampLength(scale(error, CAUTIOUS.gain), 1), EASING);
}

/** It brakes for the target, which is moving at `drift`. */
function steerCautiously(senses: Senses, target: Vector, drift: Vector = ZERO): Vector {
  const offset = levelOffset(here(senses), target);
  // Over the last few metres it aims to be a second from the target.
  return steerToVelocity(senses, add(drift, clampLength(offset, Math.sqrt(2 * CAUTIOUS.braking * length(offset)))));
}

/** Straight at the target, at `speed` m/s. */
export function steerThrough(senses: Senses, target: Vector, speed: number): Vector {
  const wanted = scale(normalize(levelOffset(here(senses), target)), speed);
  const most = topSpeed(senses);
  return most === 0 ? steerToVelocity(senses, wanted) : clampLength(scale(wanted, 1 / most), 1);
}

/**
 * Gives the steering, tick by tick, that keeps the player at its place on whatever is under it. Only one that coasts
 * needs any.
 */
export function stay(senses: Senses): () => Vector | undefined {
  const { world, player } = senses;
  if (!coasts(senses)) return () => undefined;
  const ground = world.raycast(here(senses), scale(UP, -1), world.columns.size.y[player])?.id;
  const serial = ground !== undefined && world.has(ground, 'velocity') ? world.serialOf(ground) : undefined;
  const carrier = (): number | undefined => (serial === undefined ? undefined : world.survivor(serial));
  const start = here(senses);
  const offset = ground === undefined ? ZERO : subtract(start, positionOf(senses, ground));
  return () => {
    const id = carrier();
    if (id === undefined) return steerCautiously(senses, serial === undefined ? start : here(senses));
    return steerCautiously(senses, add(positionOf(senses, id), offset), getVector(world.columns.velocity, id));
  };
}

export function steerTo(senses: Senses, target: Vector): Vector {
  if (topSpeed(senses) === 0) return steerCautiously(senses, target);
  const { velocity, footing } = senses.world.columns;
  const { player } = senses;
  const offset = levelOffset(addScaled(here(senses), getVector(velocity, player), LOOK_AHEAD), target);
  const againstBelt = scale(alongPlane(getVector(footing.carry, player), UP), -1 / topSpeed(senses));
  return clampLength(addScaled(againstBelt, offset, STEERING_GAIN), 1);
}

/** Gives the steering, tick by tick, that leads to a point round whatever is in the way. */
export function guide(senses: Senses, target: Vector): () => Vector {
  let corners: Vector[] = [];
  let tick = 0;
  return () => {
    const from = here(senses);
    if (tick++ % REPLAN_TICKS === 0) {
      const obstacles = findObstacles(senses, senses.world.having('collider'));
      corners = findPath(obstacles, from, target)?.points.slice(0, -1) ?? [];
    }
    while (corners.length > 0 && length(levelOffset(from, corners[0])) < WAYPOINT_RADIUS) corners.shift();
    if (corners.length === 0) return steerTo(senses, target);
    const steering = steerTo(senses, corners[0]);
    if (topSpeed(senses) === 0) return steering;
    return scale(normalize(steering), Math.max(CORNER_PACE, length(steering)));
  };
}
