import { COMPONENTS } from '../../components';
import { isRecord } from '../../components/record';
import type { Level } from '../../levels/level';
import { STOCK_PREFABS } from '../../prefabs';
import { componentsOf, flattenPrefabs, override, type Prefab } from '../../world/prefab';
import type { Problem } from '../problems';
import { isAddress, tidyPath } from './paths';

/** Something with a model that a level can bring into the world, with all that it inherits. */
export interface ModelUse {
  place: string;
  values: Prefab;
}

/** The placements that have a model, and the prefabs with one that are dispensed or spawned. */
export function modelUses({ prefabs = {}, entities }: Level): ModelUse[] {
  const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
  const uses: ModelUse[] = [];
  const seen = new Set<string>();
  const visit = (place: string, values: Prefab): void => {
    if (values.model) uses.push({ place, values });
    // A dispenser's masses give a body to whatever it drops.
    follow(values.dispenser?.prefab, Boolean(values.dispenser?.masses?.length));
    follow(values.spawner?.prefab, false);
  };
  const follow = (name: string | undefined, weighed: boolean): void => {
    const key = JSON.stringify([name, weighed]);
    if (name === undefined || seen.has(key)) return;
    seen.add(key);
    visit(`prefabs.${name}`, override(flat.get(name) ?? {}, weighed ? { body: {} } : {}));
  };
  for (const [i, placement] of entities.entries())
    visit(`entities[${i}]`, override(flat.get(placement.prefab) ?? {}, placement));
  return uses;
}

/** The path of each model, with the first place that names it. */
export function pathsOf(uses: readonly { place: string; values: { model?: unknown } }[]): Map<string, string> {
  const paths = new Map<string, string>();
  for (const { place, values } of uses) {
    const model: unknown = values.model;
    if (!isRecord(model)) continue;
    for (const field of model.collider === 'none' ? ['file'] : ['file', 'colliderFile']) {
      const path = model[field];
      if (typeof path !== 'string' || path === '' || isAddress(path) || paths.has(tidyPath(path))) continue;
      paths.set(tidyPath(path), `${place}.model.${field}`);
    }
  }
  return paths;
}

export function findMisusedModel({ place, values }: ModelUse): Problem[] {
  const { file, colliderFile, collider = 'mesh' } = values.model ?? {};
  const problems: Problem[] = [];
  const add = (field: string, fault: string): void => void problems.push({ place: `${place}.model.${field}`, fault });
  if (!file) add('file', 'is missing; it names an OBJ, glTF or GLB file, relative to the level');
  for (const [field, path] of Object.entries({ file, colliderFile }))
    if (path && isAddress(path)) add(field, 'must be a path relative to the level, not an address: nothing is fetched');

  const names = [...componentsOf(values, COMPONENTS)];
  const solid = names.find((name) => name !== 'collider' && componentsOf({ [name]: {} }, COMPONENTS).has('collider'));
  if (names.includes('body') && collider !== 'hull')
    add('collider', `must be "hull" for a model with a body, but is "${collider}": only a convex hull can move freely`);
  else if (solid && collider === 'none') add('collider', `cannot be "none", because ${solid} needs something solid`);
  return problems;
}
