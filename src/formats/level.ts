import * as v from 'valibot';
import { COMPONENTS } from '../components';
import { numberSchema, textSchema } from '../components/field';
import { isRecord, recordSchema } from '../components/record';
import { LEVEL_FORMAT, type Level } from '../levels/level';
import { SCENE, sceneOf } from '../levels/scene';
import { STOCK_PREFABS } from '../prefabs';
import { MOST_ENTITIES } from '../world/entities';
import {
  ALWAYS,
  componentsOf,
  flattenPrefabs,
  override,
  PrefabError,
  type ComponentSet,
  type Placement,
  type Prefab,
} from '../world/prefab';
import { findMisusedModel, modelUses } from './models/uses';
import { findProblems, refuse, suggest, type Problem } from './problems';
import { routeSchema } from './route';

const angle = v.optional(numberSchema());

function levelSchema(components: ComponentSet): v.GenericSchema {
  const values: v.ObjectEntries = {
    ...Object.fromEntries(
      Object.entries(components).flatMap(([name, each]) => (each ? [[name, v.nullish(each.schema)]] : [])),
    ),
    ...Object.fromEntries(ALWAYS.map((name) => [name, v.optional(COMPONENTS[name].schema)])),
    yaw: angle,
    pitch: angle,
    roll: angle,
  };
  const placementSchema = recordSchema({
    prefab: textSchema,
    name: v.optional(textSchema),
    ...values,
    position: COMPONENTS.position.schema,
  });
  const prefabSchema = recordSchema({ extends: v.optional(textSchema), ...values });
  // Not valibot's `record`, which passes over a key such as "constructor" unchecked.
  const prefabsSchema = v.lazy((input) =>
    recordSchema(Object.fromEntries(Object.keys(isRecord(input) ? input : {}).map((name) => [name, prefabSchema]))),
  );
  return recordSchema({
    $schema: v.optional(textSchema),
    format: v.literal(LEVEL_FORMAT, `must be ${LEVEL_FORMAT}`),
    name: textSchema,
    ...Object.fromEntries(Object.entries(SCENE).map(([name, { schema }]) => [name, v.optional(schema)])),
    prefabs: v.optional(prefabsSchema),
    entities: v.array(placementSchema, 'must be a list of placements'),
    route: v.optional(routeSchema),
  });
}

/** Refusals that make the rest of the file not worth reading. */
function findShowstoppers(input: unknown): Problem[] {
  if (!isRecord(input)) return [];
  if (typeof input.format === 'number' && input.format > LEVEL_FORMAT) {
    const fault = `is ${input.format}, which is newer than this version of Offcut reads (${LEVEL_FORMAT}); update Offcut`;
    return [{ place: 'format', fault }];
  }
  if (Array.isArray(input.entities) && input.entities.length > MOST_ENTITIES) {
    return [{ place: 'entities', fault: `has ${input.entities.length} placements; the limit is ${MOST_ENTITIES}` }];
  }
  return [];
}

function findUnknownPrefabs(level: Level): Problem[] {
  const own = level.prefabs ?? {};
  const known = new Set([...STOCK_PREFABS.keys(), ...Object.keys(own)]);
  const problems: Problem[] = [];
  const check = (place: string, name: string | undefined): void => {
    if (name === undefined || known.has(name)) return;
    problems.push({ place, fault: `names an unknown prefab, "${name}"; ${suggest(name, known)}` });
  };
  const checkValues = (place: string, { dispenser, spawner }: Prefab): void => {
    check(`${place}.dispenser.prefab`, dispenser?.prefab);
    check(`${place}.spawner.prefab`, spawner?.prefab);
  };
  for (const [name, prefab] of Object.entries(own)) {
    check(`prefabs.${name}.extends`, prefab.extends);
    checkValues(`prefabs.${name}`, prefab);
  }
  for (const [index, placement] of level.entities.entries()) {
    check(`entities[${index}].prefab`, placement.prefab);
    checkValues(`entities[${index}]`, placement);
  }
  return problems;
}

function findCircles(level: Level): Problem[] {
  try {
    flattenPrefabs(level.prefabs ?? {}, STOCK_PREFABS);
    return [];
  } catch (error) {
    if (!(error instanceof PrefabError)) throw error;
    return [{ place: `prefabs.${error.prefab}.extends`, fault: error.fault }];
  }
}

