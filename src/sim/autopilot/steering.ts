import { getVector } from '../../components/field';
import { add, addScaled, alongPlane, clampLength, cross, dot, length, normalize, scale, UP } from '../../math/vector';
import type { Vector } from '../../math/vector';
import { cratesAround, here, levelOffset, positionOf, type Senses } from './senses';

/** Steering for each metre still to go. Any keener and a late reaction overshoots. */
export const KEENNESS = 1;
/** Steering aims from where the player will be this many seconds on, as a person's does. */
const FORESIGHT = 0.08;
/** Centre to centre, the room it takes to pass a crate, in metres. */
const BERTH = 1.55;

export function steerTo(senses: Senses, target: Vector): Vector {
  const { velocity, footing, drive } = senses.world.columns;
  const { player } = senses;
  const offset = levelOffset(addScaled(here(senses), getVector(velocity, player), FORESIGHT), target);
  const againstBelt = scale(alongPlane(getVector(footing.carry, player), UP), -1 / drive.speed[player]);
  return clampLength(addScaled(againstBelt, offset, KEENNESS), 1);
}

/** Like `steerTo`, but veers round the nearest crate in the way. */
export function steerAround(senses: Senses, target: Vector): Vector {
  const from = here(senses);
  const path = levelOffset(from, target);
  const ahead = normalize(path);
  const inTheWay = cratesAround(senses)
    .map((id) => levelOffset(from, positionOf(senses, id)))
    .filter((offset) => {
      const along = dot(offset, ahead);
      return along > 0.1 && along < Math.min(length(path), 3) && length(alongPlane(offset, ahead)) < BERTH - 0.35;
    })
    .sort((a, b) => length(a) - length(b))
    .at(0);
  if (!inTheWay) return steerTo(senses, target);

  const left = cross(UP, normalize(inTheWay));
  const side = scale(left, dot(left, ahead) < 0 ? -1 : 1);
  const closing = Math.min(1, length(inTheWay) - BERTH);
  return scale(normalize(add(side, scale(normalize(inTheWay), closing))), 0.75);
}
