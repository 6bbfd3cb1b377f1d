import { ownValue } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { decodeText, parseJson, refuseIfLarge } from '../../formats/json';
import { checkLevel } from '../../formats/level';
import { rangeOf } from '../../formats/models/measure';
import type { ReadFile } from '../../formats/models/model';
import { extensionOf, isStockModel, tidyPath } from '../../formats/models/paths';
import { isModelPath, readModel } from '../../formats/models/read';
import { checkLevelFile } from '../../formats/save';
import { fetchDraco } from '../../render/imported/fetch-draco';
import { inSlices } from '../../render/slices';
import { findLevel, type ResolvedGame } from '../../rules/game-definition';
import type { Rules } from '../../rules/mechanic';
import type { Exhibit, StoryView } from '../campaign/view';
import type { OpenedLevel } from '../downloads';
import { filesIn } from './zip';

/** A file that was dropped or chosen. One from a dropped folder has that folder in its path. */
export interface Picked {
  path: string;
  file: Blob;
}

const CODE = /\.(?:[cm]?[jt]s|[jt]sx)$/i;
/** What a model may name, but is nothing by itself. */
const PART = /\.(?:mtl|bin|png|jpe?g|webp|gif|bmp|tga|tiff?|ktx2?|dds)$/i;
export const READABLE = /\.(?:obj|gltf|glb)$/i;
/** What sits beside the level in a project's folder. */
const NO_LEVEL = /(?:^|\/)(?:package(?:-lock)?|[jt]sconfig|settings|[^/]*\.schema)\.json$/i;
const MOST_EXHIBITS = 24;

async function bytesOf({ path, file }: Picked): Promise<Uint8Array> {
  refuseIfLarge(path, file.size);
  try {
    // A copy, since the buffer of a file from a mounted game's frame is no `instanceof ArrayBuffer`.
    return new Uint8Array(await file.arrayBuffer()).slice();
  } catch {
    throw new InputError(`${path}: cannot be read; it may have been moved or changed since it was picked`);
  }
}

/** With each zip replaced by the files in it, since the editor exports a level with models as one. */
export async function unzipped(picked: readonly Picked[]): Promise<Picked[]> {
  const open = async (each: Picked): Promise<Picked[]> =>
    extensionOf(each.path) === '.zip' ? filesIn(each.path, await bytesOf(each)) : [each];
  return (await Promise.all(picked.map(open))).flat();
}

/** Loose files have lost their folders, so the one whose path ends most like the wanted one will do. */
function finderOf(picked: readonly Picked[], folder: string): (path: string) => Picked | undefined {
  const stepsOf = (path: string): string[] => path.normalize().toLowerCase().split('/').reverse();
  return (path) => {
    const whole = tidyPath(folder + path);
    const wanted = stepsOf(whole);
    const likeness = (each: Picked): number => {
      const steps = stepsOf(each.path);
      const differs = steps.findIndex((step, i) => step !== wanted[i]);
      return each.path === whole ? Infinity : differs < 0 ? steps.length + 0.5 : differs;
    };
    const best = picked.reduce((a, b) => (likeness(b) > likeness(a) ? b : a));
    return likeness(best) > 0 ? best : undefined;
  };
}

export function readerOf(picked: readonly Picked[], folder: string): ReadFile {
  const find = finderOf(picked, folder);
  return async (path) => {
    const found = find(path);
    return found && bytesOf(found);
  };
}

async function readModelsAlone(
  models: readonly Picked[],
  readFile: ReadFile,
  rules: Rules,
  showroom: StoryView['showroom'],
): Promise<OpenedLevel> {
  if (models.length > MOST_EXHIBITS)
    throw new InputError(`These are ${models.length} models; open at most ${MOST_EXHIBITS} at a time.`);
  if (!showroom)
    throw new InputError(`${models[0].path}: this is a model; open it together with a level that places it`);
  const exhibits: Exhibit[] = [];
  for (const each of models) {
    const { objects } = await readModel(each.path, await bytesOf(each), {
      readFile,
      // It is read again with its level, which gives the warnings.
      warn: () => undefined,
      loadDraco: fetchDraco,
      run: (task) => inSlices(task, () => undefined),
    });
    exhibits.push({ file: each.path, ...rangeOf(objects) });
  }
  return { level: checkLevel(await showroom(exhibits), models[0].path, rules), readFile };
}

/** Reads a level or a save with any files that it names, or makes a level round models. They are only ever data. */
export async function readPicked(
  given: readonly Picked[],
  rules: Rules,
  showroom?: StoryView['showroom'],
  check = checkLevelFile,
): Promise<OpenedLevel> {
  const picked = await unzipped(given);
  const matching = (pattern: RegExp): Picked[] => picked.filter(({ path }) => pattern.test(path));
  const others = picked.filter(({ path }) => !CODE.test(path) && !PART.test(path) && !isModelPath(path));
  const named = others.filter(({ path }) => ['.json', '.jsonc', '.save'].includes(extensionOf(path)));
  const levels = picked.length === 1 ? others : named.filter(({ path }) => !NO_LEVEL.test(path));
  if (levels.length > 1) {
    const [first, second] = levels;
    throw new InputError(`Both ${first.path} and ${second.path} could be the level; open one at a time.`);
  }
  for (const level of levels) {
    const { path } = level;
    const folder = path.replace(/[^/]*$/, '');
    const find = finderOf(picked, folder);
    const file = check(parseJson(decodeText(await bytesOf(level)), path), path, rules, (model) =>
      isStockModel(model) || find(model) ? undefined : 'that file was not opened with it',
    );
    return picked.length === 1 ? file : { ...file, readFile: readerOf(picked, folder) };
  }
  for (const { path } of matching(CODE)) {
    throw new InputError(
      `${path}: this is code, and the page runs none. Play it with "offcut play ${path}", or open a level saved as JSON.`,
    );
  }
  // A model of a kind that cannot be read is let through only to say so.
  const unreadable = picked.filter(({ path }) => isModelPath(path) && !PART.test(path));
  const models = matching(READABLE).length > 0 ? matching(READABLE) : unreadable;
  if (models.length > 0) return readModelsAlone(models, readerOf(picked, ''), rules, showroom);
  for (const { path } of matching(PART))
    throw new InputError(`${path}: this is only part of a model; open it together with its OBJ or glTF file`);
  throw new InputError('There is no level, save or model among these files.');
}

/** For a game that plays only the levels that it lists. */
export async function readOwnSave(picked: readonly Picked[], game: ResolvedGame): Promise<OpenedLevel> {
  if (picked.length !== 1) throw new InputError('Open one save or replay at a time.');
  const [{ path }] = picked;
  const refusal = new InputError(`${path}: this is not a save or a replay of ${game.title}`);
  if (CODE.test(path) || PART.test(path) || isModelPath(path)) throw refusal;
  const input = parseJson(decodeText(await bytesOf(picked[0])), path);
  const levelId = ownValue(ownValue(input, 'save'), 'levelId');
  if (typeof levelId !== 'string' || !findLevel(game, levelId)) throw refusal;
  return checkLevelFile(input, path, game.rules);
}
