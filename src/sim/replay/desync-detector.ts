import type { Ids } from '../../ecs/registry';
import { checksumOf } from '../../formats/checksum';
import { DIGITS } from '../../formats/replay/series';
import { Hasher } from '../../math/hash';
import type { Rules } from '../../rules/mechanic';
import type { World } from '../../world/world';

/** In a tick, of crowds and of everything else: how many have their motion read, and how many are read whole. */
const MOST_MOVING = 256;
const MOST_WHOLE = 1;

/** Visits at most `most` of them, going on each tick from where the last left off. */
function inTurn(ids: Ids, most: number, tick: number, visit: (id: number) => void): void {
  const first = ids.length > most ? tick * most : 0;
  for (let i = 0; i < Math.min(most, ids.length); i++) visit(ids[(first + i) % ids.length]);
}

/**
 * Digests a run as it goes, at a cost that no size of world can raise: the whole hash would drop a frame.
 * Stored replays rest on what a tick's checksum is made of, so that must never change.
 */
export class DesyncDetector {
  private readonly motion = new Hasher();
  private readonly state = new Hasher();

  /** Of every field of the entities that have had their turn so far. */
  get hash(): string {
    return this.state.digest();
  }

  /** Call after every tick. Each checksum carries on from the last, so once two runs differ, 63 in 64 do. */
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
    // Crowds are kept apart, or the loss of any other entity would have them sorted again.
    inTurn(entities.select(['velocity'], ['crowd'])(), MOST_MOVING, tick, addMotion);
    inTurn(world.having('crowd'), MOST_MOVING, tick, addMotion);
    for (const ids of [entities.select(['position'], ['crowd'])(), world.having('crowd'), world.having('player')])
      inTurn(ids, MOST_WHOLE, tick, addState);
    return DIGITS[parseInt(motion.digest(), 16) >>> 26];
  }
}

/** Changes whenever a component or a field is added, removed or moved, which changes hashes but not motion. */
export function layoutOf({ components }: Rules): string {
  return checksumOf(
    Object.entries(components).map(([name, each]) => [name, Object.keys({ ...each?.fields, ...each?.state })]),
  );
}
