import { getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { addScaled, dot, length, scale, vector, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';
import { blocks, findObstacles, isNear, type Footprint } from './obstacles';
import { findPath } from './path';
import { here, levelOffset, positionOf } from './senses';

/** The next straight push of one crate, and what the whole job should cost, in metres of free driving. */
export interface Shove {
  crate: number;
  along: Vector;
  /** Where the player lines up. */
  from: Vector;
  cost: number;
}

/** From a crate's face to the centre of a player lined up behind it, in metres, in order of preference. */
const RUN_UPS = [0.95, 0.6];
/** The room that a player or a crate needs round its centre, in metres. */
const CLEARANCE = 0.52;
const LINING_UP_COST = 5;
/** The cost of each other crate that a push would run into, or that rests on this one. */
const CLUTTER_COST = 14;
/** The cost of a plan that cannot be finished yet. Its first push may still make it possible. */
const DEAD_END_COST = 60;

/** A box slides along its face normals, so a plan is one push along each of its two axes, in either order. */
function waysToGoal(crate: Footprint, goal: Vector, within: number): Vector[][] {
  const offset = levelOffset(crate.centre, goal);
  const legs = [vector(1, 0, 0), vector(0, 0, 1)]
    .map((axis) => rotate(crate.rotation, axis))
    .map((axis) => scale(axis, dot(offset, axis)))
    .sort((a, b) => length(b) - length(a));
  return length(legs[1]) < within * 0.7 ? [[legs[0]]] : [legs, legs.toReversed()];
}

function costWay(senses: Senses, obstacles: readonly Footprint[], crate: Footprint, legs: Vector[]): Shove | undefined {
  const { world } = senses;
  const others = obstacles.filter((obstacle) => obstacle !== crate);
  const effort = 1 + world.columns.body.mass[crate.id] / 10;
  let first: Shove | undefined;
  let at = crate.centre;
  for (const leg of legs) {
    const start = at;
    const along = scale(leg, 1 / length(leg));
    const to = addScaled(start, leg, 1);
    const from = RUN_UPS.map((gap) => addScaled(start, along, -gap - Math.max(crate.half.x, crate.half.z))).find(
      (spot) => !others.some((obstacle) => isNear(obstacle, spot, CLEARANCE)),
    );
    const met = others.filter((obstacle) => blocks(obstacle, addScaled(start, along, 0.2), to, CLEARANCE - 0.1));
    const walls = met.filter(({ id }) => !world.has(id, 'body')).length;
    const cost = LINING_UP_COST + length(leg) * effort + met.length * CLUTTER_COST + walls * DEAD_END_COST;
    if (first) {
      first.cost += cost + (from ? 0 : DEAD_END_COST);
    } else {
      const walk = from && findPath(obstacles, here(senses), from);
      if (!walk) return undefined;
      first = { crate: crate.id, along, from, cost: cost + walk.length };
    }
    at = to;
  }
  return first;
}

function countRiders(senses: Senses, id: number): number {
  const below = positionOf(senses, id);
  return senses.world.having('body').filter((other) => {
    const above = positionOf(senses, other);
    return above.y > below.y + 0.5 && length(levelOffset(below, above)) < 0.9;
  }).length;
}

/**
 * Every first push of a resting crate that can be stood on, cheapest first. A cost of 0 means that it is at the goal.
 */
export function planShoves(
  senses: Senses,
  goal: Vector,
  [lightest, heaviest]: readonly [number, number],
  within: number,
): Shove[] {
  const { world, player } = senses;
  const { body, velocity, size } = world.columns;
  const obstacles = findObstacles(senses, world.having('collider'));
  const isFit = ({ id }: Footprint): boolean =>
    world.has(id, 'body') &&
    body.mass[id] >= lightest &&
    body.mass[id] <= heaviest &&
    size.y[id] >= size.x[player] * 0.75 &&
    Math.abs(positionOf(senses, id).y - goal.y) < 0.6 &&
    length(getVector(velocity, id)) < 0.3;
  return obstacles
    .filter(isFit)
    .flatMap((crate) => {
      const { id, centre } = crate;
      if (length(levelOffset(centre, goal)) <= within) return { crate: id, along: vector(), from: goal, cost: 0 };
      const burden = countRiders(senses, id) * CLUTTER_COST;
      return waysToGoal(crate, goal, within)
        .flatMap((legs) => costWay(senses, obstacles, crate, legs) ?? [])
        .map((shove) => ({ ...shove, cost: shove.cost + burden }));
    })
    .sort((a, b) => a.cost - b.cost);
}
