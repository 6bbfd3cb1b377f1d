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
  return solids
    .within(box.low, box.high)
    .filter((id) => solids.blocks(id, ship) && !skips?.(id))
    .flatMap((id) =>
      solids
        .pieces(id, box)
        .flatMap((piece) => (piece.shape === 'triangle' ? piece : facetsOf(piece, mix(box.low, box.high, 0.5))))
        .map((triangle) => ({ id, triangle })),
    );
}