function findUnknownNames({ entities, route = [] }: Level): Problem[] {
  const names = new Set(entities.flatMap(({ name }) => name ?? []));
  const references = route.flatMap(({ from, steps }, leg) => [
    { place: `route[${leg}].from`, name: from },
    ...steps.map((step, index) => ({
      place: `route[${leg}].steps[${index}].target`,
      name: 'target' in step ? step.target : undefined,
    })),
  ]);
  return references.flatMap(({ place, name }) =>
    name === undefined || names.has(name)
      ? []
      : { place, fault: `names no placement, "${name}"; ${suggest(name, names)}` },
  );
}

function findUnknownFeeds(resolved: readonly Placement[]): Problem[] {
  const cameras = resolved.flatMap(({ name, watcher }) => (watcher && name !== undefined ? name : []));
  return resolved.flatMap(({ faces }, index) =>
    Object.entries(faces ?? {}).flatMap(([side, face]) => {
      if (face?.camera === undefined || cameras.includes(face.camera)) return [];
      return {
        place: `entities[${index}].faces.${side}.camera`,
        fault: `names no camera, "${face.camera}"; ${suggest(face.camera, cameras)}`,
      };
    }),
  );
}

/** A child is placed after its parent, so that a chain follows within the tick and cannot go in a circle. */
function findUnknownParents(resolved: readonly Placement[]): Problem[] {
  const firsts = new Map<string, number>();
  for (const [index, { name }] of resolved.entries())
    if (name !== undefined && !firsts.has(name)) firsts.set(name, index);
  return resolved.flatMap(({ parent }, index) => {
    if (!parent) return [];
    const place = `entities[${index}].parent.name`;
    if (parent.name === undefined) return { place, fault: 'is missing' };
    const at = firsts.get(parent.name);
    if (at === undefined)
      return { place, fault: `names no placement, "${parent.name}"; ${suggest(parent.name, firsts.keys())}` };
    return at < index
      ? []
      : { place, fault: `must name an earlier placement, but "${parent.name}" is entities[${at}]` };
  });
}

function findBackwardSpeeds(place: string, { stray }: Pick<Prefab, 'stray'>): Problem[] {
  const { slowest = 0, fastest = 0 } = override(COMPONENTS.stray.initial, stray ?? {});
  if (slowest <= fastest) return [];
  return [{ place: `${place}.stray.slowest`, fault: `must be at most stray.fastest (${fastest}), but is ${slowest}` }];
}

function findMisusedSpawner(
  place: string,
  { spawner, stray }: Prefab,
  prefabs: ReadonlyMap<string, Prefab>,
): Problem[] {
  if (!spawner) return [];
  if (stray)
    return [
      {
        place: `${place}.stray`,
        fault: 'would make the field itself a stray; set it on a prefab, and name that in spawner.prefab',
      },
    ];
  const spawned = spawner.prefab === undefined ? undefined : prefabs.get(spawner.prefab);
  if (!spawned || !componentsOf(spawned, COMPONENTS).has('player')) return [];
  return [{ place: `${place}.spawner.prefab`, fault: 'names a player, which cannot be a stray' }];
}

/** What shows only once each prefab and placement has all that it inherits. */
function findMismatches({ entities, prefabs = {} }: Level): Problem[] {
  const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
  const resolved = entities.map((placement) => override(flat.get(placement.prefab) ?? {}, placement));
  return [
    ...findUnknownFeeds(resolved),
    ...findUnknownParents(resolved),
    ...resolved.flatMap((whole, index) => findMisusedSpawner(`entities[${index}]`, whole, flat)),
    ...Object.keys(prefabs).flatMap((name) => findBackwardSpeeds(`prefabs.${name}`, flat.get(name) ?? {})),
    ...resolved.flatMap((whole, index) =>
      entities[index].stray ? findBackwardSpeeds(`entities[${index}]`, whole) : [],
    ),
  ];
}

function findBlindCamera(level: Level): Problem[] {
  const { near, far } = sceneOf(level).camera;
  return near < far ? [] : [{ place: 'camera.far', fault: `must be more than camera.near (${near}), but is ${far}` }];
}

/** Returns the input as a level, or throws an InputError that lists what is wrong with it. */
export function checkLevel(input: unknown, file: string, components: ComponentSet = COMPONENTS): Level {
  refuse(file, findShowstoppers(input));
  refuse(file, findProblems(levelSchema(components), input));
  const level = input as Level;
  refuse(file, [...findUnknownPrefabs(level), ...findUnknownNames(level), ...findBlindCamera(level)]);
  refuse(file, findCircles(level));
  refuse(file, [...findMismatches(level), ...modelUses(level).flatMap(findMisusedModel)]);
  return level;
}
