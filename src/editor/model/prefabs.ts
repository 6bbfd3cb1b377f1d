import type { Edit } from '../../document/edits';
import { ownValue } from '../../ecs/record';
import { override } from '../../world/prefab';
import type { Thing, Things } from './things';

/** These say which one it is and where, and not what it is like. */
const OF_PLACEMENT = [
  'prefab',
  'name',
  'partOf',
  'position',
  'yaw',
  'pitch',
  'roll',
  'rotation',
  'parent',
  'joint',
  'player',
];

/** Moves what a thing has changed into its prefab, for the rest of the level and for what that spawns. No edits if it has changed nothing. */
export function makingUsual({ level }: Things, { id, placement }: Thing): Edit[] {
  const split = (isKept: boolean): object =>
    Object.fromEntries(Object.entries(placement).filter(([key]) => OF_PLACEMENT.includes(key) === isKept));
  const [name, changed] = [placement.prefab, split(false)];
  if (Object.keys(changed).length === 0) return [];
  return [
    { type: 'setPrefab', name, prefab: override(ownValue(level.prefabs, name) ?? { extends: name }, changed) },
    { type: 'set', id, path: [], value: split(true) },
  ];
}
