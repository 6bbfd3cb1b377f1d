import { BOX, BoxTree } from './box-tree';
import { vector } from './vector';

/** Axis-aligned rectangles in the XZ plane, by their edges. Only the first `count` of each array are used. */
export class Rectangles {
  count = 0;
  left = new Float64Array(0);
  right = new Float64Array(0);
  near = new Float64Array(0);
  far = new Float64Array(0);

  /** Makes room for `count`. What the arrays held may be lost. */
  resize(count: number): void {
    this.count = count;
    if (count <= this.left.length) return;
    [this.left, this.right, this.near, this.far] = [0, 1, 2, 3].map(() => new Float64Array(count * 2));
  }

  set(item: number, x: number, z: number, halfX: number, halfZ: number): void {
    this.left[item] = x - halfX;
    this.right[item] = x + halfX;
    this.near[item] = z - halfZ;
    this.far[item] = z + halfZ;
  }
}

/** The grid has at most about this many cells for each rectangle, however far apart they are. */
const CELLS_EACH = 2;
/** A tree takes over when the cells hold more pairs than this, plus `PAIRS_EACH` for each rectangle. */
const MOST_PAIRS = 250_000;
const PAIRS_EACH = 64;
/** The tree pairs a rectangle with this many others at most, since a pile has the square of its size in pairs. */
export const MOST_NEIGHBOURS = 16;

/**
 * Finds overlaps among many rectangles of similar size. A counting sort puts each in the cell of its minimum corner. No
 * rectangle is wider than a cell, so it can overlap only those in neighbouring cells. A pile, or one rectangle that is
 * far off or very large, puts too many in one cell, and then a tree of boxes is used instead.
 */
export class Grid {
  /** The rectangles in cell order, four edges each, and which item each one is. */
  private edges = new Float64Array(0);
  private items = new Int32Array(0);
  private cells = new Int32Array(0);
  /** Where each cell's run begins. */
  private starts = new Int32Array(0);
  private count = 0;
  private columns = 0;
  private rows = 0;
  private originX = 0;
  private originZ = 0;
  private perMetre = 0;
  private tree: BoxTree | undefined;
  /** What `tree` is over, in item order. */
  private boxes = new Float64Array(0);

  build(rectangles: Rectangles): void {
    const { count, left, right, near, far } = rectangles;
    this.count = count;
    this.tree = undefined;
    if (count === 0) return;
    this.layOut(rectangles);
    const { edges, items, cells, starts, columns, originX, originZ, perMetre } = this;
    const total = columns * this.rows;
    starts.fill(0, 0, total + 2);
    for (let i = 0; i < count; i++)
      cells[i] = (((near[i] - originZ) * perMetre) | 0) * columns + (((left[i] - originX) * perMetre) | 0) + 1;
    let sharing = 0;
    for (let i = 0; i < count; i++) sharing += starts[cells[i] + 2]++;
    if (sharing > MOST_PAIRS + PAIRS_EACH * count) {
      this.buildTree(rectangles);
      return;
    }
    for (let cell = 2, sum = 0; cell < total + 2; cell++) starts[cell] = sum += starts[cell];
    for (let i = 0; i < count; i++) {
      const slot = starts[cells[i] + 1]++;
      items[slot] = i;
      edges[slot * 4] = left[i];
      edges[slot * 4 + 1] = right[i];
      edges[slot * 4 + 2] = near[i];
      edges[slot * 4 + 3] = far[i];
    }
  }

  /** Visits each pair that overlaps or touches, once. In a large pile it visits only some for each item, maybe twice. */
  pairs(visit: (a: number, b: number) => void): void {
    if (this.tree) {
      this.pairsInTree(visit);
      return;
    }
    const { edges, items, cells, starts, columns, count } = this;
    for (let slot = 0; slot < count; slot++) {
      const left = edges[slot * 4];
      const right = edges[slot * 4 + 1];
      const near = edges[slot * 4 + 2];
      const far = edges[slot * 4 + 3];
      const cell = cells[items[slot]];
      // The rest of this cell and the next lie in one run, and the three in the next row in another. No branch here
      // could be predicted, so one loop takes both, and the tests are done in arithmetic.
      const first = starts[cell + 2] - slot - 1;
      const gap = starts[cell + columns - 1] - starts[cell + 2];
      const both = starts[cell + columns + 2] - gap - slot - 1;
      for (let step = 1; step <= both; step++) {
        const other = slot + step + gap * +(step > first);
        const at = other * 4;
        if (+(edges[at] <= right) & +(edges[at + 1] >= left) & +(edges[at + 2] <= far) & +(edges[at + 3] >= near))
          visit(items[slot], items[other]);
      }
    }
  }

