import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Jiti, TransformOptions, TransformResult } from 'jiti';
import { isRecord } from '../ecs/record';
import { InputError } from '../formats/errors';
import { isGame } from '../formats/game';
import { decodeText, parseJson, refuseIfLarge } from '../formats/json';
import { isModelPath } from '../formats/models/read';
import { suggest } from '../formats/problems';
import { checkLevelFile, checkSaveFile, type LevelFile } from '../formats/save';
import { checkScript, type Script } from '../formats/script';
import { resolveGame } from '../mechanics/stock';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import type { Rules } from '../rules/mechanic';
import { absentFrom, locate } from './locate';
import { ROOT } from './root';
import * as authoring from '../library/authoring';

const MODULE_EXTENSIONS = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'];
const ENGINE = ['dist', 'src', 'tests'].map((folder) => join(ROOT, folder, '/'));

export function readBytes(file: string, hint = ''): Uint8Array {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${file}: there is no such file${hint}`);
    if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a file`);
    refuseIfLarge(file, stats.size);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${file}: cannot be read: ${firstLine(error)}`);
  }
}

export function firstLine(error: unknown): string {
  const message = isRecord(error) && typeof error.message === 'string' ? error.message : String(error);
  return message.split(/\n\s*(?:at |Require stack)/)[0].replace(/\s*\n\s*/g, ' ');
}

/** A level can import from 'offcut' whether or not the package is installed beside it. */
const virtualModules = {
  offcut: { ...authoring },
  get 'offcut/views'(): never {
    throw new Error("only a page can load views; give them to defineGame as views: () => import('./views')");
  },
};

async function makeLoader(): Promise<Jiti> {
  const { createJiti } = await import('jiti');
  const options = { moduleCache: false, interopDefault: false, virtualModules };
  const compiler = createJiti(__filename, options);
  // jiti reads every file as UTF-8, so others are decoded again. Only `compiler` caches, keyed by the decoded text.
  const transform = (job: TransformOptions): TransformResult => {
    const isMisread = job.filename !== undefined && /\0|\uFFFD/.test(job.source);
    return {
      code: compiler.transform(isMisread ? { ...job, source: decodeText(readBytes(job.filename ?? '')) } : job),
    };
  };
  return createJiti(__filename, { ...options, fsCache: false, transform });
}

function isModule(name: string): boolean {
  return MODULE_EXTENSIONS.includes(extname(name).toLowerCase());
}

/** Loads the compiler ahead of the first edit. A level served from jiti's cache has not loaded it yet. */
export async function warmUp(name: string): Promise<void> {
  if (isModule(name)) (await makeLoader()).transform({ source: 'export default 0 as number;', ts: true });
}

/** Where in the user's own files an error was thrown. Compiling keeps the lines, but not the columns. */
export function thrownAt(error: unknown): string {
  const stack = isRecord(error) && typeof error.stack === 'string' ? error.stack : '';
  const frames = [...stack.matchAll(/^\s+at (?:.*? \(|async )?(.+):(\d+):\d+\)?$/gm)];
  const isOwn = (file: string): boolean =>
    isAbsolute(file) && !file.includes('node_modules') && !ENGINE.some((folder) => file.startsWith(folder));
  const [, file, line] = frames.find(([, each]) => isOwn(each)) ?? [];
  return file ? ` (${relative('.', file)}, line ${line})` : '';
}

/** Rewrites an error about `(0, _offcut.name)`, the compiled form of a call to an import, in the user's own terms. */
function explain(message: string): string {
  const name = /^\(0 ?, _offcut\.(\w+)\) is not a function$/.exec(message)?.[1];
  if (name === undefined || name in authoring) return message;
  return `a level or a game cannot import "${name}" from 'offcut'; ${suggest(name, Object.keys(authoring))}`;
}

async function importDefault(file: string): Promise<unknown> {
  const [load, path] = [await makeLoader(), resolve(file)];
  let exported: unknown;
  try {
    try {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- `import` leaves ES modules to Node, which reads each only once
      exported = load(path);
    } catch (error) {
      // Only `import` allows an `await` at the top level.
      if (!/^SyntaxError|\bawait\b/.test(String(error))) throw error;
      exported = await load.import(path);
    }
  } catch (error) {
    throw new InputError(`${file}: ${explain(firstLine(error))}${thrownAt(error)}`);
  }
  if (!isRecord(exported) || exported.default === undefined) {
    throw new InputError(`${file}: has no default export; end it with "export default" and the level or the game`);
  }
  return exported.default;
}

/** `name` is a built-in id, a JSON file, which may be a save, or a module that exports a level or a game. */
export async function readSubject(name: string, game: ResolvedGame): Promise<LevelFile | ResolvedGame> {
  const builtIn = await findLevel(game, name)?.load();
  if (builtIn) return { level: builtIn.default };
  if (isModelPath(name))
    throw new InputError(`${name}: this is a model, not a level; place it in a level with the "model" prefab`);
  const ids = game.levels.map(({ id }) => id);
  const bytes = readBytes(name, extname(name) ? '' : ` or built-in level; ${suggest(name, ids)}`);
  const data = isModule(name) ? await importDefault(name) : parseJson(decodeText(bytes), name);
  if (isModule(name) && isGame(data)) return resolveGame(data, name);
  return checkLevelFile(data, name, game.rules, (path) =>
    locate(dirname(name), path) ? undefined : absentFrom(dirname(name)),
  );
}

export function readScript(file: string, { actions }: Rules): Script {
  return checkScript(parseJson(decodeText(readBytes(file)), file), file, actions);
}

export function readSave(file: string, rules: Rules): Required<LevelFile> {
  return checkSaveFile(parseJson(decodeText(readBytes(file)), file), file, rules);
}
