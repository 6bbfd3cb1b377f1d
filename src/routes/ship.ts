import type { Action } from '../components/core/actions';
import { getVector } from '../ecs/field';
import type { Steps } from '../ecs/registry';
import { clamp } from '../math/scalar';
import {
  addScaled,
  distance,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  subtract,
  type Triple,
  type Vector,
} from '../math/vector';
import { HELD_ACTIONS, type Behaviour, type RouteRules, type Senses } from '../rules/routes';
import { here, placeOfNamed, positionOf } from '../sim/autopilot/senses';
import { FIELDS, tap } from '../sim/autopilot/step-parts';

export interface ShipSteps {
  /**
   * Flies a ship through a point or the named thing, at up to `speed` m/s, holding the line from the step before. It
   * switches assist on, and can `hold` actions meanwhile.
   */
  fly: { to?: Triple; target?: string; speed?: number; hold?: readonly Action[] };
}

declare module '../rules/routes' {
  interface Memory {
    /** Where the last `fly` led. */
    waypoint?: Vector;
  }
}

/** The ship aims at the place on its line that it would reach in this many seconds, and at least this many metres on. */
const LOOK_AHEAD = 0.85;
const MIN_LOOK_AHEAD = 10;
/** A point is passed this many seconds early, which starts the turn for the next in time. */
const TURN_IN = 0.45;
/** Thrust for each m/s short of the wanted speed. */
const THROTTLE = 0.35;
/** After this many ticks under this many m/s it is stuck, and backs off for as long again. */
const STUCK_TICKS = 40;
const STUCK_SPEED = 3;

function* fly(senses: Senses, { to, target, speed = Infinity, hold = [] }: Steps['fly']): Behaviour {
  const { world, player, memory } = senses;
  const id = target === undefined ? undefined : world.named(target);
  const goal = id === undefined ? to && fromTriple(to) : positionOf(senses, id);
  if (!goal) return;
  if (world.has(player, 'ship') && !world.columns.ship.assist[player]) yield* tap('assist');
  const start = memory.waypoint ?? here(senses);
  const line = normalize(subtract(goal, start));
  memory.waypoint = goal;
  // A gate counts only once it has been flown through, and only while it can be.
  const order = id === undefined ? -1 : world.checkpoints.ids.indexOf(id);
  for (let slow = 0, snags = 0; ;) {
    const velocity = getVector(world.columns.velocity, player);
    const pace = length(velocity);
    const left = dot(subtract(goal, here(senses)), line);
    if (order < 0 ? left <= (id === undefined ? pace * TURN_IN : 0) : world.progress.checkpoint >= order) return;
    slow = pace < Math.min(STUCK_SPEED, speed / 2) ? slow + 1 : 0;
    if (slow > STUCK_TICKS) {
      slow = 0;
      yield* backOff(senses, line, ++snags);
    }
    const ahead = Math.max(MIN_LOOK_AHEAD, pace * LOOK_AHEAD);
    const aim = left < 0 ? goal : addScaled(goal, line, ahead - left);
    const wanted = left < 0 ? Math.min(speed, distance(goal, here(senses))) : speed;
    const way = normalize(subtract(aim, here(senses)));
    const thrust = clamp(0.5 + (wanted - pace) * THROTTLE, -1, 1);
    // Assist damps the drift only while there is some thrust.
    yield {
      look: aim,
      steer: scale(way, thrust || 0.01),
      hold: Number.isFinite(speed) && wanted > pace + 4 && pace > 35 ? ['fire', ...hold] : hold,
    };
  }
}

/** It backs off in a different direction each time, so that it does not get stuck in the same corner twice. */
function* backOff(senses: Senses, line: Vector, snags: number): Behaviour {
  const side = normalize({ x: line.z, y: 0, z: -line.x });
  const steer = addScaled(
    { x: -line.x, y: snags % 3 === 0 ? -0.5 : 0.6, z: -line.z },
    side,
    snags % 2 === 0 ? 0.6 : -0.6,
  );
  for (let tick = 0; tick < STUCK_TICKS; tick++)
    yield { steer: normalize(steer), look: addScaled(here(senses), line, MIN_LOOK_AHEAD) };
}

export const shipRoute: RouteRules = {
  steps: {
    fly: {
      fields: { to: FIELDS.maybePoint, target: FIELDS.maybeName, speed: FIELDS.maybePositive, hold: HELD_ACTIONS },
      run: fly,
      end: (senses, { to, target }) => placeOfNamed(senses, target) ?? (to && fromTriple(to)),
    },
  },
  locomotion: { with: 'ship', go: (senses, { to, speed }) => fly(senses, { to, speed }) },
};
