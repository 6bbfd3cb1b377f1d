import { BOX, BoxTree } from '../../math/box-tree';
import { vector } from '../../math/vector';

/** In metres. */
const MARGIN = 1.2;

/** Finds the boxes near one point after another. Points that follow each other are close, so they share a search of the tree. */
export class Nearby {
  private readonly searched = vector(NaN, NaN, NaN);
  private candidates: number[] = [];
  private readonly found: number[] = [];

  /** A point is near what its box touches, which has `reach` to each side and `ahead` more along +Z. */
  constructor(
    private readonly boxes: Float64Array,
    private readonly reach: number,
    private readonly ahead = 0,
    private readonly tree = new BoxTree(boxes),
  ) {}

  withReach(reach: number): Nearby {
    return new Nearby(this.boxes, reach, this.ahead, this.tree);
  }

  /** Their indices, in a list that the next call overwrites. */
  at(x: number, y: number, z: number): readonly number[] {
    const { boxes, reach, ahead, searched, found } = this;
    const moved = Math.max(Math.abs(x - searched.x), Math.abs(y - searched.y), Math.abs(z - searched.z));
    if (!(moved <= MARGIN)) this.search(x, y, z);
    const { candidates } = this;
    let count = 0;
    for (let i = 0; i < candidates.length; i++) {
      const at = candidates[i] * BOX;
      const isBeside =
        boxes[at] > x + reach || boxes[at + 3] < x - reach || boxes[at + 1] > y + reach || boxes[at + 4] < y - reach;
      if (!isBeside && boxes[at + 2] <= z + reach + ahead && boxes[at + 5] >= z - reach) found[count++] = candidates[i];
    }
    found.length = count;
    return found;
  }

  private search(x: number, y: number, z: number): void {
    const by = this.reach + MARGIN;
    const candidates: number[] = (this.candidates = []);
    Object.assign(this.searched, vector(x, y, z));
    this.tree.overlapping(vector(x - by, y - by, z - by), vector(x + by, y + by, z + by + this.ahead), (item) =>
      candidates.push(item),
    );
  }
}
