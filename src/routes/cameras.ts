import { holds } from '../ecs/condition';
import { getQuaternion } from '../ecs/field';
import type { Steps } from '../ecs/registry';
import { direction, pitchOf, yawOf } from '../math/heading';
import { rotate } from '../math/quaternion';
import { cos, sin } from '../math/trig';
import {
  addScaled,
  distance,
  dot,
  fromTriple,
  length,
  mix,
  normalize,
  subtract,
  UP,
  vector,
  type Vector,
} from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { wait } from '../sim/autopilot/moves';
import { eye, here, positionOf, topSpeed } from '../sim/autopilot/senses';
import { CORE_STEPS } from '../sim/autopilot/steps';
import { sightline } from '../systems/cameras';

/** A path is checked at this interval, in metres. */
const CHECK_INTERVAL = 0.4;
/** It must be clear even if it is this many seconds early or late. */
const DELAYS = [-0.1, 0.4];
/** Degrees to keep from the edge of a cone. */
const MARGIN = 5;
/** A camera that sees no further than this many metres is blind. */
const BLIND_RANGE = 2.5;

/** Where a camera will be looking after this many seconds, if it sees no player. */
function directionAfter({ world: { columns } }: Senses, id: number, seconds: number): Vector {
  const { pan, tilt, sweep, time, period } = columns.watcher;
  const now = rotate(getQuaternion(columns.rotation, id), vector(0, 0, 1));
  const swept = sweep[id] * sin((360 * (time[id] + seconds)) / period[id]);
  return direction(yawOf(now) - pan[id] + swept, pitchOf(now) - tilt[id]);
}

function willSee(senses: Senses, id: number, point: Vector, seconds: number): boolean {
  const { world } = senses;
  const { range, fov } = world.columns.watcher;
  const offset = subtract(point, positionOf(senses, id));
  const [way, far] = [normalize(offset), length(offset)];
  return (
    far <= range[id] &&
    DELAYS.some((delay) => dot(way, directionAfter(senses, id, seconds + delay)) >= cos(fov[id] / 2 + MARGIN)) &&
    sightline(id, way, far, world.columns, world) >= far
  );
}

/** Whether any camera with an alarm would see a straight run to a point, started now. */
function wouldBeSeen(senses: Senses, goal: Vector): boolean {
  const { world, player } = senses;
  const { watcher, size } = world.columns;
  const armed = world
    .having('watcher')
    .filter((id) => watcher.patience[id] > 0 && holds(watcher.when[id], world.flags));
  const from = here(senses);
  const far = distance(from, goal);
  for (let run = CHECK_INTERVAL; run < far; run += CHECK_INTERVAL) {
    const chest = addScaled(mix(from, goal, run / far), UP, size.y[player] / 4);
    if (armed.some((id) => willSee(senses, id, chest, run / topSpeed(senses)))) return true;
  }
  return false;
}

export function isBlind(senses: Senses, id: number): boolean {
  return sightline(id, directionAfter(senses, id, 0), BLIND_RANGE, senses.world.columns, senses.world) < BLIND_RANGE;
}

function waitUnseen(senses: Senses, step: Steps['wait']): Behaviour {
  const goal = step.clear && fromTriple(step.clear);
  return wait(senses, step, goal && { isReady: () => !wouldBeSeen(senses, goal), look: { ...goal, y: eye(senses).y } });
}

export const cameraRoute: RouteRules = { steps: { wait: { ...CORE_STEPS.wait, run: waitUnseen } } };
