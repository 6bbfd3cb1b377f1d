import type { Task } from '../task';
import { halfArea } from './box-tests';
import { STEP } from './build';
import type { Clusters } from './clusters';
import { BOX, COUNT, FIRST, NODE, type Hierarchy } from './hierarchy';

/** A branch takes in its children's children until it has this many. */
const WIDTH = 4;

/**
 * A hierarchy over clusters with its levels merged, so that a ray takes half as many steps. Nodes are laid out as in a
 * `Hierarchy`, but a leaf is one cluster, with its triangles in `FIRST` and `COUNT`, and a branch has the number of its
 * children in `COUNT`, negated.
 */
export function* widen({ bounds, links, order }: Hierarchy, { boxes, starts }: Clusters): Task<Float32Array> {
  const wide = new Float32Array(bounds.length + order.length * NODE);
  const words = new Int32Array(wide.buffer);
  let used = 0;

  // A child is a node of the hierarchy, or the complement of a cluster's index.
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

  /** Until its turn comes, a branch has a `COUNT` of 0, and in `FIRST` the node that it stands for. */
  const append = (child: number): void => {
    for (let word = 0; word < BOX; word++)
      wide[used + word] = child < 0 ? boxes[~child * BOX + word] : bounds[child + word];
    words[used + FIRST] = child < 0 ? starts[~child] : child;
    words[used + COUNT] = child < 0 ? starts[~child + 1] - starts[~child] : 0;
    used += NODE;
  };

  if (order.length > 0) append(0);
  for (let node = 0; node < used; node += NODE) {
    if (node % (STEP * NODE) === 0) yield node / wide.length;
    if (words[node + COUNT] > 0) continue;
    const children = childrenOf(words[node + FIRST]);
    for (let i = nextToOpen(children); i >= 0; i = nextToOpen(children))
      children.splice(i, 1, ...childrenOf(children[i]));
    words[node + FIRST] = used;
    words[node + COUNT] = -children.length;
    children.forEach(append);
  }
  return wide.slice(0, used);
}
