import type { Level } from '../document/level';
import type { Leg } from '../document/route';
import type { Placement, Prefab } from '../world/prefab';
import { unknownName, type Problem } from './problems';
import { MAKERS } from './spawnables';

// Every name that a level uses must lead somewhere.

export function findUnknownPrefabs({ prefabs = {}, entities }: Level, flat: ReadonlyMap<string, Prefab>): Problem[] {
  const known = [...flat.keys()];
  const problems: Problem[] = [];
  const check = (place: string, name: string | undefined): void => {
    if (name !== undefined && !flat.has(name)) problems.push(unknownName(place, 'an unknown prefab', name, known));
  };
  const checkValues = (place: string, values: Prefab): void => {
    for (const maker of MAKERS) if (values[maker]) check(`${place}.${maker}.prefab`, values[maker].prefab);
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

/** A placement whose prefab is not whole may be a camera. */
export function findUnknownFeeds(resolved: readonly Placement[], isWhole: (prefab: string) => boolean): Problem[] {
  const cameras = new Set(
    resolved.flatMap(({ name, watcher, prefab }) => (watcher || !isWhole(prefab) ? (name ?? []) : [])),
  );
  return resolved.flatMap(({ faces }, index) =>
    Object.entries(faces ?? {}).flatMap(([side, face]) =>
      face?.camera === undefined || cameras.has(face.camera)
        ? []
        : unknownName(`entities[${index}].faces.${side}.camera`, 'no camera', face.camera, cameras),
    ),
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
