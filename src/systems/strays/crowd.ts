import { Grid, Rectangles } from '../../math/grid';
import { LooseGrid } from '../../math/loose-grid';

/** Scratch space for the systems that handle a crowd, reused so that a tick allocates nothing. No result depends on its past. */
class Crowd {
  readonly rectangles = new Rectangles();
  /** Over the ground that each stray's step covers. */
  readonly steps = new LooseGrid(this.rectangles);
  /** For finding places. */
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

const CROWDS = new WeakMap<object, Crowd>();

/** Each world has its own, so that `catching` can read what `wandering` built. */
export function crowdOf(world: object): Crowd {
  let crowd = CROWDS.get(world);
  if (!crowd) CROWDS.set(world, (crowd = new Crowd()));
  return crowd;
}
