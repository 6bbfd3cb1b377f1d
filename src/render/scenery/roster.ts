import { getQuaternion, getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import type { Appearances } from '../appearances';

/** How a world's still entities differ from those that were merged. */
export interface SceneryChanges {
  /** The merged ones that have moved or gone, by their place in `SceneryRoster.ids`. */
  absent: ReadonlySet<number>;
  /** Still entities that were not merged. */
  unmerged: Ids;
}

/**
 * Matches still entities to those that were merged into the scenery. It goes by look and pose, since a restart or a load
 * gives the same things new ids.
 */
export class SceneryRoster {
  private readonly slotsByKey = new Map<string, number[]>();
  private slotsBySerial = new Map<number, number>();
  private world: World;

  constructor(
    world: World,
    /** The entities that are merged. */
    readonly ids: Ids,
    private readonly appearances: Appearances,
  ) {
    this.world = world;
    for (const [slot, id] of ids.entries()) {
      const key = this.keyOf(world, id);
      const slots = this.slotsByKey.get(key) ?? [];
      slots.push(slot);
      this.slotsByKey.set(key, slots);
      this.slotsBySerial.set(world.serialOf(id), slot);
    }
  }

  /** Call when serial numbers may be given out afresh, from this one on. */
  forget(from = 0): void {
    for (const serial of this.slotsBySerial.keys()) if (serial >= from) this.slotsBySerial.delete(serial);
  }

  /** Has the next match go by this entity's look again. */
  release(world: World, id: number): void {
    this.slotsBySerial.delete(world.serialOf(id));
  }

  match(world: World, still: Ids): SceneryChanges {
    if (this.ids.length === 0) return { absent: new Set(), unmerged: still };
    if (world !== this.world) this.forget();
    const known = this.slotsBySerial;
    [this.world, this.slotsBySerial] = [world, new Map<number, number>()];
    const absent = new Set(this.ids.keys());
    const take = (id: number, slot: number | undefined): boolean => {
      if (slot === undefined) return false;
      absent.delete(slot);
      this.slotsBySerial.set(world.serialOf(id), slot);
      return true;
    };
    const freeSlot = (id: number): number | undefined =>
      this.slotsByKey.get(this.keyOf(world, id))?.find((slot) => absent.has(slot));
    const unmerged = still
      .filter((id) => !take(id, known.get(world.serialOf(id))))
      .filter((id) => !take(id, freeSlot(id)));
    return { absent, unmerged };
  }

  private keyOf(world: World, id: number): string {
    const [p, r] = [getVector(world.columns.position, id), getQuaternion(world.columns.rotation, id)];
    return [this.appearances.propOf(world, id).key, p.x, p.y, p.z, r.x, r.y, r.z, r.w].join();
  }
}
