import type { Rules } from '../../rules/mechanic';
import { InputError } from '../errors';
import { resolveLevel, savedThings } from '../resolve';
import type { LevelFile } from '../save';
import type { ParsedModel, Reading } from './model';
import { modelUses, pathsOf } from './uses';

const MOST_LISTED = 20;

/** By normalised path. */
export type Models = ReadonlyMap<string, ParsedModel>;

/** The path of every model that a level or its save needs, with the first place that names it. */
export function modelPaths({ level, save }: LevelFile, rules: Rules): Map<string, string> {
  return pathsOf([...modelUses(resolveLevel(level, rules)), ...savedThings(save)]);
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
  const models = new Map<string, ParsedModel>();
  const faults: string[] = [];
  for (const [path, place] of modelPaths(file, rules)) {
    if (faults.length === MOST_LISTED) break;
    try {
      const bytes = await reading.readFile(path);
      if (!bytes) throw new InputError(`${name}: ${place} names the model "${path}", but ${absent}`);
      const { readModel } = await import(/* webpackChunkName: "model-formats" */ './read');
      models.set(path, await readModel(path, bytes, reading));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return models;
}
