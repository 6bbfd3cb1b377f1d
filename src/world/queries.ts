import { boxOf, mayMeet } from '../components/core/solid';
import { distanceTo, grown, normalsAt, overlapsBox } from '../math/solid';
import { addScaled, dot, length, normalize, scale, type Vector } from '../math/vector';
import type { Entities } from './entities';
import type { Solids } from './solids';

export interface RayHit {
  id: number;
  point: Vector;
  /** It faces the ray. */
  normal: Vector;
  distance: number;
}

/** In metres. A body at rest lies no further than this from what holds it up. */
export const RESTING_GAP = 0.02;
/** In metres, and well beyond any level. */
const LONGEST_RAY = 1e8;

export function raycast(from: Vector, direction: Vector, range: number, solids: Solids): RayHit | undefined {
  const way = normalize(direction);
  if (!(length(way) > 0 && range >= 0)) return undefined;
  // A ray usually starts at the centre of whatever casts it, and that is not what it is looking for.
  const behind = addScaled(from, way, -1e-6);
  const blocks = (id: number): boolean => solids.meshOf(id) !== undefined || distanceTo(solids.outline(id), behind) > 0;
  const hit = solids.cast(from, way, Math.min(range, LONGEST_RAY), 0, blocks);
  if (!hit) return undefined;
  const { id, distance } = hit;
  const point = addScaled(from, way, distance);
  const normal = hit.normal ?? normalsAt(solids.outline(id), point).sort((a, b) => dot(a, way) - dot(b, way))[0];
  return { id, point, normal: dot(normal, way) > 0 ? scale(normal, -1) : normal, distance };
}

export function overlapping(id: number, entities: Entities, solids: Solids): number[] {
  const box = grown(boxOf(entities.columns, id), RESTING_GAP);
  const mayTouch = (other: number): boolean =>
    solids.meshOf(other) !== undefined || mayMeet(entities.columns, id, other, 2 * RESTING_GAP);
  return entities
    .having('weighs')
    .filter((other) => other !== id && mayTouch(other) && overlapsBox(solids.outline(other), box));
}
