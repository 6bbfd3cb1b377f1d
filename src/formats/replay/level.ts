import type { Level } from '../../document/level';
import { findLevel, type ResolvedGame } from '../../rules/game-definition';
import type { Rules } from '../../rules/mechanic';
import { checksumOf } from '../checksum';
import { checkSaveFile, type LevelFile } from '../save';
import type { Replay } from './replay';

/** Whether this is the very level that a replay was recorded in, unchanged. */
export function wasRecordedIn(replay: Replay, level: Level): boolean {
  return replay.level.checksum === checksumOf(level);
}

/** The level of the game that a replay names, with the count that it had if that is a choice. */
export async function builtInOf(replay: Replay, game: Pick<ResolvedGame, 'levels'>): Promise<Level | undefined> {
  const chapter = findLevel(game, replay.level.id);
  if (!chapter) return undefined;
  for (const count of chapter.counts?.options ?? []) {
    const level = (await chapter.load(count)).default;
    if (wasRecordedIn(replay, level)) return level;
  }
  return (await chapter.load()).default;
}

/** The save that a replay began from, with its own copy of the level. Throws an InputError if it cannot be read. */
export function saveOf({ from }: Replay, file: string, rules: Rules): Required<LevelFile> | undefined {
  return from === undefined ? undefined : checkSaveFile(from, `${file}, in "from"`, rules);
}
