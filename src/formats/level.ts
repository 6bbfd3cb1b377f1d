import { COMPONENTS } from '../ecs/registry';
import { isRecord } from '../ecs/record';
import type { Level } from '../document/level';
import { sceneOf } from '../document/environment';
import { STOCK_PREFABS } from '../prefabs';
import { componentsOf, flattenPrefabs, override, type ComponentSet, type Prefab } from '../world/prefab';
import { levelSchema } from './level-schema';
import { findHugeShapes, findHugeShapesAmong, findShowstoppers } from './limits';
import { traceLineage } from './lineage';
import { findMisusedModel, modelUses, pathsOf } from './models/uses';
import { findProblems, refuse, type Problem } from './problems';
import { findUnknownFeeds, findUnknownParents, findUnknownPrefabs, findUnknownTargets } from './references';
import { salvage } from './salvage';
import { spawnablesOf } from './spawnables';
import { findUnworkable } from './unworkable';

/** Why a model cannot be read, if it cannot: the end of a sentence that starts "names the model ..., but". */
export type ModelFault = (path: string) => string | undefined;

function findBackwardSpeeds(place: string, { stray }: Pick<Prefab, 'stray'>): Problem[] {
  const { slowest = 0, fastest = 0 } = override(COMPONENTS.stray.initial, stray ?? {});
  if (slowest <= fastest) return [];
  return [{ place: `${place}.stray.slowest`, fault: `must be at most stray.fastest (${fastest}), but is ${slowest}` }];
}

/** `isPlayer` is undefined for a prefab that is not known in full. */
function findMisusedMaker(
  place: string,
  { spawner, stray, dock }: Prefab,
  isPlayer: (prefab: string | undefined) => boolean | undefined,
): Problem[] {
  if (dock && isPlayer(dock.prefab) === false)
    return [{ place: `${place}.dock.prefab`, fault: `must name a player, but "${dock.prefab ?? ''}" is not one` }];
  if (!spawner) return [];
  if (stray)
    return [
      {
        place: `${place}.stray`,
        fault: 'would make the field itself a stray; set it on a prefab, and name that in spawner.prefab',
      },
    ];
  if (!isPlayer(spawner.prefab)) return [];
  return [{ place: `${place}.spawner.prefab`, fault: 'names a player, which cannot be a stray' }];
}

function findBlindCamera(level: Level): Problem[] {
  const { near, far } = sceneOf(level).camera;
  return near < far ? [] : [{ place: 'camera.far', fault: `must be more than camera.near (${near}), but is ${far}` }];
}

/** What shows only once each prefab and placement has all that it inherits. */
function findMismatches(level: Level, isWhole: (prefab: string) => boolean, components: ComponentSet): Problem[] {
  const { entities, prefabs = {} } = level;
  const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
  const resolved = entities.map((placement) => override(flat.get(placement.prefab) ?? {}, placement));
  const isPlayer = (name: string | undefined): boolean | undefined =>
    name !== undefined && isWhole(name) ? componentsOf(flat.get(name) ?? {}, components).has('player') : undefined;
  const spawnables = [...spawnablesOf(level)];
  return [
    ...findUnknownPrefabs(level, flat),
    ...findUnknownTargets(level),
    ...findBlindCamera(level),
    ...findUnknownFeeds(resolved, isWhole),
    ...findUnknownParents(resolved),
    ...resolved.flatMap((whole, index) => findMisusedMaker(`entities[${index}]`, whole, isPlayer)),
    ...Object.keys(prefabs).flatMap((name) => findBackwardSpeeds(`prefabs.${name}`, flat.get(name) ?? {})),
    ...resolved.flatMap((whole, index) =>
      entities[index].stray ? findBackwardSpeeds(`entities[${index}]`, whole) : [],
    ),
    ...spawnables.filter(({ values }) => values.model).flatMap(findMisusedModel),
    ...spawnables.flatMap(findUnworkable),
    ...findHugeShapes(resolved),
    ...findHugeShapesAmong(spawnables.filter(({ place }) => place.startsWith('prefabs.'))),
  ];
}

function findMissingModels(level: Level, modelFault: ModelFault): Problem[] {
  return [...pathsOf(modelUses(level))].flatMap(([path, place]) => {
    const fault = modelFault(path);
    return fault === undefined ? [] : { place, fault: `names the model "${path}", but ${fault}` };
  });
}

/**
 * Returns the input as a level, or throws an InputError that lists all that is wrong with it. A level that is right
 * goes on to have its models read, so `modelFault` is asked only to complete the list for one that is not.
 */
export function checkLevel(
  input: unknown,
  file: string,
  components: ComponentSet = COMPONENTS,
  modelFault?: ModelFault,
): Level {
  refuse(file, findShowstoppers(input));
  const malformed = findProblems(levelSchema(components), input);
  if (!isRecord(input)) refuse(file, malformed);
  const salvaged = salvage(input as Record<string, unknown>, malformed);
  const { problems: orphans, prefabs, isWhole } = traceLineage(salvaged);
  const level = { ...salvaged, prefabs };
  // What was left out for being malformed is not missing as well.
  const told = new Set(malformed.map(({ place }) => place));
  const mismatches = findMismatches(level, isWhole, components).filter(({ place }) => !told.has(place));
  const problems = [...malformed, ...orphans, ...mismatches];
  if (problems.length > 0) refuse(file, [...problems, ...(modelFault ? findMissingModels(level, modelFault) : [])]);
  return input as Level;
}
