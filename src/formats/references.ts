import type { Level } from '../document/level';
import type { Leg } from '../document/route';
import type { Problem, ResolvedLevel } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import type { Placement, Prefab } from '../world/prefab';
import { unknownName } from './problems';
import { spawnsOf } from './resolve';

// Every name that a level uses must lead somewhere.

export function findUnknownPrefabs({ level, prefabs: flat }: ResolvedLevel, rules: Rules): Problem[] {
  const { prefabs = {}, entities } = level;
  const spawns = spawnsOf(rules);
  const known = [...flat.keys()];
  const problems: Problem[] = [];
  const check = (place: string, name: string | undefined): void => {
    if (name !== undefined && !flat.has(name)) problems.push(unknownName(place, 'an unknown prefab', name, known));
  };
  const checkValues = (place: string, values: Prefab): void => {
    for (const { component, prefab } of spawns(values)) check(`${place}.${component}.prefab`, prefab);
  };
  for (const [name, prefab] of Object.entries(prefabs)) checkValues(`prefabs.${name}`, prefab);
  for (const [index, placement] of entities.entries()) {
    check(`entities[${index}].prefab`, placement.prefab);
    checkValues(`entities[${index}]`, placement);
  }
  return problems;
}

export function findUnknownTargets({ entities, route = [] }: Level): Problem[] {
  const names = new Set(entities.flatMap(({ name }) => name ?? []));
  const references = route.flatMap(({ from, steps = [] }: Partial<Leg>, leg) => [
    { place: `route[${leg}].from`, name: from },
    ...steps.map((step, index) => ({
      place: `route[${leg}].steps[${index}].target`,
      // A step of an unknown kind has not had its fields checked.
      name: 'do' in step && 'target' in step ? step.target : undefined,
    })),
  ]);
  return references.flatMap(({ place, name }) =>
    name === undefined || names.has(name) ? [] : unknownName(place, 'no placement', name, names),
  );
}

/** A child is placed after its parent, so that a chain follows within the tick and cannot go in a circle. */
export function findUnknownParents(resolved: readonly Placement[]): Problem[] {
  const firsts = new Map<string, number>();
  for (const [index, { name }] of resolved.entries())
    if (name !== undefined && !firsts.has(name)) firsts.set(name, index);
  const names = [...firsts.keys()];
  return resolved.flatMap(({ parent }, index) => {
    if (!parent) return [];
    const place = `entities[${index}].parent.name`;
    if (parent.name === undefined) return { place, fault: 'is missing' };
    const at = firsts.get(parent.name);
    if (at === undefined) return unknownName(place, 'no placement', parent.name, names);
    return at < index
      ? []
      : { place, fault: `must name an earlier placement, but "${parent.name}" is entities[${at}]` };
  });
}
