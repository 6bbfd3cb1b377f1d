import type { Random } from '../../../math/random';
import type { Vector } from '../../../math/vector';
import type { Mason } from './mason';
import { BLOCK } from './plan';

/** Buildings keep this many metres to the side of an airway, and this many under it. */
const BERTH = 15;
const CLEARANCE = 11;

/** One block being built: its shape builder, its random numbers, and the flight paths that it must keep clear. */
export class Site {
  private readonly airways: readonly Vector[];

  /** `x` and `z` are its middle on the map. */
  constructor(
    readonly mason: Mason,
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
  headroom(mason: Mason, half: number, berth = BERTH): number {
    const [[x, , z], [ownX, , ownZ]] = [mason.place([0, 0, 0]), this.mason.place([0, 0, 0])];
    let room = Infinity;
    for (const point of this.airways) {
      const across = Math.max(0, Math.abs(point.x - this.x - x + ownX) - half);
      const along = Math.max(0, Math.abs(point.z - this.z - z + ownZ) - half);
      if (across * across + along * along < berth * berth) room = Math.min(room, point.y - CLEARANCE);
    }
    return room;
  }

  /** A builder at the centre of each quarter of the block, rotated so that +X and +Z both face a street. */
  quarters(): Mason[] {
    return this.mason.around(4).map((side) => side.at(16.5, 0, 16.5));
  }
}
