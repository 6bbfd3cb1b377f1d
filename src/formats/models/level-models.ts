import type { Spawnable } from '../../rules/checks';
import type { Rules } from '../../rules/mechanic';
import { InputError } from '../errors';
import { refuse } from '../problems';
import { resolveLevel, savedThings } from '../resolve';
import type { LevelFile } from '../save';
import type { ParsedModel, Reading } from './model';
import { findUnknownNames } from './names';
import { tidyPath } from './paths';
import { modelPrefabs, modelUses, pathsOf } from './uses';

const MOST_LISTED = 20;

/** By normalised path. */
export type Models = ReadonlyMap<string, ParsedModel>;

/** All that may bring a model into the world. The level's own prefabs that nothing is known to spawn are `spare`. */
function thingsIn({ level, save }: LevelFile, rules: Rules): Record<'needed' | 'spare', Spawnable[]> {
  const resolved = resolveLevel(level, rules);
  const prefabs = modelPrefabs(resolved);
  const isOwn = ({ name }: { name: string }): boolean => Object.hasOwn(level.prefabs ?? {}, name);
  return {
    needed: [...modelUses(resolved), ...savedThings(save), ...prefabs.filter((each) => !isOwn(each))],
    spare: prefabs.filter(isOwn),
  };
}

/** The path of every model that a level, its save or any prefab names, with the first place that names it. */
export function modelPaths(file: LevelFile, rules: Rules): Map<string, string> {
  const { needed, spare } = thingsIn(file, rules);
  return pathsOf([...needed, ...spare]);
}

/**
 * Reads each model once, and throws one InputError that lists all the invalid ones. `name` is the level's name in
 * messages, and `absent` ends the message about a missing file.
 */
export async function readModels(
  file: LevelFile,
  rules: Rules,
  name: string,
  reading: Reading,
  absent = 'there is no such file',
): Promise<Models> {
  const { needed, spare } = thingsIn(file, rules);
  const [things, required] = [[...needed, ...spare], pathsOf(needed)];
  const models = new Map<string, ParsedModel>();
  const faults: string[] = [];
  for (const [path, place] of pathsOf(things)) {
    if (faults.length === MOST_LISTED) break;
    try {
      const bytes = await reading.readFile(path);
      if (!bytes) throw new InputError(`${name}: ${place} names the model "${path}", but ${absent}`);
      const { readModel } = await import(/* webpackChunkName: "model-formats" */ './read');
      models.set(path, await readModel(path, bytes, reading));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A level plays without the model of a prefab that it never places, as one in a link has to.
      if (required.has(path)) faults.push(error.message);
      else reading.warn(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const misnamed = things.flatMap(({ place, values }) => {
    const model = values.model?.file ? models.get(tidyPath(values.model.file)) : undefined;
    const problems = model ? findUnknownNames(values, model, rules) : [];
    for (const problem of problems) problem.place = `${place}.${problem.place}`;
    return problems;
  });
  refuse(name, misnamed);
  return models;
}
