import type { Ids } from '../../ecs/registry';
import { checksumOf } from '../../formats/checksum';
import { DIGITS } from '../../formats/replay/series';
import { Hasher } from '../../math/hash';
import type { Rules } from '../../rules/mechanic';
import type { Selection } from '../../world/selection';
import type { World } from '../../world/world';

/**
 * Limits for one tick, for crowds and for other entities: how many have their motion read, and how many have every
 * field read.
 */
const MAX_MOTION_READS = 256;
const MAX_FULL_READS = 1;

/** Visits at most `most` of them, continuing each tick from where the last one stopped. */
function roundRobin(ids: Ids, most: number, tick: number, visit: (id: number) => void): void {
  const first = ids.length > most ? tick * most : 0;
  for (let i = 0; i < Math.min(most, ids.length); i++) visit(ids[(first + i) % ids.length]);
}

/**
 * Checksums a run tick by tick, at a cost that does not grow with the world: a full hash would drop a frame. Stored
 * replays depend on what a tick's checksum covers, so that must never change.
 */
export class DesyncDetector {
  private readonly motion = new Hasher();
  private readonly state = new Hasher();
  // Crowds are listed separately, or removing any other entity would sort them again.
  private readonly moving: Selection;
  private readonly placed: Selection;

  constructor(private readonly world: World) {
    this.moving = world.entities.select(['velocity'], ['crowd']);
    this.placed = world.entities.select(['position'], ['crowd']);
  }

  /** A digest of every field of the entities visited so far. */
  get hash(): string {
    return this.state.digest();
  }

  /** Where the two digests stand, which is all that a rewind has to put back. */
  get marks(): [motion: number, state: number] {
    return [this.motion.state, this.state.state];
  }

  set marks([motion, state]: readonly number[]) {
    [this.motion.state, this.state.state] = [motion, state];
  }

  /** Call after every tick. Each checksum is chained to the last, so once two runs differ, 63 in 64 checksums do. */
  tickChecksum(): string {
    const { world, motion, addMotion, addState } = this;
    const { tick } = world;
    motion.add([tick, world.outcome, world.random.state, world.flags.size, world.progress.checkpoint]);
    roundRobin(this.moving(), MAX_MOTION_READS, tick, addMotion);
    roundRobin(world.having('crowd'), MAX_MOTION_READS, tick, addMotion);
    roundRobin(this.placed(), MAX_FULL_READS, tick, addState);
    roundRobin(world.having('crowd'), MAX_FULL_READS, tick, addState);
    roundRobin(world.having('player'), MAX_FULL_READS, tick, addState);
    return DIGITS[motion.state >>> 26];
  }

  private readonly addMotion = (id: number): void => {
    this.motion.addFrom(this.world.columns.position, id);
    this.motion.addFrom(this.world.columns.velocity, id);
  };

  private readonly addState = (id: number): void => this.world.entities.hash(id, this.state);
}

/** Changes whenever a component or a field is added, removed or moved, which changes hashes but not motion. */
export function layoutOf({ components }: Rules): string {
  return checksumOf(
    Object.entries(components).map(([name, each]) => [name, Object.keys({ ...each?.fields, ...each?.state })]),
  );
}
