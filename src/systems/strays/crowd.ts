import { Grid, Rectangles } from '../../math/grid';

/** Working space for the systems that handle a crowd, kept so that a tick makes no garbage. It holds no state. */
export class Crowd {
  readonly rectangles = new Rectangles();
  readonly grid = new Grid();
  private flags = new Uint8Array(0);

  /** At least `count` zeroes. */
  marks(count: number): Uint8Array {
    if (this.flags.length < count) this.flags = new Uint8Array(count * 2);
    return this.flags.fill(0, 0, count);
  }

  /** Reads what was last written to `marks`. */
  isMarked(item: number): boolean {
    return this.flags[item] === 1;
  }
}
