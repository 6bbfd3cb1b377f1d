import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm';
import type { Run } from '../document/run';
import { InputError } from '../formats/errors';
import { decodeText, parseJson } from '../formats/json';
import { LIVE } from '../formats/live';
import type { ReadFile } from '../formats/models/model';
import { suggest } from '../formats/problems';
import { checkLevelFile, type LevelFile } from '../formats/save';
import { loadHavok, type Havok } from '../physics/havok';
import { download } from '../render/download';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import type { Rules } from '../rules/mechanic';

/** The level that `offcut play <file>` serves beside the page. */
export const CUSTOM = { id: LIVE.levelId, file: 'custom-level.json', folder: 'custom-files/' };

/** A level, and the way to the files that its models use, if it came with any. */
export interface OpenedLevel extends LevelFile {
  /** For a level that the game lists or the command serves, or a save of one. */
  id?: string;
  readFile?: ReadFile;
  /** Somebody's run, which came with it in a link. */
  run?: Run;
  /** Of a level that `offcut play` is watching. */
  revision?: string;
}

/** Puts what webpack or a browser says of a missing module in the same words as any other missing file. */
export async function fetchCode<Module>(importing: Promise<Module>): Promise<Module> {
  try {
    return await importing;
  } catch (error) {
    const { name, request } = error as Error & { request?: string };
    const isMissing = name === 'ChunkLoadError' || /imported module|module script/.test(String(error));
    throw isMissing ? new InputError(`${request ?? 'Part of the game'} could not be fetched.`) : error;
  }
}

/** Fetched as plain bytes, so that the type a host serves it under does not matter. */
export async function fetchHavok(): Promise<Havok> {
  const { buffer: binary } = await download(wasmUrl);
  if (!WebAssembly.validate(binary)) {
    throw new InputError(`${wasmUrl} is damaged, or this browser lacks the WebAssembly SIMD that the physics needs.`);
  }
  return loadHavok(binary);
}

/** Asks the server for nothing that is not on its own list. */
function servedFiles(): ReadFile {
  let listing: Promise<unknown> | undefined;
  return async (path) => {
    listing ??= download(CUSTOM.folder).then((bytes) => parseJson(decodeText(bytes), CUSTOM.folder));
    const paths = await listing.catch(() => undefined);
    if (!Array.isArray(paths) || !paths.includes(path)) return undefined;
    return download(CUSTOM.folder + encodeURIComponent(path));
  };
}

/** Reads the files that have an address here, by their paths. */
export function filesAmong(addresses: Readonly<Record<string, string>>): ReadFile {
  return async (path) => (Object.hasOwn(addresses, path) ? download(addresses[path]) : undefined);
}

export async function fetchCustomLevel(rules: Rules): Promise<OpenedLevel> {
  let revision: string | undefined;
  const bytes = await download(CUSTOM.file, (headers) => (revision = headers.get(LIVE.header) ?? undefined));
  const json = parseJson(decodeText(bytes), CUSTOM.file);
  return { ...checkLevelFile(json, CUSTOM.file, rules), id: CUSTOM.id, readFile: servedFiles(), revision };
}

export async function fetchLevel(id: string, game: ResolvedGame, count?: number): Promise<OpenedLevel> {
  if (id === CUSTOM.id) return fetchCustomLevel(game.rules);
  const listed = findLevel(game, id);
  if (!listed)
    throw new InputError(
      `There is no level "${id}"; ${suggest(
        id,
        game.levels.map((each) => each.id),
      )}`,
    );
  return { id, level: (await fetchCode(listed.load(count))).default };
}
