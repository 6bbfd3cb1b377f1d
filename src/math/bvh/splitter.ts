import { halfArea } from './box-tests';
import { BOX, type Boxes } from './hierarchy';

const MOST_BINS = 16;
const LARGEST_FLOAT = 3.4028234663852886e38;

/** A value that is no greater than `value` once it is stored as a 32-bit float. */
function roundedDown(value: number): number {
  if (Math.fround(value) <= value) return value;
  return Math.min(LARGEST_FLOAT, value - Math.abs(value) * 1.2e-7 - 1.5e-45);
}

export function empty(boxes: Float32Array, at: number): void {
  boxes[at] = boxes[at + 1] = boxes[at + 2] = Infinity;
  boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = -Infinity;
}

/** Unrolled, as most of a build is spent here. */
export function include(boxes: Float32Array, at: number, from: Float32Array, source: number): void {
  if (from[source] < boxes[at]) boxes[at] = from[source];
  if (from[source + 1] < boxes[at + 1]) boxes[at + 1] = from[source + 1];
  if (from[source + 2] < boxes[at + 2]) boxes[at + 2] = from[source + 2];
  if (from[source + 3] > boxes[at + 3]) boxes[at + 3] = from[source + 3];
  if (from[source + 4] > boxes[at + 4]) boxes[at + 4] = from[source + 4];
  if (from[source + 5] > boxes[at + 5]) boxes[at + 5] = from[source + 5];
}

/**
 * Splits one node's items in two by the binned surface area heuristic. For each node, call `begin`, `measure`,
 * `resetBins`, `fillBins`, `chooseCut` and `partition`. Those that take a range can be called on parts of it in turn.
 * Nothing follows their loops: V8 compiles a long loop while it first runs, and would give that up at code it had not met.
 */
export class Splitter {
  readonly order: Uint32Array;
  /** The bounds of the items measured so far. */
  readonly box = new Float32Array(BOX);
  /** Where the second half begins, once the node is partitioned. */
  middle = 0;

  /** The items' boxes move with `order`, so that every pass reads memory in sequence. */
  private readonly boxes: Float32Array;
  /** The bounds of the items' centres, doubled to save a division. */
  private readonly centres = new Float64Array(BOX);
  private readonly binsPerUnit = new Float64Array(3);
  private readonly bins = new Float32Array(3 * MOST_BINS * BOX);
  private readonly counts = new Int32Array(3 * MOST_BINS);
  private readonly sweep = new Float32Array(BOX);
  private readonly costsAbove = new Float64Array(MOST_BINS);
  private binCount = 0;
  private axis = 0;
  private cut = 0;

  constructor(private readonly source: Boxes) {
    this.order = new Uint32Array(source.length / BOX);
    this.boxes = new Float32Array(source.length);
  }

  load(start: number, end: number): void {
    const { source, boxes, order } = this;
    for (let item = start; item < end; item++) {
      order[item] = item;
      for (let at = item * BOX; at < item * BOX + 3; at++) {
        boxes[at] = roundedDown(source[at]);
        boxes[at + 3] = -roundedDown(-source[at + 3]);
      }
    }
  }

  begin(start: number): void {
    const { centres } = this;
    empty(this.box, 0);
    centres[0] = centres[1] = centres[2] = Infinity;
    centres[3] = centres[4] = centres[5] = -Infinity;
    this.middle = start;
  }

  measure(start: number, end: number): void {
    const { boxes, box, centres } = this;
    for (let at = start * BOX; at < end * BOX; at += BOX) {
      include(box, 0, boxes, at);
      for (let axis = 0; axis < 3; axis++) {
        const centre = boxes[at + axis] + boxes[at + axis + 3];
        if (centre < centres[axis]) centres[axis] = centre;
        if (centre > centres[axis + 3]) centres[axis + 3] = centre;
      }
    }
  }

  /** Uses no more bins than items, since most nodes are small and would spend their time on empty bins. */
  resetBins(items: number): void {
    const { centres, binsPerUnit, bins, counts } = this;
    const binCount = (this.binCount = Math.min(MOST_BINS, items));
    for (let axis = 0; axis < 3; axis++) {
      binsPerUnit[axis] = (binCount * 0.999_999) / (centres[axis + 3] - centres[axis]);
    }
    for (let bin = 0; bin < 3 * binCount; bin++) {
      empty(bins, bin * BOX);
      counts[bin] = 0;
    }
  }

  fillBins(start: number, end: number): void {
    for (let axis = 0; axis < 3; axis++) this.fillAlong(axis, start, end);
  }

  /** How many items a ray through the node can expect to test after the best cut: Infinity if none divides them. */
  chooseCut(items: number): number {
    const { bins, counts, binCount, sweep, costsAbove } = this;
    let cheapest = Infinity;
    for (let axis = 0, first = 0; axis < 3; axis++, first += binCount) {
      empty(sweep, 0);
      for (let cut = binCount - 1, above = 0; cut > 0; cut--) {
        include(sweep, 0, bins, (first + cut) * BOX);
        above += counts[first + cut];
        costsAbove[cut] = halfArea(sweep, 0) * above;
      }
      empty(sweep, 0);
      for (let cut = 1, below = 0; cut < binCount; cut++) {
        if (counts[first + cut - 1] === 0) continue;
        include(sweep, 0, bins, (first + cut - 1) * BOX);
        below += counts[first + cut - 1];
        const cost = halfArea(sweep, 0) * below + costsAbove[cut];
        if (below === items || !(cost < cheapest)) continue;
        cheapest = cost;
        this.axis = axis;
        this.cut = cut;
      }
    }
    return cheapest === Infinity ? Infinity : cheapest / (halfArea(this.box, 0) || 1);
  }

  partition(start: number, end: number): void {
    const { boxes, order, axis, cut } = this;
    const least = this.centres[axis];
    const rate = this.binsPerUnit[axis];
    for (let place = start, at = start * BOX; place < end; place++, at += BOX) {
      if ((((boxes[at + axis] + boxes[at + axis + 3] - least) * rate) | 0) >= cut) continue;
      const middle = this.middle++;
      for (let word = 0; word < BOX; word++) {
        const value = boxes[at + word];
        boxes[at + word] = boxes[middle * BOX + word];
        boxes[middle * BOX + word] = value;
      }
      const item = order[place];
      order[place] = order[middle];
      order[middle] = item;
    }
  }

  private fillAlong(axis: number, start: number, end: number): void {
    const { boxes, bins, counts, binCount } = this;
    const least = this.centres[axis];
    const rate = this.binsPerUnit[axis];
    for (let at = start * BOX; at < end * BOX; at += BOX) {
      // Centres that coincide, or are not finite, make NaN, and so share the first bin.
      const bin = axis * binCount + (((boxes[at + axis] + boxes[at + axis + 3] - least) * rate) | 0);
      counts[bin]++;
      include(bins, bin * BOX, boxes, at);
    }
  }
}
