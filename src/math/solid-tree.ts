import { BOX, BoxTree } from './box-tree';
import { halfBounds, type Solid } from './solid';

export function boxesOf(solids: readonly Solid[]): Float64Array {
  const boxes = new Float64Array(solids.length * BOX);
  for (let item = 0; item < solids.length; item++) {
    const { x, y, z } = solids[item].centre;
    const half = halfBounds(solids[item]);
    boxes.set([x - half.x, y - half.y, z - half.z, x + half.x, y + half.y, z + half.z], item * BOX);
  }
  return boxes;
}

/** A tree over the bounds of some solids. Queries report their `names` if given, or else their indices. */
export function treeOf(solids: readonly Solid[], names?: readonly number[]): BoxTree {
  return new BoxTree(boxesOf(solids), undefined, names);
}
