import type { Task } from '../task';
import { halfArea } from './box-tests';
import { STEP } from './build';
import type { Clusters } from './clusters';
import { BOX, COUNT, FIRST, NODE, type Hierarchy } from './hierarchy';
import { empty, include } from './splitter';

/** Every branch has this many children. */
export const WIDTH = 4;
/** The box of a child that only makes up that number. It is inside out, so no ray enters it. */
const NOWHERE = [3e38, 3e38, 3e38, -3e38, -3e38, -3e38];

/** A node of the hierarchy, the complement of a cluster's index, or the clusters that did not fit in a branch. */
type Child = number | number[];

/**
 * A hierarchy over clusters with its levels merged, so that a ray takes half as many steps. Nodes are laid out as in a
 * `Hierarchy`, but a leaf is one cluster, with its triangles in `FIRST` and `COUNT`. A branch has the complement of its
 * first child in `FIRST`, and its children's `orders` in `COUNT`.
 */
export function* widen({ bounds, links, order }: Hierarchy, { boxes, starts }: Clusters): Task<Float32Array> {
  // A branch has two children at the least, unless it is the root.
  const wide = new Float32Array((1 + WIDTH * order.length) * NODE);
  const words = new Int32Array(wide.buffer);
  /** Branches that have no children yet. Taking the last first keeps each subtree together in memory. */
  const pending: { node: number; child: Child }[] = [];
  let used = 0;

  const childrenOf = (node: number): number[] => {
    const first = links[node + FIRST];
    if (links[node + COUNT] === 0) return [first, first + NODE];
    const children: number[] = [];
    for (let place = first; place < first + links[node + COUNT]; place++) children.push(~order[place]);
    return children;
  };

  /** Which of these is the largest node whose own children would fit among them, or -1. */
  const nextToOpen = (children: readonly number[]): number => {
    let largest = -1;
    for (let i = 0; i < children.length; i++) {
      const node = children[i];
      if (node < 0 || children.length - 1 + (links[node + COUNT] || 2) > WIDTH) continue;
      if (largest < 0 || halfArea(bounds, node) > halfArea(bounds, children[largest])) largest = i;
    }
    return largest;
  };

  const append = (child: Child | undefined): void => {
    if (child === undefined) {
      wide.set(NOWHERE, used);
    } else if (typeof child === 'number' && child < 0) {
      for (let word = 0; word < BOX; word++) wide[used + word] = boxes[~child * BOX + word];
      words[used + FIRST] = starts[~child];
      words[used + COUNT] = starts[~child + 1] - starts[~child];
    } else {
      empty(wide, used);
      if (typeof child === 'number') include(wide, used, bounds, child);
      else for (const cluster of child) include(wide, used, boxes, ~cluster * BOX);
      pending.push({ node: used, child });
    }
    used += NODE;
  };

  append(order.length > 0 ? 0 : undefined);
  for (let next = pending.pop(), steps = 0; next; next = pending.pop(), steps += WIDTH) {
    if (steps % STEP === 0) yield used / wide.length;
    const { node, child } = next;
    const children = typeof child === 'number' ? childrenOf(child) : child;
    for (let i = nextToOpen(children); i >= 0; i = nextToOpen(children))
      children.splice(i, 1, ...childrenOf(children[i]));
    const first = used;
    for (let i = 0; i < WIDTH - 1; i++) append(children.at(i));
    append(children.length > WIDTH ? children.slice(WIDTH - 1) : children.at(WIDTH - 1));
    words[node + FIRST] = ~first;
    words[node + COUNT] = orders(wide, first);
  }
  return wide.slice(0, used);
}

const along = new Float64Array(WIDTH);

/**
 * The children from the furthest to the nearest, in two bits each, for a ray that goes down. There is a byte for each
 * such diagonal: 1 is added to its number for -X, and 2 for -Z. A ray that goes up reads the opposite one backwards.
 */
function orders(wide: Float32Array, first: number): number {
  let word = 0;
  for (let diagonal = 0; diagonal < 4; diagonal++) {
    for (let i = 0, at = first; i < WIDTH; i++, at += NODE) {
      const x = wide[at] + wide[at + 3], y = wide[at + 1] + wide[at + 4], z = wide[at + 2] + wide[at + 5]; // prettier-ignore
      along[i] = (diagonal & 1 ? -x : x) - y + (diagonal & 2 ? -z : z) || 0;
    }
    for (let i = 0; i < WIDTH; i++) {
      let further = 0;
      for (let j = 0; j < WIDTH; j++) further += Number(j < i ? along[j] >= along[i] : along[j] > along[i]);
      word |= i << (8 * diagonal + 2 * further);
    }
  }
  return word;
}
