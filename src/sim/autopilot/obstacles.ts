import { mayReach, solidOf } from '../../components/core/solid';
import { yawOf } from '../../math/heading';
import { fromAngles, rotate } from '../../math/quaternion';
import { boxesOverlap, halfBounds, rayDistance, type Solid } from '../../math/solid';
import { add, alongPlane, cross, dot, length, normalize, UP, vector, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';
import { here, isOnFoot, levelOffset, undersideHeight } from './senses';

/** Something in the player's way, seen from above: an upright solid centred at height 0. */
export interface Footprint extends Solid {
  id: number;
}

interface Standing {
  obstacle: Footprint;
  top: number;
}

/** How far the autopilot looks, in metres. */
const SEARCH_RADIUS = 25;
/** An overlap with the player's height of less than this many metres counts as floor or ceiling. */
const MIN_OVERLAP = 0.1;
/** Steps within this many metres of each other are one flight of stairs. */
const STEP_GAP = vector(0.05, 0, 0.05);
const AXES = [vector(0, 0, 1), vector(1, 0, 0), UP];

function flatten(solid: Solid, id: number): Footprint {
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

function topOf(solid: Solid): number {
  return solid.centre.y + halfBounds(solid).y;
}

/** Leaves out what a character can step onto, and whatever is one more step up from any of that. */
function withoutStairs(senses: Senses, standing: readonly Standing[]): Standing[] {
  const rise = (senses.locomotion.stepHeight?.(senses) ?? 0) + 1e-3;
  const stairs: Standing[] = [];
  const leadsTo = (step: Standing, { top, obstacle }: Standing): boolean =>
    top <= step.top + rise && boxesOverlap({ ...step.obstacle, half: add(step.obstacle.half, STEP_GAP) }, obstacle);
  for (const each of standing.toSorted((a, b) => a.top - b.top)) {
    if (each.top <= undersideHeight(senses) + rise || stairs.some((step) => leadsTo(step, each))) stairs.push(each);
  }
  return standing.filter((each) => !stairs.includes(each));
}

/** Those of the colliders, near the player, that stand at its height and that it cannot walk up. */
export function findObstacles(senses: Senses, colliders: readonly number[]): Footprint[] {
  const { columns } = senses.world;
  const centre = here(senses);
  const standing = colliders.flatMap((id): Standing[] => {
    // A mesh has no outline to go round, so a route lists its own way through one.
    if (
      !senses.world.solids.blocks(id, senses.player) ||
      senses.world.has(id, 'carried') ||
      senses.world.geometryOf(id) ||
      !mayReach(columns, id, centre, SEARCH_RADIUS)
    )
      return [];
    const solid = solidOf(columns, id);
    const overlap = halfBounds(solid).y + columns.size.y[senses.player] / 2 - Math.abs(solid.centre.y - centre.y);
    return overlap > MIN_OVERLAP ? [{ obstacle: flatten(solid, id), top: topOf(solid) }] : [];
  });
  return (isOnFoot(senses) ? withoutStairs(senses, standing) : standing).map(({ obstacle }) => obstacle);
}

export function isNear(obstacle: Footprint, point: Vector, margin: number): boolean {
  return rayDistance(obstacle, alongPlane(point, UP), UP, margin) === 0;
}

/** Whether the level line between two points passes within `margin` of the obstacle. */
export function blocks(obstacle: Footprint, from: Vector, to: Vector, margin: number): boolean {
  const offset = levelOffset(from, to);
  return rayDistance(obstacle, alongPlane(from, UP), normalize(offset), margin) < length(offset);
}
