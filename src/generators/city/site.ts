import type { Random } from '../../math/random';
import type { Vector } from '../../math/vector';
import type { ShapeBuilder } from './shape-builder';
import { BLOCK } from './plan';

/** Buildings keep this many metres to the side of an airway, and this many under it. */
const SIDE_CLEARANCE = 15;
const CLEARANCE = 11;

/** One block being built: its shape builder, its random numbers, and the flight paths that it must keep clear. */
export class Site {
  private readonly airways: readonly Vector[];

  /** `x` and `z` are its middle on the map. */
  constructor(
    readonly builder: ShapeBuilder,
    readonly random: Random,
    readonly x: number,
    readonly z: number,
    airways: readonly Vector[],
  ) {
    this.airways = airways.filter((point) => Math.abs(point.x - x) < BLOCK && Math.abs(point.z - z) < BLOCK);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  chance(share: number): boolean {
    return this.random.next() < share;
  }

  /** The greatest height allowed for something at the origin of `builder` that extends `half` metres each way. */
  headroom(builder: ShapeBuilder, half: number, sideClearance = SIDE_CLEARANCE): number {
    const [[x, , z], [ownX, , ownZ]] = [builder.place([0, 0, 0]), this.builder.place([0, 0, 0])];
    let room = Infinity;
    for (const point of this.airways) {
      const across = Math.max(0, Math.abs(point.x - this.x - x + ownX) - half);
      const along = Math.max(0, Math.abs(point.z - this.z - z + ownZ) - half);
      if (across * across + along * along < sideClearance * sideClearance) room = Math.min(room, point.y - CLEARANCE);
    }
    return room;
  }

  /** A builder at the centre of each quarter of the block, rotated so that +X and +Z both face a street. */
  quarters(): ShapeBuilder[] {
    return this.builder.around(4).map((side) => side.at(16.5, 0, 16.5));
  }
}
