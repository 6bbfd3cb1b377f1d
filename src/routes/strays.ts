import { holds, type Condition } from '../ecs/condition';
import { getVector } from '../ecs/field';
import type { Steps } from '../ecs/registry';
import { direction } from '../math/heading';
import { clamp } from '../math/scalar';
import {
  addScaled,
  distance,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  UP,
  type Triple,
  type Vector,
} from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { blockerOf } from '../sim/autopilot/airway';
import { airGuide } from '../sim/autopilot/flight';
import { here, levelOffset, positionOf, topSpeed } from '../sim/autopilot/senses';
import { FIELDS, isDoneOnceUntil } from '../sim/autopilot/step-parts';
import { TICKS_PER_SECOND } from '../sim/game';
import { driveToward } from './herding';

export interface StraySteps {
  /**
   * Flies at one stray after another, until a condition holds or for `seconds`. With neither, until none is loose. In a
   * `hurry` it keeps low and at full speed, without waiting for the view to come round.
   */
  chase: { until?: Condition; seconds?: number; hurry?: boolean };
  /** Drives shy strays to a point, and catches each once it is `within` so many metres of it. It ends as `chase` does. */
  herd: { to: Triple; within?: number; until?: Condition };
}

/** The cost of a quarter turn, in metres of flight. It makes the path through a crowd smoother. */
const TURN_COST = 4;
/** The cost of a wall in the way, in metres of flight. It makes it clear one pen before the next. */
const HIDDEN_COST = 12;
/** It leads a stray by at most this many seconds, since any of them may turn back. */
const MAX_LEAD = 0.7;
/** Its centre passes this many metres over a stray, so that its underside touches and its view stays clear. */
const PASS_HEIGHT = 0.2;
/** Ticks before it chooses a target again. */
const RETARGET_TICKS = 90;
/** It crosses open ground up to this many metres high, for the view, and dives from this many metres out. */
const CRUISE_HEIGHT = 1.7;
const DIVE_DISTANCE = 5;
/** It looks for a hidden stray from this many metres above it. */
const SEARCH_HEIGHT = 4;
/** The share of full speed to fly at while the view is still coming round. */
const TURNING_PACE = 0.45;

function facing({ world, player }: Senses): Vector {
  return direction(world.columns.player.yaw[player]);
}

function topOf(senses: Senses, id: number): Vector {
  return addScaled(positionOf(senses, id), UP, senses.world.columns.size.y[id] / 2 + PASS_HEIGHT);
}

/** With `fields`, which are serial numbers, only the strays of those fields count. */
function nearestLoose(senses: Senses, fields: readonly number[]): number | undefined {
  const { stray, position } = senses.world.columns;
  const [from, ahead] = [here(senses), facing(senses)];
  let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
  for (const id of senses.world.having('stray')) {
    if (stray.caught[id] || Math.abs(position.x[id] - from.x) > least) continue;
    if (fields.length > 0 && !fields.includes(stray.field[id])) continue;
    const lid = topOf(senses, id);
    const open = distance(from, lid) + TURN_COST * (1 - dot(normalize(levelOffset(from, lid)), ahead));
    const cost = open < least && blockerOf(senses, from, lid) ? open + HIDDEN_COST : open;
    if (cost < least) [nearest, least] = [id, cost];
  }
  return nearest;
}

/** The point to fly to: ahead of the stray and just over its top, unless it will have turned back by then. */
function interception(senses: Senses, id: number): Vector {
  const { velocity, stray } = senses.world.columns;
  const lid = topOf(senses, id);
  const offset = levelOffset(here(senses), lid);
  // An approaching stray is met sooner, and the full lead would point away from it.
  const oncoming = Math.max(0, -dot(getVector(velocity, id), normalize(offset)));
  const seconds = length(offset) / (topSpeed(senses) + oncoming);
  const room = stray.speed[id] > 0 ? Math.max(0, stray.ahead[id]) / stray.speed[id] : 0;
  return addScaled(lid, getVector(velocity, id), Math.min(seconds, MAX_LEAD, room));
}

