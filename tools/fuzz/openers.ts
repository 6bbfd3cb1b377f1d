import { hintsOf } from '../../src/app/hud/hints';
import { readLink } from '../../src/app/files/link';
import type { Intent } from '../../src/components/core/intent';
import type { Level } from '../../src/document/level';
import type { Run } from '../../src/document/run';
import { checkStoredDraft } from '../../src/formats/draft';
import { InputError } from '../../src/formats/errors';
import { decodeText, parseJson } from '../../src/formats/json';
import { checkProgress, mergeProgress } from '../../src/formats/progress';
import { NO_STORY_PROGRESS, type StoryProgress } from '../../src/formats/progress-data';
import { saveOf } from '../../src/formats/replay/level';
import { parseReplay, writeReplay, type Replay } from '../../src/formats/replay/replay';
import { writeLevelFile } from '../../src/formats/save';
import { readSiteSettings, readStoredSettings, writeStoredSettings } from '../../src/formats/settings';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Game } from '../../src/sim/game';
import { Playback } from '../../src/sim/replay/playback';
import { PoseTrack } from '../../src/sim/replay/track';
import { Reporter } from '../../src/sim/report';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { RunPilot } from '../../src/sim/solution';
import { checkBackup, checkLevelFile, checkScript, STOCK_RULES, warningsOf } from '../../tests/support/stock';
import { edit, pasteInto } from './editing';
import { checkFinite, keepBusy, playBriefly, withGame, type Engines } from './playing';
import { WIRED } from './samples';

/** Loads a file as the game would. An InputError is a valid rejection; any other exception is a bug. */
export type Opener = (name: string, bytes: Uint8Array, engines: Engines) => Promise<void> | void;

function play(game: Game): void {
  keepBusy(game);
  checkFinite(new Reporter().report(game.world), 'report');
  writeLevelFile({ level: game.level, save: game.save() });
  hintsOf(game);
  // It leaves an echo where the level allows one, and otherwise only restarts.
  playBriefly(game, new ScriptPilot([{ ticks: 1, hold: ['echo', 'restart'] }]));
  playBriefly(game, new Autopilot(game.level.route ?? []));
}

/** A proof, or the run in a link. */
async function repeat(level: Level, run: Run | undefined, { havok }: Engines): Promise<void> {
  if (run) await withGame({ level }, { havok }, (game) => playBriefly(game, new RunPilot(run)), { seed: run.seed });
}

function standOn(placement: Level['entities'][number]): Level {
  return { format: 1, name: 'Stand', entities: [placement, { prefab: 'gunner', position: [0, 1.5, 0] }] };
}
const FLOOR = standOn({ prefab: 'block', position: [0, 0, 0], size: [9, 1, 9] });

async function watch(replay: Replay, name: string, engines: Engines): Promise<void> {
  parseReplay(writeReplay(replay), name);
  if (replay.track) checkFinite(PoseTrack.unpack(replay.track).at(replay.start + 2.5), 'ghost');
  const playback = new Playback(replay);
  const run = (game: Game): void =>
    playBriefly(game, playback, (intent: Intent) => {
      game.step(intent);
      playback.compare(game);
    });
  await withGame(saveOf(replay, name, STOCK_RULES) ?? { level: FLOOR }, engines, run, { seed: replay.seed });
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

export const openLevel: Opener = async (name, bytes, engines) => {
  const file = checkLevelFile(dataOf(name, bytes), name);
  warningsOf(file.level, name);
  await withGame(file, engines, play);
  await repeat(file.level, file.level.proof, engines);
};

export const openLink: Opener = async (_name, bytes, engines) => {
  const { level, run } = await readLink(decodeText(bytes), STOCK_RULES);
  await withGame({ level }, engines, play);
  for (const each of [level.proof, run]) await repeat(level, each, engines);
};

export const openDraft: Opener = (name, bytes, engines) =>
  edit(checkStoredDraft(dataOf(name, bytes), name).level, name, engines);

export const openClipboard: Opener = (_name, bytes) => pasteInto(WIRED, decodeText(bytes));

export const openReplay: Opener = (name, bytes, engines) => watch(parseReplay(decodeText(bytes), name), name, engines);

export const openScript: Opener = (name, bytes, engines) => {
  const pilot = new ScriptPilot(checkScript(dataOf(name, bytes), name));
  return withGame({ level: FLOOR }, engines, (game) => playBriefly(game, pilot));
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

export const openBackup: Opener = async (name, bytes, engines) => {
  const { progress, runs, quickSave, earlierSaves, drafts, draftFiles } = checkBackup(dataOf(name, bytes), name);
  checkStorable(progress);
  for (const run of Object.values(runs)) if (run) await watch(run, name, engines);
  for (const save of [quickSave, ...Object.values(earlierSaves)]) if (save) await withGame(save, engines, keepBusy);
  for (const [id, { level }] of Object.entries(drafts)) {
    const files = Object.entries(draftFiles[id] ?? {}).map(([path, base64]) => [path, atob(base64)] as const);
    await edit(level, name, engines, Object.fromEntries(files));
  }
};

/** A material library is opened through the OBJ that names it. Each kind of collider is made. */
export const openModel: Opener = (name, bytes, engines) => {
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
  return withGame({ level: { ...rest, entities: [...entities, ...others] } }, engines, use, {
    files: { [name]: bytes },
  });
};
