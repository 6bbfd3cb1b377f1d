import type { Ids } from '../ecs/registry';
import type { Entities } from './entities';

/** A level's checkpoints by number. Each keeps its number when an earlier one is removed. */
export class Checkpoints {
  private placed: readonly number[] = [];
  private listed: { from: Ids; ids: readonly (number | undefined)[] } | undefined;

  constructor(private readonly entities: Pick<Entities, 'having' | 'idOf'>) {}

  /** Those that the level places, undefined where one is gone, and then any that were spawned. */
  get ids(): readonly (number | undefined)[] {
    const { entities } = this;
    const from = entities.having('checkpoint');
    if (this.listed?.from !== from) {
      const placed = this.placed.map((serial) => entities.idOf(serial));
      const known = new Set(placed);
      this.listed = { from, ids: [...placed, ...from.filter((id) => !known.has(id))] };
    }
    return this.listed.ids;
  }

  /** Takes the serial numbers of the level's own, in the order they are placed. */
  place(serials: readonly number[]): void {
    this.placed = serials;
    this.listed = undefined;
  }
}
