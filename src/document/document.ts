import type { Placement } from '../world/prefab';
import type { Level } from './level';

/** Identifies a placement across edits. It is never stored, and unrelated documents never share one. */
export type PlacementId = number;

let lastId = 0;

export function newPlacementId(): PlacementId {
  return ++lastId;
}

/** A level whose placements have ids. It never changes: `apply` makes an edited copy. */
export class LevelDocument {
  private indices: ReadonlyMap<PlacementId, number> | undefined;

  /** `ids` are in the order of `level.entities`. */
  constructor(
    readonly level: Level,
    readonly ids: readonly PlacementId[] = level.entities.map(newPlacementId),
  ) {}

  /** The index in `level.entities`, or undefined if the document has no such placement. */
  indexOf(id: PlacementId): number | undefined {
    return (this.indices ??= new Map(this.ids.map((each, index) => [each, index]))).get(id);
  }

  placement(id: PlacementId): Placement | undefined {
    const index = this.indexOf(id);
    return index === undefined ? undefined : this.level.entities[index];
  }
}
