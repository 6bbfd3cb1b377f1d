import { isRecord } from '../../ecs/record';
import type { ComponentValues } from '../../ecs/registry';
import type { Problem, ResolvedLevel, Spawnable } from '../../rules/checks';
import type { Rules } from '../../rules/mechanic';
import { componentsOf, type ComponentSet } from '../../world/prefab';
import { animationOf } from './names';
import { isAddress, tidyPath } from './paths';

/** All that a level can bring into the world with a model. */
export function modelUses({ placed, spawned }: ResolvedLevel): Spawnable[] {
  return [...placed, ...spawned].filter(({ values }) => values.model);
}

/** Every prefab that names a model, placed or not, since a system may spawn any. */
export function modelPrefabs({ prefabs }: ResolvedLevel): (Spawnable & { name: string })[] {
  return [...prefabs].flatMap(([name, values]) =>
    values.model?.file ? { name, place: `prefabs.${name}`, values } : [],
  );
}

/** Whether a model is only the look of an entity that keeps its own collider, and is fitted to that. */
export function isFitted(values: ComponentValues, components: ComponentSet): boolean {
  const { collider = 'mesh', colliderFile } = values.model ?? {};
  if (collider !== 'mesh' || colliderFile) return collider === 'shape';
  const names = componentsOf(values, components);
  // Triangles cannot be the collider of something that moves freely, and would not follow an animation.
  return names.has('player') || (names.has('renderable') && (names.has('body') || names.has('animation')));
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

export function findMisusedModel({ place, values }: Spawnable, rules: Rules): Problem[] {
  if (!values.model)
    return animationOf(values, rules) ? [{ place: `${place}.animation`, fault: 'needs a model to play' }] : [];
  const { components } = rules;
  const { file, colliderFile, collider = 'mesh', scale = 1, yaw = 0, offset = [] } = values.model;
  const problems: Problem[] = [];
  const add = (field: string, fault: string): void => void problems.push({ place: `${place}.model.${field}`, fault });
  if (!file) add('file', 'is missing; it names an OBJ, glTF or GLB file, relative to the level');
  for (const [field, path] of Object.entries({ file, colliderFile }))
    if (path && isAddress(path)) add(field, 'must be a path relative to the level, not an address: nothing is fetched');

  if (collider === 'shape' && colliderFile) add('colliderFile', 'is of no use with the collider "shape"');
  if (isFitted(values, components)) return problems;
  for (const [field, isSet] of Object.entries({ scale: scale !== 1, yaw: yaw !== 0, offset: offset.some(Boolean) }))
    if (isSet) add(field, 'is only for a model that is fitted to its entity; use size, yaw and position');

  const names = [...componentsOf(values, components)];
  const solid = names.find((name) => name !== 'collider' && componentsOf({ [name]: {} }, components).has('collider'));
  if (names.includes('body') && collider !== 'hull')
    add('collider', `must be "hull" for a model with a body, but is "${collider}": only a convex hull can move freely`);
  else if (solid && collider === 'none') add('collider', `cannot be "none", because ${solid} needs something solid`);
  return problems;
}
