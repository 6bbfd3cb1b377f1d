import type { StockName } from '../../document/level';
import { box, type Extras, type Piece, type Span } from './boxes';

/** A rectangle on a wall: `along` is its span in x or z, whichever the wall runs in. */
export interface Patch {
  along: Span;
  y: Span;
}

/** A wall that lies across `axis` and fills `depth` of it. */
export interface Plane {
  axis: 'x' | 'z';
  depth: Span;
}

export function onPlane(prefab: StockName, { axis, depth }: Plane, { along, y }: Patch, extras?: Extras): Piece {
  return axis === 'x' ? box(prefab, depth, y, along, extras) : box(prefab, along, y, depth, extras);
}

/** Cuts a span at the given edges. */
function slices([from, to]: Span, edges: readonly number[]): Span[] {
  const cuts = [...new Set([from, to, ...edges.filter((edge) => edge > from && edge < to)])].sort((a, b) => a - b);
  return cuts.slice(1).map((cut, i) => [cuts[i], cut]);
}

function covers([from, to]: Span, [low, high]: Span): boolean {
  return from <= low && to >= high;
}

/** What is left of a rectangle once the holes are taken out, as upright strips. */
export function subtractHoles(whole: Patch, holes: readonly Patch[]): Patch[] {
  const cutting = holes.filter(({ y }) => y[0] < whole.y[1] && y[1] > whole.y[0]);
  return slices(
    whole.along,
    cutting.flatMap((hole) => hole.along),
  ).flatMap((along) => {
    const crossing = cutting.filter((hole) => covers(hole.along, along));
    return slices(
      whole.y,
      crossing.flatMap((hole) => hole.y),
    )
      .filter((y) => !crossing.some((hole) => covers(hole.y, y)))
      .map((y) => ({ along, y }));
  });
}

export function wall(prefab: StockName, plane: Plane, whole: Patch, holes: readonly Patch[], extras?: Extras): Piece[] {
  return subtractHoles(whole, holes).map((patch) => onPlane(prefab, plane, patch, extras));
}
