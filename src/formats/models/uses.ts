import { COMPONENTS } from '../../components';
import { isRecord } from '../../components/record';
import type { Level } from '../../levels/level';
import { componentsOf } from '../../world/prefab';
import type { Problem } from '../problems';
import { spawnablesOf, type Spawnable } from '../spawnables';
import { isAddress, tidyPath } from './paths';

/** Everything with a model that a level places or can spawn. */
export function modelUses(level: Level): Spawnable[] {
  const uses: Spawnable[] = [];
  for (const each of spawnablesOf(level)) if (each.values.model) uses.push(each);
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

export function findMisusedModel({ place, values }: Spawnable): Problem[] {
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
