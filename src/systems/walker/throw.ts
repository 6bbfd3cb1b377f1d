import type { Columns } from '../../components';
import { getVector } from '../../components/field';
import { direction, yawOf } from '../../math/heading';
import { clamp, wrapDegrees } from '../../math/scalar';
import { atan2 } from '../../math/trig';
import { alongPlane, length, scale, subtract, UP, type Vector } from '../../math/vector';
import { GRAVITY } from '../../physics/physics';
import type { World } from '../../world/world';

/** A throw goes this many degrees above the view, since the camera looks down on the walker. */
const LOFT = 32;
/** A target within this many degrees to either side of the view is aimed at. */
const AIM_HELP = 14;
/** Anything heavier than this many kilograms leaves the hands more slowly. */
const LIGHT = 3;

type Needs = Columns<'hands' | 'player' | 'position' | 'body' | 'latch'>;

/** The flatter of the two arcs at `speed` that pass through `offset`, if it is in range. */
function arcThrough(offset: Vector, speed: number): Vector | undefined {
  const [across, squared] = [length(alongPlane(offset, UP)), speed * speed];
  const spare = squared * squared - GRAVITY * (GRAVITY * across * across + 2 * offset.y * squared);
  if (spare < 0) return undefined;
  return scale(direction(yawOf(offset), atan2(squared - Math.sqrt(spare), GRAVITY * across)), speed);
}

/** The velocity that a throw from `from` would have now, and the target that it is helped toward, if any. */
export function throwOf(
  id: number,
  thing: number,
  from: Vector,
  { hands, player, position, body, latch }: Needs,
  world: Pick<World, 'having'>,
): { velocity: Vector; target?: number } {
  const speed = hands.speed[id] * Math.sqrt(Math.min(1, LIGHT / body.mass[thing]));
  const offsetOf = (target: number): Vector => subtract(getVector(position, target), from);
  const aside = (target: number): number => Math.abs(wrapDegrees(yawOf(offsetOf(target)) - player.yaw[id]));
  const targets = world.having('latch').filter((target) => !latch.on[target] && aside(target) <= AIM_HELP);
  for (const target of targets.sort((a, b) => aside(a) - aside(b))) {
    const velocity = arcThrough(offsetOf(target), speed);
    if (velocity) return { velocity, target };
  }
  return { velocity: scale(direction(player.yaw[id], clamp(player.pitch[id] + LOFT, -30, 80)), speed) };
}
