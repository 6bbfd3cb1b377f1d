import type { Task } from '../task';
import { BOX, COUNT, DEEPEST_SPLIT, FIRST, NODE, type Boxes, type Hierarchy } from './hierarchy';
import { Splitter } from './splitter';

/** Items handled between one yield and the next: a few milliseconds' work at most. */
export const STEP = 8192;
/** A node of up to this many items is never split, and one of more than `LARGEST_LEAF` always is. */
const SMALLEST_LEAF = 4;
export const LARGEST_LEAF = 8;
/** What it costs a ray to enter a branch, where testing an item costs 1. */
const BRANCH_COST = 3;

/** A node whose items are known, but which has no box or children yet. */
interface PendingNode {
  node: number;
  start: number;
  end: number;
  depth: number;
}

/** Builds from the root down by the surface area heuristic. Progress is the share of the items that are in leaves. */
export function* buildHierarchy(boxes: Boxes): Task<Hierarchy> {
  const total = boxes.length / BOX;
  const splitter = new Splitter(boxes);
  for (let from = 0; from < total; from += STEP) {
    splitter.load(from, Math.min(total, from + STEP));
    yield 0;
  }

  const bounds = new Float32Array(Math.max(1, 2 * total - 1) * NODE);
  const links = new Int32Array(bounds.buffer);
  const pending: PendingNode[] = [{ node: 0, start: 0, end: total, depth: 0 }];
  let used = NODE;
  let work = 0;
  for (let current = pending.pop(); current; current = pending.pop()) {
    const { node, start, end, depth } = current;
    const middle =
      end - start > STEP ? yield* divideInSteps(splitter, current, start / total) : divide(splitter, current);
    for (let word = 0; word < BOX; word++) bounds[node + word] = splitter.box[word];
    if (middle === end) {
      links[node + FIRST] = start;
      links[node + COUNT] = end - start;
    } else {
      links[node + FIRST] = used;
      pending.push({ node: used + NODE, start: middle, end, depth: depth + 1 });
      pending.push({ node: used, start, end: middle, depth: depth + 1 });
      used += 2 * NODE;
    }
    work += end - start;
    if (work < STEP) continue;
    work = 0;
    yield start / total;
  }
  const kept = bounds.slice(0, used);
  return { bounds: kept, links: new Int32Array(kept.buffer), order: splitter.order };
}

/** Where a node's second child begins, or `end` if it is better as a leaf. */
function divide(splitter: Splitter, { start, end, depth }: PendingNode): number {
  const items = end - start;
  splitter.begin(start);
  splitter.measure(start, end);
  if (items <= SMALLEST_LEAF) return end;
  splitter.resetBins(items);
  splitter.fillBins(start, end);
  const cost = splitter.chooseCut(items);
  if (items <= LARGEST_LEAF && cost + BRANCH_COST >= items) return end;
  if (cost === Infinity || depth >= DEEPEST_SPLIT) return (start + end) >> 1;
  splitter.partition(start, end);
  return splitter.middle;
}

/** `divide` for a node too large for one step. It is separate because a generator for each small node would be slow. */
function* divideInSteps(splitter: Splitter, { start, end, depth }: PendingNode, progress: number): Task<number> {
  function* pass(name: 'measure' | 'fillBins' | 'partition'): Task<void> {
    for (let from = start; from < end; from += STEP) {
      splitter[name](from, Math.min(end, from + STEP));
      yield progress;
    }
  }
  splitter.begin(start);
  yield* pass('measure');
  splitter.resetBins(end - start);
  yield* pass('fillBins');
  if (splitter.chooseCut(end - start) === Infinity || depth >= DEEPEST_SPLIT) return (start + end) >> 1;
  yield* pass('partition');
  return splitter.middle;
}
