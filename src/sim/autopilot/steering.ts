import { getVector } from '../../ecs/field';
import { addScaled, alongPlane, clampLength, length, mix, normalize, scale, UP, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';
import { steeringOf } from '../../systems/core/control';
import { findObstacles } from './obstacles';
import { findPath } from './path';
import { here, levelOffset, topSpeed } from './senses';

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

/** It brakes for the target, so it suits a machine that steering accelerates as well as one whose speed it sets. */
function steerCautiously(senses: Senses, target: Vector): Vector {
  const { velocity, player } = senses.world.columns;
  const offset = levelOffset(here(senses), target);
  // Over the last few metres it aims to be a second from the target.
  const wanted = clampLength(offset, Math.sqrt(2 * CAUTIOUS.braking * length(offset)));
  const error = levelOffset(getVector(velocity, senses.player), wanted);
  return mix(steeringOf(player, senses.player), clampLength(scale(error, CAUTIOUS.gain), 1), EASING);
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
