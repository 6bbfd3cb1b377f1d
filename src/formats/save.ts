import * as v from 'valibot';
import type { Level } from '../document/level';
import { choiceSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Problem, ResolvedLevel } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { MOST_ENTITIES } from '../world/entities';
import { componentsOf, type ComponentSet } from '../world/prefab';
import type { Snapshot } from '../world/snapshot';
import { findBreeders } from './breeding';
import { checksumOf } from './checksum';
import { findPiles } from './contacts';
import { InputError } from './errors';
import { checkLevel, type ModelFault } from './level';
import { findHugeShapes } from './limits';
import { upgradeKept } from './migrations';
import { findProblems, refuse, unknownName } from './problems';
import { PROGRESS_FIELDS } from './progress-fields';
import { resolveLevel, savedThings, spawnsOf } from './resolve';
import { findUnworkable } from './unworkable';

export const SAVE_FORMAT = 1;

/** The game in progress, which a save file adds to its level under `save`. */
export interface Save extends Snapshot {
  restarts: number;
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

const count = numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER, whole: true });
const flags = v.array(textSchema, 'must be a list of flags');

function saveSchema(components: ComponentSet): v.GenericSchema {
  const saved = Object.entries(components).flatMap(([name, each]) =>
    each ? [[name, v.optional(each.savedSchema ?? each.schema)] as const] : [],
  );
  return recordSchema({
    format: v.literal(SAVE_FORMAT, `must be ${SAVE_FORMAT}`),
    checksum: v.optional(textSchema),
    folder: v.optional(textSchema),
    levelId: v.optional(textSchema),
    tick: count,
    restarts: count,
    outcome: choiceSchema(['playing', 'won', 'lost']),
    cause: v.optional(textSchema),
    pace: numberSchema({ min: 0.01, max: 1 }),
    random: numberSchema({ min: 0, max: 0xffffffff, whole: true }),
    nextSerial: count,
    flags,
    progress: recordSchema(PROGRESS_FIELDS),
    intent: recordSchema({
      right: numberSchema(),
      forward: numberSchema(),
      yaw: numberSchema(),
      pitch: numberSchema(),
      held: count,
    }),
    entities: v.pipe(
      v.array(
        recordSchema({
          serial: count,
          prefab: textSchema,
          name: v.optional(textSchema),
          components: recordSchema(Object.fromEntries(saved)),
        }),
        'must be a list of entities',
      ),
      v.maxLength(MOST_ENTITIES, `must have at most ${MOST_ENTITIES} entities`),
    ),
  });
}

function findContradictions(
  { placed }: ResolvedLevel,
  { entities, nextSerial, progress }: Save,
  known: ComponentSet,
): Problem[] {
  const problems = entities.flatMap(({ serial, components }, index): Problem[] => {
    const place = `save.entities[${index}]`;
    const missing = [...componentsOf(components, known)].filter((name) => !(name in components));
    if (missing.length > 0) return [{ place: `${place}.components`, fault: `lacks ${missing.join(', ')}` }];
    const inOrder = serial > (index > 0 ? entities[index - 1].serial : 0) && serial < nextSerial;
    return inOrder
      ? []
      : [{ place: `${place}.serial`, fault: 'must be more than the one before, and less than save.nextSerial' }];
  });
  const saved = entities.filter(({ components }) => 'checkpoint' in components).length;
  // One that has been removed still has its number.
  const checkpoints = Math.max(
    saved,
    placed.filter(({ values }) => componentsOf(values, known).has('checkpoint')).length,
  );
  if (progress.checkpoint >= checkpoints)
    problems.push({
      place: 'save.progress.checkpoint',
      fault: `must be less than ${checkpoints}, the number of checkpoints`,
    });
  return problems;
}

/** A saved entity is held to what a placement is. */
function findMisfits({ prefabs }: ResolvedLevel, save: Save, rules: Rules): Problem[] {
  const saved = savedThings(save);
  const spawns = spawnsOf(rules);
  const problems = saved.flatMap(({ place, values }) => [
    ...spawns(values).flatMap(({ component, prefab }) =>
      prefabs.has(prefab)
        ? []
        : unknownName(`${place}.${component}.prefab`, 'an unknown prefab', prefab, prefabs.keys()),
    ),
    ...(values.model && !values.model.file ? [{ place: `${place}.model.file`, fault: 'is missing' }] : []),
  ]);
  return [
    ...problems,
    ...findUnworkable(saved, rules),
    ...findHugeShapes(saved, rules, true),
    ...findBreeders(saved, prefabs, rules),
    ...findPiles(saved, rules),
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
  refuse(file, [...findContradictions(resolved, save, rules.components), ...findMisfits(resolved, save, rules)]);
  if (checksum !== undefined && checksum !== checksumOf([level, save])) {
    refuse(file, [
      {
        place: 'save.checksum',
        fault: 'does not match, so the file is damaged; if it was edited on purpose, remove the checksum',
      },
    ]);
  }
  return { level, save: { ...save, progress: upgradeKept(save.progress) } };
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
export function writeLevelFile({ level, save }: LevelFile): string {
  const stored = save && { format: SAVE_FORMAT, ...save };
  return `${layOut({ ...level, save: stored && { ...stored, checksum: checksumOf([level, stored]) } }, '', 3)}\n`;
}
