import { existsSync } from 'node:fs';
import type { Level } from '../document/level';
import { checksumOf } from '../formats/checksum';
import { InputError } from '../formats/errors';
import { decodeText, parseJson } from '../formats/json';
import { builtInOf, saveOf, wasRecordedIn } from '../formats/replay/level';
import { isReplay, parseReplay, startsAsReplay, writeReplay, type Replay } from '../formats/replay/replay';
import { LONGEST_REPLAY } from '../formats/replay/track';
import type { LevelFile } from '../formats/save';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import type { Rules } from '../rules/mechanic';
import { TICKS_PER_SECOND } from '../sim/game';
import type { Divergence } from '../sim/replay/playback';
import type { Recorder } from '../sim/replay/recorder';
import { UsageError, type Terminal } from './arguments';
import { readBytes, readSave } from './files';
import { writeOutput } from './output-files';

export function readReplay(file: string): Replay {
  return parseReplay(decodeText(readBytes(file)), file);
}

/** The initial state of a replay, given the command's level and flags. A replay has its own seed and save. */
export async function startOf(
  replay: Replay,
  named: Level,
  game: ResolvedGame,
  call: { file: string; levelId?: string; seed?: number; load?: string },
): Promise<LevelFile> {
  const { file, levelId, seed, load } = call;
  if (seed !== undefined && seed !== replay.seed)
    throw new UsageError(`--seed ${seed} conflicts with ${file}, which was recorded with seed ${replay.seed}`);
  if (replay.level.name !== named.name)
    throw new InputError(`${file}: level.name is "${replay.level.name}", so this is not a replay of "${named.name}"`);
  const saved = saveOf(replay, file, game.rules);
  if (load !== undefined && !(saved && checksumOf(saved) === checksumOf(readSave(load, game.rules))))
    throw new UsageError(`--load conflicts with ${file}, which did not begin from ${load}`);
  return (
    saved ?? {
      level:
        (levelId !== undefined && levelId === replay.level.id ? await builtInOf(replay, game) : undefined) ?? named,
    }
  );
}

export function refuseDivergence(file: string, replay: Replay, level: Level, { tick, seenIn }: Divergence): never {
  const sign =
    seenIn === 'motion' ? 'things no longer move as recorded' : 'the motion is as recorded, but not the hash';
  const cause = wasRecordedIn(replay, level)
    ? 'the level is the same, so the rules or a model have changed, or the run was altered as it was played'
    : 'the level has changed since it was recorded';
  throw new InputError(`${file}: the replay diverges at tick ${tick}: ${sign}; ${cause}`);
}

export function writeRecording(file: string, recorder: Recorder, rules: Rules): void {
  if (recorder.overran) throw new InputError(`${file}: not written: a replay holds at most ${LONGEST_REPLAY} ticks`);
  writeOutput(file, 'replay', writeReplay(recorder.replay(true)), rules);
}

function holdsReplay(file: string, game: ResolvedGame): boolean {
  if (findLevel(game, file) || !existsSync(file)) return false;
  const text = decodeText(readBytes(file));
  try {
    return startsAsReplay(text) || (text.includes('"replay"') && isReplay(parseJson(text, file)));
  } catch {
    // It is a module, or a level whose fault the caller will report.
    return false;
  }
}

/** `offcut check` for a replay. False if the file is something else. */
export function checkIfReplay(file: string, json: boolean, game: ResolvedGame, terminal: Terminal): boolean {
  if (!holdsReplay(file, game)) return false;
  const replay = readReplay(file);
  saveOf(replay, file, game.rules);
  const { level, seed, ticks, outcome, hash, spoiled, rewound } = replay;
  const state = outcome === 'playing' ? 'still playing' : outcome;
  const note =
    spoiled.length > 0 ? `; it sets no record, as ${spoiled.join(' and ')}` : rewound ? '; rewind was used' : '';
  terminal.out(
    json
      ? JSON.stringify({ name: level.name, seed, ticks, outcome, hash, spoiled, rewound })
      : `${file}: a valid replay of "${level.name}", ${state} after ${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s)${hash ? `, hash ${hash}` : ''}${note}`,
  );
  return true;
}
