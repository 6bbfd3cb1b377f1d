import { getQuaternion, getVector } from '../ecs/field';
import type { Steps } from '../ecs/registry';
import { fromAngles, rotate, unrotate } from '../math/quaternion';
import {
  add,
  alongPlane,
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
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { jumpToward } from '../sim/autopilot/moves';
import { canJump, here, isGrounded, levelOffset, positionOf } from '../sim/autopilot/senses';
import { STEERING_GAIN, steerTo } from '../sim/autopilot/steering';
import { endsAtPoint, FIELDS } from '../sim/autopilot/step-parts';
import { CORE_STEPS } from '../sim/autopilot/steps';
import { clings } from '../systems/cube/grip';

export interface CubeSteps {
  /** Boosts toward a point with the magnet on, until it holds a different piece of metal. */
  leap: { to: Triple };
  /** Follows metal to a point with the magnet on. With `on`, the point is as the level starts, and moves with the thing of that name. */
  climb: { to: Triple; on?: string; within?: number };
}

/** A little over what a boost clears, in metres. */
const HOP_HEIGHT = 1.55;

/** Landing this many metres below the start of a leap or climb is a fall. */
const FALL = 0.7;

function isClinging({ world, player }: Senses): boolean {
  return clings(player, world.columns, world);
}

function hasFallen(senses: Senses, from: Vector, to: Vector): boolean {
  return isGrounded(senses) && !isClinging(senses) && here(senses).y < Math.min(from.y, to.y) - FALL;
}

function* leap(senses: Senses, { to }: Steps['leap']): Behaviour {
  const steer = (): Vector => normalize(levelOffset(here(senses), fromTriple(to)));
  const start = here(senses);
  while (!canJump(senses)) yield { hold: ['magnet'] };
  yield* jumpToward(senses, steer, ['magnet']);
  while (!isClinging(senses)) {
    if (hasFallen(senses, start, fromTriple(to))) yield { missed: true };
    else if (isGrounded(senses) && canJump(senses)) yield* jumpToward(senses, steer, ['magnet']);
    else yield { steer: steer(), hold: ['magnet'] };
  }
}

/** Gives the place, tick by tick, of a point that has moved and turned with the named placement since the start. */
function carriedPoint(senses: Senses, point: Vector, name: string | undefined): () => Vector {
  const { world, level } = senses;
  const placed = name === undefined ? undefined : level.entities.find((each) => each.name === name);
  if (name === undefined || !placed) return () => point;
  const { position, yaw = 0, pitch = 0, roll = 0 } = placed;
  const local = unrotate(fromAngles(yaw, pitch, roll), subtract(point, fromTriple(position)));
  return () => {
    const id = world.named(name);
    return id === undefined
      ? point
      : add(positionOf(senses, id), rotate(getQuaternion(world.columns.rotation, id), local));
  };
}

function* climb(senses: Senses, { to, on, within = 0.45 }: Steps['climb']): Behaviour {
  const { magnet } = senses.world.columns;
  const aim = carriedPoint(senses, fromTriple(to), on);
  const start = here(senses);
  for (let target = aim(); distance(here(senses), target) > within; target = aim()) {
    if (!isClinging(senses)) {
      yield { steer: steerTo(senses, target), hold: ['magnet'], missed: hasFallen(senses, start, target) };
      continue;
    }
    const normal = getVector(magnet.normal, senses.player);
    const offset = subtract(target, here(senses));
    // A point behind this face lies over an edge, and one in front lies past a corner: either way, keep going.
    const beyond = Math.abs(dot(offset, normal)) > within;
    const along = alongPlane(offset, normal);
    const pace = beyond ? 1 : Math.min(1, length(along) * STEERING_GAIN + 0.25);
    const onward = unrotate(getQuaternion(magnet.frame, senses.player), scale(normalize(along), pace));
    yield { steer: onward, hold: ['magnet'] };
  }
}

export const cubeRoute: RouteRules = {
  steps: {
    ram: { ...CORE_STEPS.ram, hint: 'Boost into it' },
    leap: { fields: { to: FIELDS.point }, hint: 'Boost to the metal, magnet on', run: leap, end: endsAtPoint },
    climb: {
      fields: { to: FIELDS.point, on: FIELDS.maybeName, within: FIELDS.maybePositive },
      hint: 'Climb with the magnet',
      run: climb,
      end: endsAtPoint,
    },
  },
  locomotion: {
    with: 'drive',
    jump: {
      height: () => HOP_HEIGHT,
      isReady(senses) {
        const { thrust, rest } = senses.world.columns.boost;
        return thrust[senses.player] === 0 && rest[senses.player] === 0 && (isGrounded(senses) || isClinging(senses));
      },
      isRising: ({ world, player }) => world.columns.boost.thrust[player] > 0,
    },
    isOnWall: (senses) => isClinging(senses) && senses.world.columns.magnet.normal.y[senses.player] <= 0.9,
  },
};
