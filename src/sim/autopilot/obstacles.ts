import { mayReach, solidOf } from '../../components/solid';
import { yawOf } from '../../math/heading';
import { fromAngles, rotate } from '../../math/quaternion';
import { halfBounds, rayDistance, type Solid } from '../../math/solid';
import { alongPlane, cross, dot, length, normalize, UP, vector, type Vector } from '../../math/vector';
import { here, levelOffset, type Senses } from './senses';

/** Something in the player's way, seen from above: an upright solid centred at height 0. */
export interface Obstacle extends Solid {
  id: number;
}

/** How far the autopilot looks, in metres. */
const SIGHT = 25;
/** What reaches less than this far into the player's height is floor or ceiling, in metres. */
const SKIM = 0.1;
const AXES = [vector(0, 0, 1), vector(1, 0, 0), UP];

function flatten(solid: Solid, id: number): Obstacle {
  const [z, x, y] = AXES.map((axis) => rotate(solid.rotation, axis));
  const ahead = normalize(alongPlane(Math.abs(z.y) < 0.7 ? z : x, UP));
  const reach = (along: Vector): number =>
    Math.abs(dot(x, along)) * solid.half.x +
    Math.abs(dot(y, along)) * solid.half.y +
    Math.abs(dot(z, along)) * solid.half.z;
  const isRound = solid.shape === 'cylinder' && Math.abs(y.y) > 0.99;
  return {
    id,
    shape: isRound ? 'cylinder' : 'box',
    centre: alongPlane(solid.centre, UP),
    rotation: fromAngles(yawOf(ahead)),
    half: isRound ? solid.half : vector(reach(cross(UP, ahead)), 1, reach(ahead)),
  };
}

/** Those of the colliders, near the player, that stand at its height. */
export function findObstacles(senses: Senses, colliders: readonly number[]): Obstacle[] {
  const { columns } = senses.world;
  const centre = here(senses);
  return colliders.flatMap((id) => {
    if (id === senses.player || !mayReach(columns, id, centre, SIGHT)) return [];
    const solid = solidOf(columns, id);
    const overlap = halfBounds(solid).y + columns.size.y[senses.player] / 2 - Math.abs(solid.centre.y - centre.y);
    return overlap > SKIM ? [flatten(solid, id)] : [];
  });
}

export function isNear(obstacle: Obstacle, point: Vector, margin: number): boolean {
  return rayDistance(obstacle, alongPlane(point, UP), UP, margin) === 0;
}

/** Whether the level line between two points passes within `margin` of the obstacle. */
export function blocks(obstacle: Obstacle, from: Vector, to: Vector, margin: number): boolean {
  const offset = levelOffset(from, to);
  return rayDistance(obstacle, alongPlane(from, UP), normalize(offset), margin) < length(offset);
}
