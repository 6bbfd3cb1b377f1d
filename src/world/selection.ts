import type { Ids } from '../ecs/registry';

/** A cached query. It lists its entities oldest first, in an array that later changes do not modify. */
export type Selection = () => Ids;

/** The entities that pass a test, oldest first. It must be told of each one that comes or goes. */
export class SelectionCache {
  private sorted: Ids | undefined;
  /** A newly spawned entity is appended, which avoids sorting again. */
  private newcomers: number[] = [];

  /** `candidates` gives at least all that match, and `serials` is by id. */
  constructor(
    readonly matches: (id: number) => boolean,
    private readonly candidates: () => Ids,
    private readonly serials: readonly number[],
  ) {}

  readonly list: Selection = () => {
    if (this.newcomers.length > 0) [this.sorted, this.newcomers] = [this.sorted?.concat(this.newcomers), []];
    return (this.sorted ??= oldestFirst(this.candidates().filter(this.matches), this.serials));
  };

  add(id: number): void {
    const { sorted, newcomers, serials } = this;
    const last = newcomers.at(-1) ?? sorted?.at(-1);
    if (sorted && (last === undefined || serials[id] > serials[last])) newcomers.push(id);
    else this.forget();
  }

  remove(id: number): void {
    // An entity gets its components one by one, so it may match only until it has the next.
    if (this.newcomers.at(-1) === id) this.newcomers.pop();
    else this.forget();
  }

  /** Has it sorted again when it is next read. */
  forget(): void {
    this.sorted = undefined;
    this.newcomers.length = 0;
  }
}

/** bitECS orders a query by its history. Sorting by age means that no reader can change what a system sees. */
export function oldestFirst(ids: Ids, serials: readonly number[]): Ids {
  return ids.toSorted((a, b) => serials[a] - serials[b]);
}
