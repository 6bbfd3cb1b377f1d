import { BOX, BoxTree } from './box-tree';
import { vector } from './vector';

/** A length for an array that must hold `count`, and may soon need more. */
export function withSpare(count: number): number {
  return Math.ceil(count * 1.125) + 16;
}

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
    [this.left, this.right, this.near, this.far] = [0, 1, 2, 3].map(() => new Float64Array(withSpare(count)));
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
/** No rectangle is wider than this many units of a packed corner. With rounding, two that touch differ by under 128. */
const UNITS = 126;

/** 1 if two packed corners are within 128 units on both axes, or else 0. Adding 128 then leaves each half's high byte clear. */
function isClose(a: number, b: number): number {
  return +(((a - b + 0x0080_0080) & 0xff00_ff00) === 0);
}

/**
 * Finds overlaps among many rectangles of similar size. A counting sort puts each in the cell of its minimum corner. No
 * rectangle is wider than a cell, so it can overlap only those in neighbouring cells. A pile, or one rectangle that is
 * far off or very large, puts too many in one cell, and then a tree of boxes is used instead.
 */
export class Grid {
  private rectangles = new Rectangles();
  private sought = this.rectangles;
  /** The items in cell order, and each one's minimum corner, packed as 16 bits of X and of Z, which may wrap round. */
  private items = new Int32Array(0);
  private corners = new Int32Array(0);
  /** By item. */
  private cells = new Int32Array(0);
  /** Where each cell's run begins. */
  private starts = new Int32Array(0);
  private count = 0;
  private columns = 0;
  private rows = 0;
  private originX = 0;
  private originZ = 0;
  private perMetre = 0;
  private unitsPerMetre = 0;
  private tree: BoxTree | undefined;
  /** What `tree` is over, in item order. */
  private boxes = new Float64Array(0);

  /** Whether the tree is in use. */
  get isPiled(): boolean {
    return this.tree !== undefined;
  }

  /**
   * Searches read `rectangles`, so build again after changing them. Unless it is piled, `within` and `some` test `sought`
   * in their place, each of which may move about inside its rectangle.
   */
  build(rectangles: Rectangles, sought = rectangles): void {
    this.sought = sought;
    const { count } = rectangles;
    this.rectangles = rectangles;
    this.count = count;
    this.tree = undefined;
    if (count === 0) return;
    this.layOut(rectangles);
    if (this.countCells() > MOST_PAIRS + PAIRS_EACH * count) this.buildTree(rectangles);
    else this.sort();
  }

  /** Visits each pair that overlaps or touches, once. In a large pile it visits only some for each item, maybe twice. */
  pairs(visit: (a: number, b: number) => void): void {
    if (this.tree) {
      this.pairsInTree(visit);
      return;
    }
    const { corners, items, cells, starts, columns, count } = this;
    for (let slot = 0; slot < count; slot++) {
      // The rest of this cell and the next lie in one run, and the three in the next row in another.
      const cell = cells[items[slot]];
      const end = starts[(cell + 2) | 0];
      const above = starts[(cell + columns - 1) | 0];
      const aboveEnd = starts[(cell + columns + 2) | 0];
      const own = corners[slot];
      // A loop over a run would be mispredicted every time. Runs are short, so a fixed number of corners are tried first.
      const mayTouch =
        +(end - slot > 3) | +(aboveEnd - above > 4) |
        isClose(corners[slot + 1], own) | isClose(corners[slot + 2], own) |
        isClose(corners[above], own) | isClose(corners[above + 1], own) |
        isClose(corners[above + 2], own) | isClose(corners[above + 3], own); // prettier-ignore
      if (mayTouch) this.pairsWith(slot, end, above, aboveEnd, visit);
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
    const { sought: all, items, starts, columns, rows, originX, originZ, perMetre } = this;
    const first = Math.max(0, Math.floor((left - originX) * perMetre));
    const last = Math.min(columns - 1, Math.floor((right - originX) * perMetre) + 1);
    const lastRow = Math.min(rows - 1, Math.floor((far - originZ) * perMetre));
    for (let row = Math.max(0, Math.floor((near - originZ) * perMetre) - 1); row <= lastRow && first <= last; row++) {
      for (let slot = starts[row * columns + first]; slot < starts[row * columns + last + 1]; slot++) {
        const item = items[slot];
        if (
          all.left[item] <= right &&
          all.right[item] >= left &&
          all.near[item] <= far &&
          all.far[item] >= near &&
          test(item)
        )
          return true;
      }
    }
    return false;
  }

  private pairsWith(
    slot: number,
    end: number,
    above: number,
    aboveEnd: number,
    visit: (a: number, b: number) => void,
  ): void {
    const { corners, items } = this;
    const { left, right, near, far } = this.rectangles;
    const a = items[slot];
    const own = corners[slot];
    for (let step = slot + 1; step < end + aboveEnd - above; step++) {
      const other = step + (above - end) * +(step >= end);
      if (!isClose(corners[other], own)) continue;
      const b = items[other];
      if (+(left[b] <= right[a]) & +(right[b] >= left[a]) & +(near[b] <= far[a]) & +(far[b] >= near[a])) visit(a, b);
    }
  }

  /** Returns how many pairs share a cell. */
  private countCells(): number {
    const { cells, starts, columns, count, originX, originZ, perMetre } = this;
    const { left, near } = this.rectangles;
    starts.fill(0, 0, columns * this.rows + 2);
    let sharing = 0;
    for (let i = 0; i < count; i++) {
      const cell = (((near[i] - originZ) * perMetre) | 0) * columns + (((left[i] - originX) * perMetre) | 0) + 1;
      cells[i] = cell;
      sharing += starts[cell + 2]++;
    }
    return sharing;
  }

  private sort(): void {
    const { corners, items, cells, starts, count, originX, originZ, unitsPerMetre } = this;
    const { left, near } = this.rectangles;
    for (let cell = 2, end = this.columns * this.rows + 2, sum = 0; cell < end; cell++)
      starts[cell] = sum += starts[cell];
    for (let i = 0; i < count; i++) {
      const slot = starts[cells[i] + 1]++;
      items[slot] = i;
      corners[slot] = (((left[i] - originX) * unitsPerMetre) | 0) + (((near[i] - originZ) * unitsPerMetre) << 16);
    }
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
    // Limited, so that the furthest corner's count of units is still exact.
    this.unitsPerMetre = UNITS / Math.max(widest, (width + depth) * 1e-9);
    if (this.starts.length < this.columns * this.rows + 2)
      this.starts = new Int32Array(withSpare(this.columns * this.rows + 2));
    if (this.items.length >= count) return;
    this.corners = new Int32Array(withSpare(count) + 4);
    this.items = new Int32Array(withSpare(count));
    this.cells = new Int32Array(withSpare(count));
  }
}
