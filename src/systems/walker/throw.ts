import type { Columns } from '../../ecs/registry';
import { getVector } from '../../ecs/field';
import { direction, yawOf } from '../../math/heading';
import { clamp, wrapDegrees } from '../../math/scalar';
import { atan2 } from '../../math/trig';
import { addScaled, alongPlane, length, normalize, scale, subtract, UP, type Vector } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import type { CastContext } from './room';

/** A throw goes this many degrees above the view, since the camera looks down on the walker. */
const LOFT = 32;
/** A target within this many degrees to either side of the view is aimed at. */
const AIM_ASSIST = 14;
/** Anything heavier than this many kilograms leaves the hands more slowly. */
const FULL_SPEED_MASS = 3;
/** An arc is checked for obstacles in this many straight pieces. */
const ARC_SEGMENTS = 8;

type Needs = Columns<'hands' | 'player' | 'position' | 'body' | 'latch'>;

/** The flatter of the two arcs at `speed` that pass through `offset`, if it is in range. */
function arcThrough(offset: Vector, speed: number): Vector | undefined {
  const [across, squared] = [length(alongPlane(offset, UP)), speed * speed];
  const spare = squared * squared - GRAVITY * (GRAVITY * across * across + 2 * offset.y * squared);
  if (spare < 0 || across === 0) return undefined;
  return scale(direction(yawOf(offset), atan2(squared - Math.sqrt(spare), GRAVITY * across)), speed);
}

/** The first solid on the arc from `from` that ends `across` metres away. */
function firstOnArc(
  id: number,
  from: Vector,
  velocity: Vector,
  across: number,
  world: CastContext,
): number | undefined {
  const seconds = across / length(alongPlane(velocity, UP)) / ARC_SEGMENTS;
  const at = (time: number): Vector => addScaled(addScaled(from, velocity, time), UP, (-GRAVITY * time * time) / 2);
  for (let piece = 0; piece < ARC_SEGMENTS; piece++) {
    const start = at(piece * seconds);
    const chord = subtract(at((piece + 1) * seconds), start);
    const met = world.solids.cast(start, normalize(chord), length(chord), 0, (other) => world.solids.blocks(other, id));
    if (met) return met.id;
  }
  return undefined;
}

/** The velocity that a throw from `from` would have now, and the target that it is helped toward, if any. */
export function throwOf(
  id: number,
  thing: number,
  from: Vector,
  { hands, player, position, body, latch }: Needs,
  world: Pick<World, 'having'> & CastContext,
): { velocity: Vector; target?: number } {
  const speed = hands.speed[id] * Math.sqrt(Math.min(1, FULL_SPEED_MASS / body.mass[thing]));
  const offsetOf = (target: number): Vector => subtract(getVector(position, target), from);
  const aside = (target: number): number => Math.abs(wrapDegrees(yawOf(offsetOf(target)) - player.yaw[id]));
  const targets = world.having('latch').filter((target) => !latch.on[target] && aside(target) <= AIM_ASSIST);
  for (const target of targets.sort((a, b) => aside(a) - aside(b))) {
    const velocity = arcThrough(offsetOf(target), speed);
    const across = length(alongPlane(offsetOf(target), UP));
    if (velocity && firstOnArc(id, from, velocity, across, world) === target) return { velocity, target };
  }
  return { velocity: scale(direction(player.yaw[id], clamp(player.pitch[id] + LOFT, -30, 80)), speed) };
}
