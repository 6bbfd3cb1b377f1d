import type { MaterialName } from '../../components/core/materials';
import type { StockName } from '../../document/level';
import type { Triple } from '../../math/vector';
import { override, type Placement } from '../../world/prefab';

/** From and to along one axis, in metres, in either order. */
export type Span = readonly [number, number];
export type Piece = Placement<StockName>;
export type Extras = Omit<Piece, 'prefab' | 'position'>;

export function middle([from, to]: Span): number {
  return (from + to) / 2;
}

export function extent([from, to]: Span): number {
  return Math.abs(to - from);
}

export function around(centre: number, width: number): Span {
  return [centre - width / 2, centre + width / 2];
}

/** `first`, and every `step` after it up to `last`. */
export function every(step: number, first: number, last: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step + 1e-9) + 1 }, (_, i) => first + i * step);
}

/** Places a prefab by the space it fills rather than by its centre. */
export function box(prefab: StockName, x: Span, y: Span, z: Span, extras: Extras = {}): Piece {
  return { prefab, position: [middle(x), middle(y), middle(z)], size: [extent(x), extent(y), extent(z)], ...extras };
}

export function at(prefab: StockName, position: Triple, size: Triple, extras: Extras = {}): Piece {
  return { prefab, position, size, ...extras };
}

export function made(material: MaterialName, color?: string, round?: number): Extras {
  return { renderable: { material, ...(color !== undefined && { color }), ...(round !== undefined && { round }) } };
}

export function shaped(shape: NonNullable<Extras['renderable']>['shape'], extras: Extras = {}): Extras {
  return override(extras, { renderable: { shape } });
}
