import * as v from 'valibot';
import type { Level } from '../document/level';
import { countSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import { finish, type Task } from '../math/task';
import type { Problem } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import type { AttemptStart } from '../world/echoes';
import type { ComponentSet } from '../world/prefab';
import type { Snapshot } from '../world/snapshot';
import { checksumming, checksumOf } from './checksum';
import { InputError } from './errors';
import { INPUT_FIELDS, miscountedInputs, type PackedInputs } from './inputs';
import { checkLevel, type ModelFault } from './level';
import { upgradeKept } from './migrations';
import { findProblems, refuse } from './problems';
import { PROGRESS_FIELDS } from './progress-fields';
import { LONGEST_REPLAY } from './replay/track';
import { resolveLevel } from './resolve';
import { isUsablePast, type Past } from './save-past';
import { findSnapshotFaults, snapshotFields } from './snapshot';

export const SAVE_FORMAT = 1;

export interface SavedAttempt extends AttemptStart {
  ticks: number;
  inputs: PackedInputs;
}

/** The game in progress, which a save file adds to its level under `save`. */
export interface Save extends Snapshot {
  restarts: number;
  /** In ticks. Left out, it is `tick`. */
  sinceRestart?: number;
  /** In a level that allows echoes: the attempt so far, and the echoes, oldest first. */
  attempt?: SavedAttempt;
  echoes?: readonly SavedAttempt[];
  past?: Past;
  /** Where the paths of the level's models start, from the save file's own folder. */
  folder?: string;
  /** The id of the game's level that it is a save of, if it is one of those. */
  levelId?: string;
}

/** What a level file holds. A save is a level file with a game in progress, so it opens wherever a level does. */
export interface LevelFile {
  level: Level;
  save?: Save;
}

function saveSchema(components: ComponentSet): v.GenericSchema {
  const attempt = recordSchema({
    from: recordSchema(PROGRESS_FIELDS),
    held: countSchema,
    ticks: numberSchema({ min: 0, max: LONGEST_REPLAY, whole: true }),
    inputs: recordSchema(INPUT_FIELDS),
  });
  return recordSchema({
    format: v.literal(SAVE_FORMAT, `must be ${SAVE_FORMAT}`),
    checksum: v.optional(textSchema),
    folder: v.optional(textSchema),
    levelId: v.optional(textSchema),
    restarts: countSchema,
    sinceRestart: v.optional(countSchema),
    attempt: v.optional(attempt),
    echoes: v.optional(v.array(attempt, 'must be a list of attempts')),
    ...snapshotFields(components),
    past: v.optional(v.unknown()),
  });
}

function findFaultyAttempts(
  { echoes: most = 0 }: Level,
  { tick, sinceRestart = 0, attempt, echoes = [] }: Save,
): Problem[] {
  const attempts = [
    ...(attempt ? [{ place: 'save.attempt', ...attempt }] : []),
    ...echoes.map((each, index) => ({ place: `save.echoes[${index}]`, ...each })),
  ];
  return [
    ...(sinceRestart > tick ? [{ place: 'save.sinceRestart', fault: 'must be at most save.tick' }] : []),
    ...(echoes.length > most
      ? [{ place: 'save.echoes', fault: `must have at most ${most}, as the level allows` }]
      : []),
    ...attempts.flatMap(({ place, inputs, ticks }) =>
      miscountedInputs(inputs, ticks).map((name) => ({
        place: `${place}.inputs.${name}`,
        fault: `must hold ${ticks} numbers`,
      })),
    ),
  ];
}

/** Reads a level, and the game in progress if it has one. Throws an InputError that says what is wrong. */
export function checkLevelFile(input: unknown, file: string, rules: Rules, modelFault?: ModelFault): LevelFile {
  if (isRecord(input) && typeof input.replay === 'number')
    throw new InputError(`${file}: this is a replay, not a level; pass it to --replay, or open it in the game`);
  if (isRecord(input) && typeof input.backup === 'number')
    throw new InputError(`${file}: this is a backup, not a level; import it under Backup on the title screen`);
  if (!isRecord(input) || input.save === undefined) return { level: checkLevel(input, file, rules, modelFault) };
  const { save: stored, ...rest } = input;
  if (isRecord(stored) && typeof stored.format === 'number' && stored.format > SAVE_FORMAT) {
    const fault = `is ${stored.format}, which is newer than this version of Offcut reads (${SAVE_FORMAT}); update Offcut`;
    refuse(file, [{ place: 'save.format', fault }]);
  }
  const level = checkLevel(rest, file, rules);
  refuse(file, findProblems(saveSchema(rules.components), stored, 'save'));
  const { checksum, ...save } = stored as Save & { checksum?: string };
  const resolved = resolveLevel(level, rules);
  refuse(file, [...findSnapshotFaults(resolved, save, rules), ...findFaultyAttempts(level, save)]);
  if (checksum !== undefined && checksum !== checksumOf([level, save])) {
    refuse(file, [
      {
        place: 'save.checksum',
        fault: 'does not match, so the file is damaged; if it was edited on purpose, remove the checksum',
      },
    ]);
  }
  const { past, ...present } = save;
  const isUsable = isUsablePast(past, present, resolved, rules);
  return { level, save: { ...present, progress: upgradeKept(save.progress), ...(isUsable && { past }) } };
}

/** Like `checkLevelFile`, where only a save will do. */
export function checkSaveFile(input: unknown, file: string, rules: Rules): Required<LevelFile> {
  const { level, save } = isRecord(input) && input.save !== undefined ? checkLevelFile(input, file, rules) : {};
  if (!level || !save) throw new InputError(`${file}: not a save: it has no "save" field with a game in progress`);
  return { level, save };
}

/** Whether two levels hold the same data, however their files were laid out. */
export function isSameLevel(a: Level, b: Level): boolean {
  return checksumOf(a) === checksumOf(b);
}

/** Indented down to the entities, which take a line each. */
function layOut(value: unknown, indent: string, levels: number): string {
  if (levels === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    return value.some(isRecord)
      ? `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`
      : JSON.stringify(value);
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{\n${fields.map(([key, field]) => `${inner}${JSON.stringify(key)}: ${layOut(field, inner, levels - 1)}`).join(',\n')}\n${indent}}`;
}

/** The text of a level file. */
export function writeLevelFile(file: LevelFile): string {
  return finish(writingLevelFile(file));
}

/** The same, in steps. */
export function* writingLevelFile({ level, save }: LevelFile): Task<string> {
  const stored = save && { format: SAVE_FORMAT, ...save };
  const sealed = stored && { ...stored, checksum: yield* checksumming([level, stored]) };
  return `${layOut({ ...level, save: sealed }, '', 3)}\n`;
}
