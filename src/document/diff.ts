import { isEqual, ownValue } from '../ecs/record';
import type { Placement, Prefab } from '../world/prefab';
import { newPlacementId, type LevelDocument, type PlacementId } from './document';
import type { Edit } from './edits';
import type { Level } from './level';

/** `anchor` is the old index of the nearest earlier placement that is already matched, or -1. */
type MatchKey = (placement: Partial<Placement>, anchor: number) => string | undefined;

/** Each pass pairs, in order, the remaining placements whose keys are equal. */
const PASSES: readonly MatchKey[] = [
  // Content includes the name, so this first pass only decides between placements that share a name or have none.
  (placement) => JSON.stringify(placement),
  ({ name }) => name,
  ({ prefab, position }) => JSON.stringify([prefab, position]),
  ({ prefab }, anchor) => JSON.stringify([anchor, prefab]),
  (_, anchor) => String(anchor),
];

/** For each of `after`, the index of the same placement in `before`, or undefined for a new one. */
export function matchItems(
  before: readonly Partial<Placement>[],
  after: readonly Partial<Placement>[],
): (number | undefined)[] {
  const matches = after.map((): number | undefined => undefined);
  for (const keyOf of PASSES) {
    const matched = new Set(matches);
    const candidates = new Map<string, { indices: number[]; taken: number }>();
    let anchor = -1;
    for (const [index, placement] of before.entries()) {
      if (matched.has(index)) anchor = index;
      const key = anchor === index ? undefined : keyOf(placement, anchor);
      if (key === undefined) continue;
      const group = candidates.get(key) ?? { indices: [], taken: 0 };
      group.indices.push(index);
      candidates.set(key, group);
    }
    anchor = -1;
    for (const [index, placement] of after.entries()) {
      const known = matches[index];
      anchor = known ?? anchor;
      const key = known === undefined ? keyOf(placement, anchor) : undefined;
      const group = key === undefined ? undefined : candidates.get(key);
      if (group) matches[index] = group.indices.at(group.taken++);
    }
  }
  return matches;
}

function diffPlacements({ ids, level: { entities } }: LevelDocument, target: readonly Placement[]): Edit[] {
  const matches = matchItems(entities, target);
  const kept = new Set(matches);
  const edits = ids.filter((_, index) => !kept.has(index)).map((id): Edit => ({ type: 'remove', id }));
  let after: PlacementId | null = null;
  // Placements stay put while their old indices rise. The rest are moved in between them.
  let highest = -1;
  for (const [index, placement] of target.entries()) {
    const old = matches[index];
    const id = old === undefined ? newPlacementId() : ids[old];
    if (old === undefined) {
      edits.push({ type: 'add', id, placement, after });
    } else {
      if (old < highest) edits.push({ type: 'move', id, after });
      if (!isEqual(entities[old], placement)) edits.push({ type: 'set', id, path: [], value: placement });
      highest = Math.max(highest, old);
    }
    after = id;
  }
  return edits;
}

/** The keys whose values differ, each with its new value. */
function changedEntries(before: object, after: object): [string, unknown][] {
  return Object.keys({ ...before, ...after })
    .filter((key) => !isEqual(ownValue(before, key), ownValue(after, key)))
    .map((key) => [key, ownValue(after, key)]);
}

/** The edits that turn a document into `level`, in linear time. Placements that it still has keep their ids. */
export function diff(document: LevelDocument, level: Level): Edit[] {
  const old = document.level;
  const prefabs = old.prefabs && level.prefabs && changedEntries(old.prefabs, level.prefabs);
  const skipped = { entities: undefined, ...(prefabs && { prefabs: undefined }) };
  const sections = changedEntries({ ...old, ...skipped }, { ...level, ...skipped });
  return [
    ...sections.map(([key, value]): Edit => ({ type: 'setSection', key, value })),
    ...(prefabs ?? []).map(([name, prefab]): Edit => ({ type: 'setPrefab', name, prefab: prefab as Prefab })),
    ...diffPlacements(document, level.entities),
  ];
}
