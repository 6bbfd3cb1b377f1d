import { CHAPTERS } from '../../levels';
import type { Level } from '../../document/level';
import type { ComponentSet } from '../../world/prefab';
import { checkSaveFile, checksumOf, type LevelFile } from '../save';
import type { Replay } from './replay';

/** Whether this is the very level that a replay was recorded in, unchanged. */
export function wasRecordedIn(replay: Replay, level: Level): boolean {
  return replay.level.checksum === checksumOf(level);
}

/** The built-in level that a replay names, with the number of strays that it had if that is a choice. */
export async function builtInOf(replay: Replay): Promise<Level | undefined> {
  const chapter = CHAPTERS.find(({ id }) => id === replay.level.id);
  if (!chapter) return undefined;
  for (const count of chapter.counts ?? []) {
    const level = (await chapter.load(count)).default;
    if (wasRecordedIn(replay, level)) return level;
  }
  return (await chapter.load()).default;
}

/** The save that a replay began from, with its own copy of the level. Throws an InputError if it cannot be read. */
export function saveOf({ from }: Replay, file: string, components?: ComponentSet): Required<LevelFile> | undefined {
  return from === undefined ? undefined : checkSaveFile(from, `${file}, in "from"`, components);
}
