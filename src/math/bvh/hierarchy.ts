/** Six numbers a box: the least x, y and z, then the greatest. */
export const BOX = 6;
export type Boxes = Float32Array | Float64Array;

/**
 * Eight 4-byte words a node: its box, then `FIRST` and `COUNT`. A node is identified by its offset; the root's is 0.
 */
export const NODE = 8;
/** A leaf's first index in `order`, or a branch's first child. The second child follows the first in memory. */
export const FIRST = 6;
/** How many items a leaf has, or 0 for a branch. */
export const COUNT = 7;

/** Past this depth a node is halved by count, so that no input makes a tree deeper than `DEEPEST`. */
export const DEEPEST_SPLIT = 48;
export const DEEPEST = DEEPEST_SPLIT + 32;

/** A bounding volume hierarchy. One with no items has only a root, which must not be entered. */
export interface Hierarchy {
  /** The nodes' boxes, rounded outward to fit. */
  readonly bounds: Float32Array;
  /** The same memory, for `FIRST` and `COUNT`. */
  readonly links: Int32Array;
  /** The items, leaf by leaf. */
  readonly order: Uint32Array;
}
