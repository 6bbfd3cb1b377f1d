import type * as v from 'valibot';
import type { Rules } from '../rules/mechanic';
import { override, type FlatPrefabs, type Placement } from '../world/prefab';
import { placementSchema } from './level-schema';
import { findHugeShapes } from './limits';
import { findProblems, refuse, unknownName } from './problems';
import { findUnworkable } from './unworkable';

const SCHEMAS = new WeakMap<Rules, v.GenericSchema>();

/** Holds what a program's own code spawns to the rules of a level's placements. Throws an InputError. */
export function checkSpawn(placement: Placement, prefabs: FlatPrefabs, rules: Rules): void {
  const schema = SCHEMAS.get(rules) ?? placementSchema(rules);
  SCHEMAS.set(rules, schema);
  const place = 'placement';
  refuse('spawn', findProblems(schema, placement, place));
  const prefab = prefabs.get(placement.prefab);
  if (!prefab) refuse('spawn', [unknownName(`${place}.prefab`, 'an unknown prefab', placement.prefab, prefabs.keys())]);
  const things = [{ place, values: override(prefab ?? {}, placement) }];
  refuse('spawn', [...findUnworkable(things, rules), ...findHugeShapes(things, rules, true)]);
}
