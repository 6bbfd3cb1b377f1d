import { IDENTITY } from '../../math/quaternion';
import { halfBounds, rayDistance, type Solid } from '../../math/solid';
import { add, addScaled, scale, vector, type Vector } from '../../math/vector';
import type { Part } from '../geometry/part';

/** The highest that occlusion is sampled over a surface, in metres. */
export const PROBE_REACH = 2;
/** The furthest that one part darkens another, other than by hiding the sun. */
const SHADE_REACH = 2 * PROBE_REACH + 0.2;
/** With more changes than this, finding what they touch would cost as much as baking it all. */
export const MOST_CHANGES = 400;
/** How far to the side of a vertex its sunlight is sampled, in metres, and a little more. */
const SUN_SPREAD = 0.8;
const ONES = vector(1, 1, 1);

/** Something that lights or shades what is within `reach` of its box, and if it is `solid`, what is in its shadow. */
export interface Influence {
  centre: Vector;
  half: Vector;
  reach: number;
  solid: boolean;
}

function halfOf({ rotation, size }: Part): Vector {
  return halfBounds({ rotation, half: scale(size, 0.5) });
}

export function influenceOf(part: Part): Influence {
  return { centre: part.centre, half: halfOf(part), reach: SHADE_REACH, solid: true };
}

/** Whether any of them may change a part's baked light. `towardSun` is given if the sun's shadows are baked. */
export function isTouched(part: Part, changes: readonly Influence[], towardSun?: Vector): boolean {
  const own = halfOf(part);
  return changes.some(({ centre, half, reach, solid }) => {
    const grown = (by: number): Solid => ({
      shape: 'box',
      centre,
      rotation: IDENTITY,
      half: addScaled(add(half, own), ONES, by),
    });
    if (rayDistance(grown(reach), part.centre, ONES) === 0) return true;
    return solid && towardSun !== undefined && rayDistance(grown(SUN_SPREAD), part.centre, towardSun) < Infinity;
  });
}
