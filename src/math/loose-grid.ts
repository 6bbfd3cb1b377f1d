import { Grid, MOST_NEIGHBOURS, Rectangles, withSpare } from './grid';

/** A square's side, as a multiple of the widest rectangle's. Larger squares last longer, and make more pairs to test. */
const LOOSENESS = 1.3;
/** How many updates go by before a crowd that was too dense or too quick for squares is tried again. */
const REST = 30;

/**
 * Finds what a `Grid` does, among rectangles that move a little at a time. Each has a larger square round it, and the
 * grid and the pairs of those squares serve until a rectangle leaves its own. So the order of what it finds depends on
 * earlier updates. A reader that minds must ask `tight`.
 */
export class LooseGrid {
  private readonly squares = new Rectangles();
  private readonly loose = new Grid();
  /** The first `listed` numbers are the pairs of squares that overlap. */
  private readonly neighbours: number[] = [];
  private listed = 0;
  /** By item: how many pairs it is in. */
  private met = new Uint8Array(0);
  /** Updates for which the squares are not used. */
  private resting = 0;
  /** Whether the last update laid them out. */
  private isFresh = false;
  private readonly plain = new Grid();
  private isPlainBuilt = false;

  constructor(private readonly rectangles: Rectangles) {}

  /** Call after changing the rectangles. */
  update(): void {
    const wasFresh = this.isFresh;
    this.isPlainBuilt = this.isFresh = false;
    if (this.resting > 0 ? --this.resting > 0 : this.areInSquares()) return;
    // Squares that last only one update cost more than they save.
    this.isFresh = !wasFresh && this.rebuild();
    if (!this.isFresh) this.resting = REST;
  }

  /** A grid of the rectangles themselves. */
  tight(): Grid {
    if (!this.isPlainBuilt) this.plain.build(this.rectangles);
    this.isPlainBuilt = true;
    return this.plain;
  }

  /** For searches. */
  get grid(): Pick<Grid, 'within' | 'some'> {
    return this.resting > 0 ? this.tight() : this.loose;
  }

  /** Visits the pairs that `Grid.pairs` does, either way round. */
  pairs(visit: (a: number, b: number) => void): void {
    if (this.resting > 0) {
      this.tight().pairs(visit);
      return;
    }
    const { neighbours, listed } = this;
    const { left, right, near, far } = this.rectangles;
    for (let i = 0; i < listed; i += 2) {
      const a = neighbours[i];
      const b = neighbours[i + 1];
      if (+(left[b] <= right[a]) & +(right[b] >= left[a]) & +(near[b] <= far[a]) & +(far[b] >= near[a])) visit(a, b);
    }
  }

  private areInSquares(): boolean {
    const { count, left, right, near, far } = this.rectangles;
    const { left: lowX, right: highX, near: lowZ, far: highZ } = this.squares;
    if (count !== this.squares.count) return false;
    for (let i = 0; i < count; i++)
      if (!(left[i] >= lowX[i] && right[i] <= highX[i] && near[i] >= lowZ[i] && far[i] <= highZ[i])) return false;
    return true;
  }

  /** Returns whether the squares can be used. */
  private rebuild(): boolean {
    this.layOutSquares();
    this.loose.build(this.squares, this.rectangles);
    return !this.loose.isPiled && this.listNeighbours();
  }

  private layOutSquares(): void {
    const { squares } = this;
    const { count, left, right, near, far } = this.rectangles;
    let widest = 0;
    for (let i = 0; i < count; i++) {
      if (right[i] - left[i] > widest) widest = right[i] - left[i];
      if (far[i] - near[i] > widest) widest = far[i] - near[i];
    }
    const half = (LOOSENESS * widest) / 2;
    squares.resize(count);
    for (let i = 0; i < count; i++) squares.set(i, (left[i] + right[i]) / 2, (near[i] + far[i]) / 2, half, half);
  }

  /** False if any square has so many that a `Grid` might leave some of its rectangle's out. */
  private listNeighbours(): boolean {
    const { neighbours } = this;
    if (this.met.length < this.squares.count) this.met = new Uint8Array(withSpare(this.squares.count));
    const met = this.met.fill(0);
    let isSparse = true;
    this.listed = 0;
    this.loose.pairs((a, b) => {
      isSparse &&= ++met[a] < MOST_NEIGHBOURS && ++met[b] < MOST_NEIGHBOURS;
      if (!isSparse) return;
      neighbours[this.listed++] = a;
      neighbours[this.listed++] = b;
    });
    return isSparse;
  }
}
