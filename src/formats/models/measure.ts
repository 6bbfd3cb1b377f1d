import { aroundFlat } from '../../math/bounds';
import { toTriple, type Triple } from '../../math/vector';
import type { ParsedModel } from './model';

interface Measures {
  triangles: number;
  size: Triple;
  area: number;
}

/** The area of the triangle whose nine numbers start at `at`. */
export function areaAt(corners: ArrayLike<number>, at: number): number {
  const edge = (corner: number, axis: number): number => corners[at + corner * 3 + axis] - corners[at + axis];
  const x = edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1);
  const y = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
  const z = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
  return Math.sqrt(x * x + y * y + z * z) / 2;
}

/** The least and the greatest x, y and z of lists of points. */
export function rangeOf(lists: readonly ArrayLike<number>[]): { low: Triple; high: Triple } {
  const { low, high } = aroundFlat(lists);
  return { low: toTriple(low), high: toTriple(high) };
}

/** To the seven digits that a 32-bit float holds, so that 0.1 does not come out as 0.10000000149. */
function rounded(value: number): number {
  return Number(value.toPrecision(7));
}

export function measure({ objects }: Pick<ParsedModel, 'objects'>): Measures {
  let [triangles, area] = [0, 0];
  for (const corners of objects)
    for (let at = 0; at < corners.length; at += 9, triangles++) area += areaAt(corners, at);
  const { low, high } = rangeOf(objects);
  const side = (axis: number): number => rounded(high[axis] - low[axis]);
  return { triangles, size: [side(0), side(1), side(2)], area: rounded(area) };
}
