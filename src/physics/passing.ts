import type { Filter } from './shapes';

/** For each entity, those that it passes through. It is enough that one of a pair lists the other. */
export type Passing = ReadonlyMap<number, readonly number[]>;

const GROUPS = 32;
const ALL = 0xffffffff;

/**
 * The collision filters of one Havok world. A new filter takes a new shape, which makes Havok forget that body's contacts
 * and so changes the last bits of its path. What is passed through therefore keeps its group, and is left alone.
 */
export class Filters {
  private readonly groups = new Map<number, number>();
  private meets = new Map<number, number>();

  /** Whether nothing passes through anything. */
  get isEmpty(): boolean {
    return this.meets.size === 0;
  }

  of(id: number): Filter | undefined {
    const group = this.groups.get(id);
    const meets = this.meets.get(id);
    return group === undefined && meets === undefined ? undefined : [group ?? ALL, meets ?? ALL];
  }

  /** Gives the entities whose filters have changed. */
  update(passing: Passing | undefined): Iterable<number> {
    const { groups, meets: before } = this;
    const changed = new Set<number>();
    this.meets = new Map();
    for (const [id, others] of passing ?? []) {
      let meets = ALL;
      for (const other of others) {
        const group = groups.get(other) ?? (1 << (groups.size % GROUPS)) >>> 0;
        if (!groups.has(other)) changed.add(other);
        groups.set(other, group);
        meets = (meets & ~group) >>> 0;
      }
      this.meets.set(id, meets);
    }
    for (const id of [...before.keys(), ...this.meets.keys()])
      if (before.get(id) !== this.meets.get(id)) changed.add(id);
    return changed;
  }

  clear(): void {
    this.groups.clear();
    this.meets.clear();
  }
}
