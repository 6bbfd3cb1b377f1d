import { readLink } from '../../src/app/files/link';
import type { Level } from '../../src/document/level';
import { checkMeshContacts } from '../../src/formats/contacts';
import { InputError } from '../../src/formats/errors';
import { decodeText, parseJson } from '../../src/formats/json';
import { readModels } from '../../src/formats/models/level-models';
import { checkProgress, mergeProgress } from '../../src/formats/progress';
import { NO_STORY_PROGRESS, type StoryProgress } from '../../src/formats/progress-data';
import { saveOf } from '../../src/formats/replay/level';
import { parseReplay, writeReplay, type Replay } from '../../src/formats/replay/replay';
import { writeLevelFile, type LevelFile } from '../../src/formats/save';
import { readSiteSettings, readStoredSettings, writeStoredSettings } from '../../src/formats/settings';
import { finish } from '../../src/math/task';
import type { Havok } from '../../src/physics/havok';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Game } from '../../src/sim/game';
import { Geometries } from '../../src/sim/geometries';
import type { Pilot } from '../../src/sim/pilot';
import { Playback } from '../../src/sim/replay/playback';
import { PoseTrack } from '../../src/sim/replay/track';
import { Reporter } from '../../src/sim/report';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { inMemory, type Files } from '../../tests/support/models';
import { checkBackup, checkLevelFile, checkScript, newGame, STOCK_RULES, warningsOf } from '../../tests/support/stock';
import { INPUT_SCRIPT, OBJ_FILES } from './samples';

/** Loads a file as the game would. An InputError is a valid rejection; any other exception is a bug. */
export type Opener = (name: string, bytes: Uint8Array, havok: Havok) => Promise<void> | void;

const MOST_TICKS = 12;

function checkFinite(value: unknown, place: string): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${place} is not finite`);
  if (typeof value === 'object' && value !== null)
    for (const [key, part] of Object.entries(value)) checkFinite(part, `${place}.${key}`);
}

function playBriefly(game: Game, pilot: Pilot, after?: () => unknown): void {
  for (let done = 0, intent; done < MOST_TICKS && (intent = pilot.next(game)); done++) {
    game.step(intent);
    after?.();
  }
  for (const id of game.world.entities.all()) checkFinite(game.world.entities.read(id), 'entity');
}

/** Builds the game of a level or a save, and frees it after `use`. */
export async function withGame<Result>(
  file: LevelFile,
  havok: Havok,
  use: (game: Game) => Result,
  { files = {}, seed }: { files?: Files; seed?: number } = {},
): Promise<Result> {
  const geometries = new Geometries(
    STOCK_RULES,
    await readModels(file, STOCK_RULES, 'level', inMemory({ ...OBJ_FILES, ...files })),
  );
  finish(geometries.prepare(file.level));
  checkMeshContacts(file, 'level', STOCK_RULES, geometries);
  const game = newGame(havok, file.level, seed, geometries);
  try {
    if (file.save) game.load(file.save);
    return use(game);
  } finally {
    game.dispose();
  }
}

export function keepBusy(game: Game): void {
  playBriefly(game, new ScriptPilot(INPUT_SCRIPT));
}

function play(game: Game): void {
  keepBusy(game);
  checkFinite(new Reporter().report(game.world), 'report');
  writeLevelFile({ level: game.level, save: game.save() });
  playBriefly(game, new ScriptPilot([{ ticks: 1, hold: ['restart'] }]));
  playBriefly(game, new Autopilot(game.level.route ?? []));
}

function standOn(placement: Level['entities'][number]): Level {
  return { format: 1, name: 'Stand', entities: [placement, { prefab: 'gunner', position: [0, 1.5, 0] }] };
}
const FLOOR = standOn({ prefab: 'block', position: [0, 0, 0], size: [9, 1, 9] });

async function watch(replay: Replay, name: string, havok: Havok): Promise<void> {
  parseReplay(writeReplay(replay), name);
  if (replay.track) checkFinite(PoseTrack.unpack(replay.track).at(replay.start + 2.5), 'ghost');
  const playback = new Playback(replay);
  const run = (game: Game): void => playBriefly(game, playback, () => playback.compare(game));
  await withGame(saveOf(replay, name, STOCK_RULES) ?? { level: FLOOR }, havok, run, { seed: replay.seed });
}

/** Merged progress is stored, so it must load again. */
function checkStorable(progress: StoryProgress): void {
  try {
    checkProgress(JSON.parse(JSON.stringify(mergeProgress(NO_STORY_PROGRESS, progress))), 'progress');
  } catch (cause) {
    throw new Error('The progress does not open once it is stored', { cause });
  }
}

const dataOf = (name: string, bytes: Uint8Array): unknown => parseJson(decodeText(bytes), name);

export const openLevel: Opener = (name, bytes, havok) => {
  const file = checkLevelFile(dataOf(name, bytes), name);
  warningsOf(file.level, name);
  return withGame(file, havok, play);
};

export const openLink: Opener = async (_name, bytes, havok) =>
  withGame(await readLink(decodeText(bytes), STOCK_RULES), havok, play);

export const openReplay: Opener = (name, bytes, havok) => watch(parseReplay(decodeText(bytes), name), name, havok);

export const openScript: Opener = (name, bytes, havok) => {
  const pilot = new ScriptPilot(checkScript(dataOf(name, bytes), name));
  return withGame({ level: FLOOR }, havok, (game) => playBriefly(game, pilot));
};

export const openSettings: Opener = (name, bytes) => {
  readSiteSettings(decodeText(bytes));
  const { values, problems } = readStoredSettings(decodeText(bytes));
  checkFinite(values, 'settings');
  if (readStoredSettings(writeStoredSettings(values)).problems.length > 0)
    throw new Error('The settings do not open once they are stored');
  if (problems.length > 0) throw new InputError(`${name}: ${problems.join(' ')}`);
};

export const openProgress: Opener = (name, bytes) => checkStorable(checkProgress(dataOf(name, bytes), name));

export const openBackup: Opener = async (name, bytes, havok) => {
  const { progress, runs, quickSave } = checkBackup(dataOf(name, bytes), name);
  checkStorable(progress);
  for (const run of Object.values(runs)) if (run) await watch(run, name, havok);
  if (quickSave) await withGame(quickSave, havok, keepBusy);
};

/** A material library is opened through the OBJ that names it. Each kind of collider is made. */
export const openModel: Opener = (name, bytes, havok) => {
  const file = name.replace('.mtl', '.obj');
  const { entities, ...rest } = standOn({ prefab: 'model', position: [0, 0, 0], model: { file } });
  const others: Level['entities'] = [
    { prefab: 'model', position: [0, 0, 2], model: { file, collider: 'boxes' } },
    { prefab: 'model', position: [1, 2, 0], model: { file, collider: 'hull' }, body: {} },
  ];
  const use = (game: Game): void => {
    keepBusy(game);
    for (const { materials } of game.geometries.models) checkFinite(materials, 'materials');
  };
  return withGame({ level: { ...rest, entities: [...entities, ...others] } }, havok, use, { files: { [name]: bytes } });
};
