import { around, type Bounds } from '../../math/bounds';
import { facetsOf } from '../../math/facets';
import { length, mix, type Vector } from '../../math/vector';
import type { Surroundings } from '../core/obstacles';
import type { Facet } from './contacts';

/** Metres beyond the ship that are searched: room to back off, and to be pushed out by a turn. */
const SEARCH_MARGIN = 0.4;

/** The box that a tick's test looks in. */
export function searchBox(position: Vector, size: Vector, travel: number): Bounds {
  return around([position], travel + length(size) / 2 + SEARCH_MARGIN);
}

/** The triangles in a box, of meshes and of plain colliders alike. */
export function facetsIn(
  box: Bounds,
  ship: number,
  { solids }: Surroundings,
  skips?: (id: number) => boolean,
): Facet[] {
  const facets: Facet[] = [];
  for (const id of solids.within(box.low, box.high)) {
    if (!solids.blocks(id, ship) || skips?.(id)) continue;
    for (const piece of solids.pieces(id, box)) {
      const triangles = piece.shape === 'triangle' ? [piece] : facetsOf(piece, mix(box.low, box.high, 0.5));
      for (const triangle of triangles) facets.push({ id, triangle });
    }
  }
  return facets;
}