function* pursue(senses: Senses, id: number, hurry = false): Behaviour {
  const { world } = senses;
  const serial = world.serialOf(id);
  const guide = airGuide(senses);
  for (
    let tick = 0;
    tick < RETARGET_TICKS && world.entities.idOf(serial) === id && !world.columns.stray.caught[id];
    tick++
  ) {
    const [from, mark] = [here(senses), interception(senses, id)];
    const far = length(levelOffset(from, mark));
    const crest = { ...addScaled(from, normalize(levelOffset(from, mark)), 3), y: mark.y + CRUISE_HEIGHT };
    const canRise = !hurry && far > DIVE_DISTANCE + 2 && from.y < crest.y - 0.5;
    const rises = canRise && !blockerOf(senses, from, crest) && !blockerOf(senses, crest, mark);
    const way = guide(mark);
    const steer = rises ? normalize(addScaled(way, UP, 0.5)) : way;
    // The view stays on the way ahead, and does not tilt down to follow a stray underneath.
    const look = addScaled(from, { ...way, y: clamp(way.y, -0.3, 0.15) }, Math.max(far, DIVE_DISTANCE));
    const pace = hurry ? 1 : clamp(TURNING_PACE + dot(way, facing(senses)), TURNING_PACE, 1);
    yield { steer: scale(steer, pace), look };
  }
}

/** Goes up and over to a hidden stray that is under open sky, as a player would in a maze. */
function* overfly(senses: Senses, id: number): Behaviour {
  const above = (): Vector => addScaled(topOf(senses, id), UP, SEARCH_HEIGHT);
  const isHidden = (from: Vector): boolean => blockerOf(senses, from, topOf(senses, id)) !== undefined;
  if (isHidden(above())) return;
  const guide = airGuide(senses);
  for (let tick = 0; tick < 2 * RETARGET_TICKS && isHidden(here(senses)); tick++) {
    const [from, to] = [here(senses), above()];
    const canRise = from.y < to.y - 1 && !blockerOf(senses, from, { ...from, y: to.y });
    yield { steer: canRise ? UP : guide(to), look: topOf(senses, id) };
  }
}

/** Takes one loose stray after another until the step is over. `isElusive` if it took the same one last time. */
function* forEachLoose(
  senses: Senses,
  { until, seconds }: Steps['chase'],
  take: (id: number, isElusive: boolean) => Behaviour,
): Behaviour {
  const { world } = senses;
  const fields = world
    .having('spawner')
    .filter((id) => world.columns.spawner.sets[id] === until)
    .map((id) => world.serialOf(id));
  let ticks = 0;
  const isOver = (): boolean =>
    (until !== undefined && holds(until, world.flags)) || ticks >= (seconds ?? Infinity) * TICKS_PER_SECOND;
  let last: number | undefined;
  while (!isOver()) {
    const id = nearestLoose(senses, fields);
    if (id === undefined && until === undefined && seconds === undefined) return;
    const isElusive = id === last;
    last = id;
    for (const wish of id === undefined ? [{}] : take(id, isElusive)) {
      yield wish;
      ticks++;
      if (isOver()) return;
    }
  }
}

function chase(senses: Senses, step: Steps['chase']): Behaviour {
  return forEachLoose(senses, step, function* (id, isElusive) {
    if (isElusive) yield* overfly(senses, id);
    yield* pursue(senses, id, step.hurry);
  });
}

function herd(senses: Senses, { to, within = 2, until }: Steps['herd']): Behaviour {
  return forEachLoose(senses, { until }, function* (id) {
    if (senses.world.has(id, 'shy')) yield* driveToward(senses, id, fromTriple(to), within);
    yield* pursue(senses, id);
  });
}

export const strayRoute: RouteRules = {
  steps: {
    chase: {
      fields: { until: FIELDS.maybeCondition, seconds: FIELDS.maybePositive, hurry: FIELDS.maybeToggle },
      hint: 'Fly into the strays',
      run: chase,
      isDone: isDoneOnceUntil,
    },
    herd: {
      fields: { to: FIELDS.point, within: FIELDS.maybePositive, until: FIELDS.maybeCondition },
      hint: 'Get behind the strays, and drive them',
      run: herd,
      isDone: isDoneOnceUntil,
    },
  },
};