  /** Visits each item that overlaps or touches a rectangle of any size. */
  within(left: number, right: number, near: number, far: number, visit: (item: number) => void): void {
    this.some(left, right, near, far, (item) => {
      visit(item);
      return false;
    });
  }

  /** Whether `test` holds for any of those. It stops at the first. */
  some(left: number, right: number, near: number, far: number, test: (item: number) => boolean): boolean {
    if (this.tree) return this.tree.some(vector(left, 0, near), vector(right, 0, far), test);
    if (this.count === 0) return false;
    const { edges, items, starts, columns, rows, originX, originZ, perMetre } = this;
    const first = Math.max(0, Math.floor((left - originX) * perMetre));
    const last = Math.min(columns - 1, Math.floor((right - originX) * perMetre) + 1);
    const lastRow = Math.min(rows - 1, Math.floor((far - originZ) * perMetre));
    for (let row = Math.max(0, Math.floor((near - originZ) * perMetre) - 1); row <= lastRow && first <= last; row++) {
      for (let slot = starts[row * columns + first]; slot < starts[row * columns + last + 1]; slot++) {
        const at = slot * 4;
        if (
          edges[at] <= right &&
          edges[at + 1] >= left &&
          edges[at + 2] <= far &&
          edges[at + 3] >= near &&
          test(items[slot])
        )
          return true;
      }
    }
    return false;
  }

  private buildTree({ count, left, right, near, far }: Rectangles): void {
    const boxes = (this.boxes = new Float64Array(count * BOX));
    for (let i = 0, at = 0; i < count; i++, at += BOX) {
      boxes[at] = left[i];
      boxes[at + 2] = near[i];
      boxes[at + 3] = right[i];
      boxes[at + 5] = far[i];
    }
    this.tree = new BoxTree(boxes);
  }

  private pairsInTree(visit: (a: number, b: number) => void): void {
    const { boxes, count } = this;
    const isCutShort = new Uint8Array(count);
    for (let item = 0, at = 0; item < count; item++, at += BOX) {
      let seen = 0;
      const meet = (other: number): boolean => {
        if (other > item || isCutShort[other]) visit(item, other);
        return ++seen > MOST_NEIGHBOURS;
      };
      isCutShort[item] = Number(this.some(boxes[at], boxes[at + 3], boxes[at + 2], boxes[at + 5], meet));
    }
  }

  /** Pads the grid with an empty column on each side and an empty last row, so that searches need no bounds checks. */
  private layOut({ count, left, right, near, far }: Rectangles): void {
    // Declared one by one: taken from a list, they would each be boxed on the heap.
    let lowX = Infinity;
    let highX = -Infinity;
    let lowZ = Infinity;
    let highZ = -Infinity;
    let widest = 1e-6;
    for (let i = 0; i < count; i++) {
      if (left[i] < lowX) lowX = left[i];
      if (left[i] > highX) highX = left[i];
      if (near[i] < lowZ) lowZ = near[i];
      if (near[i] > highZ) highZ = near[i];
      if (right[i] - left[i] > widest) widest = right[i] - left[i];
      if (far[i] - near[i] > widest) widest = far[i] - near[i];
    }
    const width = highX - lowX;
    const depth = highZ - lowZ;
    const most = CELLS_EACH * count;
    this.perMetre = 1 / Math.max(widest * 1.000_001, Math.sqrt((width * depth) / most), (width + depth) / most);
    this.originX = lowX;
    this.originZ = lowZ;
    this.columns = Math.floor(width * this.perMetre) + 3;
    this.rows = Math.floor(depth * this.perMetre) + 2;
    if (this.starts.length < this.columns * this.rows + 2)
      this.starts = new Int32Array(2 * (this.columns * this.rows + 2));
    if (this.items.length >= count) return;
    this.edges = new Float64Array(count * 8);
    this.items = new Int32Array(count * 2);
    this.cells = new Int32Array(count * 2);
  }
}
