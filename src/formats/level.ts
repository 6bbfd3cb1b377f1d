import { environmentOf } from '../document/environment';
import type { Level } from '../document/level';
import { isRecord } from '../ecs/record';
import type { Problem, ResolvedLevel } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { findBreeders } from './breeding';
import { findPiles } from './contacts';
import { levelSchema } from './level-schema';
import { findHugeShapes, findShowstoppers } from './limits';
import { traceLineage } from './lineage';
import { findMisusedModel, modelUses, pathsOf } from './models/uses';
import { findProblems, refuse } from './problems';
import { findUnknownParents, findUnknownPrefabs, findUnknownTargets } from './references';
import { resolveLevel } from './resolve';
import { salvage } from './salvage';
import { findUnworkable } from './unworkable';

/** Why a model cannot be read, if it cannot: the end of a sentence that starts "names the model ..., but". */
export type ModelFault = (path: string) => string | undefined;

function findBlindCamera(level: Level, rules: Rules): Problem[] {
  const { near, far } = environmentOf(level, rules.environment).camera;
  return near < far ? [] : [{ place: 'camera.far', fault: `must be more than camera.near (${near}), but is ${far}` }];
}

/** What keeps a level from being spawned at all. */
function findUnbuildable(resolved: ResolvedLevel, rules: Rules): Problem[] {
  const { level, placed, spawned } = resolved;
  return [
    ...findUnknownPrefabs(resolved, rules),
    ...findBlindCamera(level, rules),
    ...[...placed, ...spawned].flatMap((thing) => findMisusedModel(thing, rules)),
    ...findUnworkable([...placed, ...spawned], rules),
    ...findHugeShapes(placed, rules),
    ...findHugeShapes(spawned, rules, true),
    ...findBreeders(placed, resolved.prefabs, rules),
  ];
}

/** The names of placements that lead nowhere, and whatever else shows only across a whole level. */
export function findLooseEnds(resolved: ResolvedLevel, rules: Rules): Problem[] {
  return [
    ...findUnknownTargets(resolved.level),
    ...findUnknownParents(resolved.placed.map(({ values }) => values)),
    ...rules.mechanics.flatMap((mechanic) => mechanic.checkLevel?.(resolved) ?? []),
  ];
}

function findMissingModels(level: ResolvedLevel, modelFault: ModelFault): Problem[] {
  return [...pathsOf(modelUses(level))].flatMap(([path, place]) => {
    const fault = modelFault(path);
    return fault === undefined ? [] : { place, fault: `names the model "${path}", but ${fault}` };
  });
}

/**
 * Returns the input as a level, or throws an InputError that lists all that is wrong with it. A level that is right
 * goes on to have its models read, so `modelFault` is asked only to complete the list for one that is not.
 */
export function checkLevel(input: unknown, file: string, rules: Rules, modelFault?: ModelFault): Level {
  refuse(file, findShowstoppers(input));
  const malformed = findProblems(levelSchema(rules), input);
  if (!isRecord(input)) refuse(file, malformed);
  const salvaged = salvage(input as Record<string, unknown>, malformed);
  const { problems: orphans, prefabs, isWhole } = traceLineage(salvaged, rules.prefabs);
  const level = resolveLevel({ ...salvaged, prefabs }, rules, isWhole);
  // What was left out for being malformed is not missing as well.
  const told = new Set(malformed.map(({ place }) => place));
  const mismatches = [...findUnbuildable(level, rules), ...findLooseEnds(level, rules)].filter(
    ({ place }) => !told.has(place),
  );
  const problems = [...malformed, ...orphans, ...mismatches];
  if (problems.length > 0) refuse(file, [...problems, ...(modelFault ? findMissingModels(level, modelFault) : [])]);
  // Only now, since a position that was left out for being malformed would put its placement at the origin.
  refuse(file, findPiles(level.placed, rules));
  return input as Level;
}

/**
 * What keeps a level from being shown in the editor, which is less than `checkLevel` refuses. The form of just the
 * `unchecked` placements is looked at, if the rest are known to be right.
 */
export function findDraftFaults(input: unknown, rules: Rules, unchecked?: readonly unknown[]): Problem[] {
  const showstoppers = findShowstoppers(input);
  if (showstoppers.length > 0) return showstoppers;
  const malformed = findProblems(levelSchema(rules), unchecked ? { ...(input as Level), entities: unchecked } : input);
  if (malformed.length > 0) return malformed;
  const { problems: orphans } = traceLineage(input as Level, rules.prefabs);
  return orphans.length > 0 ? orphans : findUnbuildable(resolveLevel(input as Level, rules), rules);
}

/** Like `checkLevel`, for a level that need not be fit to play yet. */
export function checkDraft(input: unknown, file: string, rules: Rules): Level {
  refuse(file, findDraftFaults(input, rules));
  return input as Level;
}
