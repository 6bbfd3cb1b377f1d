import type { Placement } from '../world/prefab';
import type { LevelDocument, PlacementId } from './document';

interface Link {
  previous: PlacementId | null;
  next: PlacementId | null;
}

/** A document's placements as a linked list, so that each edit of a batch takes constant time. */
export class PlacementList {
  /** The links form a ring through `null`, which stands for both ends. */
  private readonly ends: Link = { previous: null, next: null };
  private readonly nodes = new Map<PlacementId, Link & { placement: Placement }>();

  constructor({ ids, level }: LevelDocument) {
    for (const [index, id] of ids.entries()) this.insert(id, level.entities[index], this.ends.previous);
  }

  /** Throws if there is none. */
  node(id: PlacementId): Link & { placement: Placement } {
    const node = this.nodes.get(id);
    if (!node) throw new RangeError(`The level has no placement with the id ${id}.`);
    return node;
  }

  insert(id: PlacementId, placement: Placement, after: PlacementId | null): void {
    if (this.nodes.has(id)) throw new RangeError(`The level already has a placement with the id ${id}.`);
    const { next } = this.link(after);
    this.nodes.set(id, { placement, previous: after, next });
    this.link(after).next = id;
    this.link(next).previous = id;
  }

  /** Returns what `insert` needs to put it back. */
  remove(id: PlacementId): { placement: Placement; after: PlacementId | null } {
    const { placement, previous, next } = this.node(id);
    this.link(previous).next = next;
    this.link(next).previous = previous;
    this.nodes.delete(id);
    return { placement, after: previous };
  }

  ids(): PlacementId[] {
    const ids = [];
    for (let id = this.ends.next; id !== null; id = this.node(id).next) ids.push(id);
    return ids;
  }

  private link(id: PlacementId | null): Link {
    return id === null ? this.ends : this.node(id);
  }
}
