import type { Ids } from '../../ecs/registry';
import { checksumOf } from '../../formats/checksum';
import { DIGITS } from '../../formats/replay/series';
import { Hasher } from '../../math/hash';
import type { Rules } from '../../rules/mechanic';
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
  tickChecksum(world: World): string {
    const { motion, state } = this;
    const { entities, tick } = world;
    const { position, velocity } = world.columns;
    motion.add([tick, world.outcome, world.random.state, world.flags.size, world.progress.checkpoint]);
    const addMotion = (id: number): void => {
      motion.addFrom(position, id);
      motion.addFrom(velocity, id);
    };
    const addState = (id: number): void => state.add(entities.read(id));
    // Crowds are listed separately, or removing any other entity would sort them again.
    roundRobin(entities.select(['velocity'], ['crowd'])(), MAX_MOTION_READS, tick, addMotion);
    roundRobin(world.having('crowd'), MAX_MOTION_READS, tick, addMotion);
    for (const ids of [entities.select(['position'], ['crowd'])(), world.having('crowd'), world.having('player')])
      roundRobin(ids, MAX_FULL_READS, tick, addState);
    return DIGITS[parseInt(motion.digest(), 16) >>> 26];
  }
}

/** Changes whenever a component or a field is added, removed or moved, which changes hashes but not motion. */
export function layoutOf({ components }: Rules): string {
  return checksumOf(
    Object.entries(components).map(([name, each]) => [name, Object.keys({ ...each?.fields, ...each?.state })]),
  );
}
