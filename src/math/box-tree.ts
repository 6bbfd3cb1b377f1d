import type { Bounds } from './bounds';
import { vector, type Vector } from './vector';

/** Six numbers a box: the least x, y and z, then the greatest. */
export const BOX = 6;
const LEAF_SIZE = 4;
const BINS = 12;
/** Past this depth a node is halved by count, which bounds the stack whatever the input. */
const DEEPEST_SPLIT = 40;

function reset(box: Float64Array, at: number): void {
  box.fill(Infinity, at, at + 3).fill(-Infinity, at + 3, at + 6);
}

function include(box: Float64Array, at: number, from: Float64Array, source: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (from[source + axis] < box[at + axis]) box[at + axis] = from[source + axis];
    if (from[source + axis + 3] > box[at + axis + 3]) box[at + axis + 3] = from[source + axis + 3];
  }
}

function halfArea(box: Float64Array): number {
  const x = box[3] - box[0];
  const y = box[4] - box[1];
  const z = box[5] - box[2];
  return x < 0 ? 0 : x * y + y * z + z * x;
}

/** A ray, by the inverse of its direction, against boxes grown by `pad` on every side. */
interface Ray {
  origin: Vector;
  inverse: Vector;
  pad: number;
}

/** Whether a ray meets the box at `at` before `far`. A ray in a face's plane gives NaN, which no comparison takes. */
function meets(boxes: Float64Array, at: number, { origin, inverse, pad }: Ray, far: number): boolean {
  let enter = 0;
  let leave = far;
  for (let axis = 0; axis < 3; axis++) {
    const start = axis === 0 ? origin.x : axis === 1 ? origin.y : origin.z;
    const rate = axis === 0 ? inverse.x : axis === 1 ? inverse.y : inverse.z;
    const low = (boxes[at + axis] - pad - start) * rate;
    const high = (boxes[at + axis + 3] + pad - start) * rate;
    if ((rate < 0 ? high : low) > enter) enter = rate < 0 ? high : low;
    if ((rate < 0 ? low : high) < leave) leave = rate < 0 ? low : high;
  }
  return enter <= leave;
}

function overlaps(boxes: Float64Array, at: number, low: Vector, high: Vector): boolean {
  return (
    boxes[at] <= high.x &&
    boxes[at + 3] >= low.x &&
    boxes[at + 2] <= high.z &&
    boxes[at + 5] >= low.z &&
    boxes[at + 1] <= high.y &&
    boxes[at + 4] >= low.y
  );
}

/** A hierarchy over a fixed list of axis-aligned boxes, in flat arrays. Queries answer with places in that list. */
export class BoxTree {
  private readonly bounds: Float64Array;
  /** A leaf's first place in `order`, or a branch's first child; its second child comes next. */
  private readonly first: Uint32Array;
  /** 0 for a branch. */
  private readonly count: Uint32Array;
  private readonly order: Uint32Array;
  private readonly stack = new Uint32Array(DEEPEST_SPLIT + 40);
  private readonly bins = new Float64Array(BINS * BOX);
  private readonly sweep = new Float64Array(BOX);
  private nodes = 1;

  constructor(private readonly boxes: Float64Array) {
    const items = boxes.length / BOX;
    this.order = Uint32Array.from({ length: items }, (_, item) => item);
    this.bounds = new Float64Array(2 * items * BOX);
    this.first = new Uint32Array(2 * items);
    this.count = new Uint32Array(2 * items);
    if (items > 0) this.build(0, 0, items, 0);
  }

  /** Visits every box that touches the one from `low` to `high`. `tested` hears of each node that is entered. */
  overlapping(low: Vector, high: Vector, visit: (item: number) => void, tested?: (box: Bounds) => void): void {
    const { bounds, first, count, order, stack } = this;
    stack[0] = 0;
    for (let top = order.length > 0 ? 1 : 0; top > 0;) {
      const node = stack[--top];
      if (!overlaps(bounds, node * BOX, low, high)) continue;
      tested?.(this.boundsOf(node));
      if (count[node] === 0) {
        stack[top++] = first[node];
        stack[top++] = first[node] + 1;
      }
      for (let i = first[node]; i < first[node] + count[node]; i++) {
        if (overlaps(this.boxes, order[i] * BOX, low, high)) visit(order[i]);
      }
    }
  }

