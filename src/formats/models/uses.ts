import { isRecord } from '../../ecs/record';
import type { Problem, ResolvedLevel, Spawnable } from '../../rules/checks';
import { componentsOf, type ComponentSet } from '../../world/prefab';
import { isAddress, tidyPath } from './paths';

/** All that a level can bring into the world with a model. */
export function modelUses({ placed, spawned }: ResolvedLevel): Spawnable[] {
  return [...placed, ...spawned].filter(({ values }) => values.model);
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

export function findMisusedModel({ place, values }: Spawnable, components: ComponentSet): Problem[] {
  const { file, colliderFile, collider = 'mesh' } = values.model ?? {};
  const problems: Problem[] = [];
  const add = (field: string, fault: string): void => void problems.push({ place: `${place}.model.${field}`, fault });
  if (!file) add('file', 'is missing; it names an OBJ, glTF or GLB file, relative to the level');
  for (const [field, path] of Object.entries({ file, colliderFile }))
    if (path && isAddress(path)) add(field, 'must be a path relative to the level, not an address: nothing is fetched');

  const names = [...componentsOf(values, components)];
  const solid = names.find((name) => name !== 'collider' && componentsOf({ [name]: {} }, components).has('collider'));
  if (names.includes('body') && collider !== 'hull')
    add('collider', `must be "hull" for a model with a body, but is "${collider}": only a convex hull can move freely`);
  else if (solid && collider === 'none') add('collider', `cannot be "none", because ${solid} needs something solid`);
  return problems;
}
