import * as v from 'valibot';
import { textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Rules } from '../rules/mechanic';
import { checkDraftFiles, checkStoredDraft, type Draft, type DraftFiles } from './draft';
import { InputError } from './errors';
import { excerptOf } from './excerpt';
import { recordKeyOfFormat1 } from './migrations';
import { findProblems, refuse } from './problems';
import { checkProgress, isNewer } from './progress';
import { NO_STORY_PROGRESS, type StoryProgress } from './progress-data';
import { checkReplay, type Replay } from './replay/replay';
import { checkSaveFile, type LevelFile } from './save';
import { checkStoredSettings, type Settings } from './settings';

export const BACKUP_FORMAT = 1;

/** All that the game keeps of one player. */
export interface Backup {
  settings: Partial<Settings>;
  progress: StoryProgress;
  /** The run of each record, by its key. */
  runs: Partial<Record<string, Replay>>;
  /** The latest quick save, and that of each other level by its slot. */
  quickSave?: LevelFile;
  earlierSaves: Record<string, LevelFile>;
  /** My levels, and the files of their models, by the draft's id. */
  drafts: Record<string, Draft>;
  draftFiles: Partial<Record<string, DraftFiles>>;
}

const object = v.custom(isRecord, 'must be an object');
const backupSchema = recordSchema({
  backup: v.literal(BACKUP_FORMAT, `must be ${BACKUP_FORMAT}`),
  // Version 0.1 wrote none.
  game: v.optional(textSchema),
  settings: v.optional(object),
  progress: v.optional(object),
  runs: v.optional(object),
  quickSave: v.optional(object),
  earlierSaves: v.optional(object),
  drafts: v.optional(object),
  draftFiles: v.optional(object),
  // Stored texts that could not be read, by their keys. They are in the file to be rescued, and are not imported.
  unreadable: v.optional(object),
});

/** Checks every part, and throws an InputError that names the first which is wrong. With a `gameId`, another game's is refused. */
export function checkBackup(input: unknown, file: string, rules: Rules, gameId?: string): Backup {
  if (!isRecord(input) || input.backup === undefined)
    throw new InputError(
      `${file}: not a backup: it has no "backup" field. Levels, saves and replays open with Open file.`,
    );
  if (isNewer(input, BACKUP_FORMAT, 'backup')) throw new InputError(`${file}: it is from a newer version of Offcut`);
  refuse(file, findProblems(backupSchema, input));
  if (gameId !== undefined && typeof input.game === 'string' && input.game !== gameId)
    throw new InputError(`${file}: it is a backup of another game, ${excerptOf(input.game)}`);
  const within = (part: string): string => `${file}, in "${part}"`;
  const { values: settings, problems } = checkStoredSettings(input.settings ?? {});
  if (problems.length > 0) throw new InputError(`${within('settings')}: ${problems.join(' ')}`);
  const isFormat1 = isRecord(input.progress) && input.progress.format === 1;
  const runs = Object.entries(input.runs ?? {}).map(
    ([id, run]) => [isFormat1 ? recordKeyOfFormat1(id) : id, checkReplay(run, within(`runs.${id}`))] as const,
  );
  const table = <Value>(name: string, check: (each: unknown, file: string) => Value): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(input[name] ?? {}).map(([id, each]) => [id, check(each, within(`${name}.${id}`))]),
    );
  return {
    drafts: table('drafts', checkStoredDraft),
    draftFiles: table('draftFiles', checkDraftFiles),
    earlierSaves: table('earlierSaves', (each, name) => checkSaveFile(each, name, rules)),
    settings,
    progress: checkProgress(input.progress ?? NO_STORY_PROGRESS, within('progress')),
    runs: Object.fromEntries(runs),
    quickSave: input.quickSave === undefined ? undefined : checkSaveFile(input.quickSave, within('quickSave'), rules),
  };
}
