import { dirname, relative, resolve } from 'node:path';
import type { Level } from '../document/level';
import { checkMeshContacts } from '../formats/contacts';
import { InputError } from '../formats/errors';
import { modelPaths, readModels } from '../formats/models/level-models';
import type { Decoder, ParsedModel, Reading } from '../formats/models/model';
import { tidyPath } from '../formats/models/paths';
import { readModel } from '../formats/models/read';
import type { LevelFile } from '../formats/save';
import { finish } from '../math/task';
import type { Rules } from '../rules/mechanic';
import { Geometries } from '../sim/geometries';
import type { Terminal } from './arguments';
import { loadDraco } from './draco';
import { readBytes } from './files';
import { absentFrom, locate, type OnPathTried } from './locate';

/** A level's models, read from disk. */
interface LevelModels {
  geometries: Geometries;
  /** The folder that model paths are relative to. Undefined for a level with no models. */
  folder: string | undefined;
  /** Every file that they use, by its path from there. */
  files: ReadonlyMap<string, Uint8Array>;
  decoders: readonly Decoder[];
}

function readingFrom(
  folder: string,
  terminal: Terminal,
  files = new Map<string, Uint8Array>(),
  note?: OnPathTried,
): Reading {
  return {
    readFile(path) {
      const file = files.has(path) ? undefined : locate(folder, path, note);
      if (file !== undefined) files.set(path, readBytes(file));
      return Promise.resolve(files.get(path));
    },
    warn: (message) => terminal.error(`warning: ${message}`),
    run: finish,
    loadDraco,
  };
}

export function readModelFile(file: string, terminal: Terminal): Promise<ParsedModel> {
  return readModel(tidyPath(file), readBytes(file), readingFrom('.', terminal));
}

/** Where a file's models may be. A save may have been written far from its level, and may have moved since. */
export function foldersOf(name: string, { save }: LevelFile): string[] {
  return save ? [resolve(dirname(name), save.folder ?? '.'), dirname(name), '.'] : [dirname(name)];
}

/** What a save that is written to `file` records of the folder that its models are in. */
export function folderFrom(file: string, { folder }: LevelModels): { folder?: string } {
  return folder === undefined ? {} : { folder: relative(dirname(file), folder).replaceAll('\\', '/') || '.' };
}

/** Reads the models from the first of `folders` that has them all, and makes their shapes. */
export async function loadModels(
  file: LevelFile,
  rules: Rules,
  name: string,
  terminal: Terminal,
  folders = foldersOf(name, file),
  note?: OnPathTried,
): Promise<LevelModels> {
  const paths = [...modelPaths(file, rules).keys()];
  const files = new Map<string, Uint8Array>();
  const folder = folders.find((each) => paths.every((path) => locate(each, path))) ?? folders[0];
  const absent = absentFrom(folder);
  const models = await readModels(file, rules, name, readingFrom(folder, terminal, files, note), absent);
  const geometries = new Geometries(rules, models);
  finish(geometries.prepare(file.level));
  checkMeshContacts(file, name, rules, geometries);
  const decoders = [...models.values()].flatMap((model) => model.decoders);
  return { geometries, folder: paths.length > 0 ? folder : undefined, files, decoders };
}

/** The files that a level's models use, as far as they can be read. A file that is no model is left out. */
export async function readModelFiles(
  level: Level,
  rules: Rules,
  name: string,
): Promise<ReadonlyMap<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const silent = { out: (): void => undefined, error: (): void => undefined };
  for (const path of modelPaths({ level }, rules).keys()) {
    const own = new Map<string, Uint8Array>();
    const reading = readingFrom(dirname(name), silent, own);
    try {
      await readModel(path, (await reading.readFile(path)) ?? new Uint8Array(), reading);
      for (const [each, bytes] of own) files.set(each, bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return files;
}
