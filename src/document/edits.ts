import { isRecord, ownValue } from '../ecs/record';
import type { Placement, Prefab } from '../world/prefab';
import { LevelDocument, type PlacementId } from './document';
import type { Level } from './level';
import { PlacementList } from './placement-list';

/** One change to a document, as plain data. `after: null` is the front of the list, and a missing value deletes. */
export type Edit = Readonly<
  | { type: 'add'; id: PlacementId; placement: Placement; after: PlacementId | null }
  | { type: 'remove'; id: PlacementId }
  | { type: 'move'; id: PlacementId; after: PlacementId | null }
  /** `path` is a list of keys, such as `['body', 'mass']`. An empty one replaces the whole placement. */
  | { type: 'set'; id: PlacementId; path: readonly string[]; value?: unknown }
  | { type: 'setPrefab'; name: string; prefab?: Prefab }
  /** Any key of the level but `entities`, such as `name`, `sky` or `route`. */
  | { type: 'setSection'; key: string; value?: unknown }
>;

interface Applied {
  document: LevelDocument;
  /** Applied to `document`, these give the original back. */
  inverse: Edit[];
}

interface Draft {
  level: Level;
  placements: PlacementList;
}

/** A copy of `base` with the value at `path` replaced, or deleted if `value` is undefined. */
function withValue(base: unknown, path: readonly string[], value: unknown): unknown {
  if (path.length === 0) return value;
  if (value === undefined && !isRecord(base)) return base;
  const [key, ...rest] = path;
  const copy = { ...(isRecord(base) && base), [key]: withValue(ownValue(base, key), rest, value) };
  if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
  return copy;
}

/** Returns the inverse edit. */
function applyOne(draft: Draft, edit: Edit): Edit {
  const { level, placements } = draft;
  switch (edit.type) {
    case 'add':
      placements.insert(edit.id, edit.placement, edit.after);
      return { type: 'remove', id: edit.id };
    case 'remove':
      return { type: 'add', id: edit.id, ...placements.remove(edit.id) };
    case 'move': {
      const { placement, after } = placements.remove(edit.id);
      placements.insert(edit.id, placement, edit.after);
      return { ...edit, after };
    }
    case 'set': {
      const node = placements.node(edit.id);
      const before = node.placement;
      const edited = withValue(before, edit.path, edit.value);
      if (!isRecord(edited)) throw new TypeError('A placement must be an object.');
      node.placement = edited as unknown as Placement;
      // The whole placement, since the edit may have made or replaced objects along its path.
      return { ...edit, path: [], value: before };
    }
    case 'setPrefab':
      draft.level = withValue(level, ['prefabs', edit.name], edit.prefab) as Level;
      if (!level.prefabs) return { type: 'setSection', key: 'prefabs' };
      return { ...edit, prefab: ownValue(level.prefabs, edit.name) };
    case 'setSection':
      if (edit.key === 'entities') throw new RangeError('"entities" is edited one placement at a time.');
      draft.level = withValue(level, [edit.key], edit.value) as Level;
      return { ...edit, value: ownValue(level, edit.key) };
  }
}

/**
 * Applies edits in order, in time linear in the placements and the edits. Values are not validated: `checkLevel` does
 * that. Throws if an edit names a placement that is not there.
 */
export function apply(document: LevelDocument, edits: readonly Edit[]): Applied {
  if (edits.length === 0) return { document, inverse: [] };
  const draft = { level: document.level, placements: new PlacementList(document) };
  const inverse = edits.map((edit) => applyOne(draft, edit)).reverse();
  const ids = draft.placements.ids();
  const entities = ids.map((id) => draft.placements.node(id).placement);
  return { document: new LevelDocument({ ...draft.level, entities }, ids), inverse };
}