  /** The least distance that `measure` gives for a box along the ray, or `far` if none is less. */
  cast(origin: Vector, direction: Vector, far: number, measure: (item: number) => number, pad = 0): number {
    const { bounds, first, count, order, stack } = this;
    const ray: Ray = { origin, inverse: { x: 1 / direction.x, y: 1 / direction.y, z: 1 / direction.z }, pad };
    let nearest = far;
    stack[0] = 0;
    for (let top = order.length > 0 ? 1 : 0; top > 0;) {
      const node = stack[--top];
      if (!meets(bounds, node * BOX, ray, nearest)) continue;
      if (count[node] === 0) {
        stack[top++] = first[node];
        stack[top++] = first[node] + 1;
      }
      for (let i = first[node]; i < first[node] + count[node]; i++) {
        if (!meets(this.boxes, order[i] * BOX, ray, nearest)) continue;
        nearest = Math.min(nearest, measure(order[i]));
      }
    }
    return nearest;
  }

  /** The nodes at a depth, where the root's is 0, and the leaves above it: together they hold everything. */
  boxesAt(depth: number): Bounds[] {
    const below = (node: number, left: number): Bounds[] =>
      left <= 0 || this.count[node] > 0
        ? [this.boundsOf(node)]
        : [...below(this.first[node], left - 1), ...below(this.first[node] + 1, left - 1)];
    return this.order.length > 0 ? below(0, depth) : [];
  }

  private boundsOf(node: number): Bounds {
    const corner = (at: number): Vector => vector(this.bounds[at], this.bounds[at + 1], this.bounds[at + 2]);
    return { low: corner(node * BOX), high: corner(node * BOX + 3) };
  }

  private build(node: number, start: number, end: number, depth: number): void {
    reset(this.bounds, node * BOX);
    for (let i = start; i < end; i++) include(this.bounds, node * BOX, this.boxes, this.order[i] * BOX);
    if (end - start <= LEAF_SIZE) {
      this.first[node] = start;
      this.count[node] = end - start;
      return;
    }
    const split = (depth < DEEPEST_SPLIT && this.partition(node, start, end)) || (start + end) >> 1;
    const left = this.nodes;
    this.nodes += 2;
    this.first[node] = left;
    this.build(left, start, split, depth + 1);
    this.build(left + 1, split, end, depth + 1);
  }

  /** Splits across the node's longest side, where area times count is least. Gives 0 if nothing divides them. */
  private partition(node: number, start: number, end: number): number {
    const { boxes, order, bounds, bins, sweep } = this;
    const sides = [0, 1, 2].map((axis) => bounds[node * BOX + axis + 3] - bounds[node * BOX + axis]);
    const axis = sides.indexOf(Math.max(...sides));
    const low = bounds[node * BOX + axis];
    const perMetre = (BINS * 0.999_999) / (sides[axis] || 1);
    const binOf = (item: number): number =>
      Math.floor(((boxes[item * BOX + axis] + boxes[item * BOX + axis + 3]) / 2 - low) * perMetre);

    const counts = new Array<number>(BINS).fill(0);
    for (let bin = 0; bin < BINS; bin++) reset(bins, bin * BOX);
    for (let i = start; i < end; i++) {
      const bin = binOf(order[i]);
      counts[bin]++;
      include(bins, bin * BOX, boxes, order[i] * BOX);
    }
    // costs[b] is for a cut just before bin b.
    const costs = new Array<number>(BINS + 1).fill(0);
    for (const upward of [true, false]) {
      reset(sweep, 0);
      for (let step = 0, passed = 0; step < BINS; step++) {
        const bin = upward ? step : BINS - 1 - step;
        include(sweep, 0, bins, bin * BOX);
        passed += counts[bin];
        costs[upward ? bin + 1 : bin] += passed === end - start ? Infinity : halfArea(sweep) * passed;
      }
    }
    const cheapest = Math.min(...costs);
    if (cheapest === Infinity) return 0;

    const cut = costs.indexOf(cheapest);
    let split = start;
    for (let i = start; i < end; i++) {
      const item = order[i];
      if (binOf(item) >= cut) continue;
      order[i] = order[split];
      order[split++] = item;
    }
    return split;
  }
}
