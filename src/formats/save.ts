import * as v from 'valibot';
import { COMPONENTS } from '../ecs/registry';
import { choiceSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Level } from '../document/level';
import { Hasher } from '../math/hash';
import { STOCK_PREFABS } from '../prefabs';
import { MOST_ENTITIES } from '../world/entities';
import { componentsOf, flattenPrefabs, override, type ComponentSet } from '../world/prefab';
import type { Snapshot } from '../world/snapshot';
import { InputError } from './errors';
import { checkLevel, type ModelFault } from './level';
import { findHugeShapesAmong } from './limits';
import { findProblems, refuse, unknownName, type Problem } from './problems';
import { MAKERS, type Spawnable } from './spawnables';
import { findUnworkable } from './unworkable';

export const SAVE_FORMAT = 1;

/** The game in progress, which a save file adds to its level under `save`. */
export interface Save extends Snapshot {
  restarts: number;
  /** Where the paths of the level's models start, from the save file's own folder. */
  folder?: string;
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
    tick: count,
    restarts: count,
    outcome: choiceSchema(['playing', 'won', 'lost']),
    cause: v.optional(textSchema),
    pace: numberSchema({ min: 0.01, max: 1 }),
    random: numberSchema({ min: 0, max: 0xffffffff, whole: true }),
    nextSerial: count,
    flags,
    progress: recordSchema({ checkpoint: numberSchema({ min: -1, whole: true }), flags }),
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

/** Of the data rather than the text or the world's hash, so it outlasts reformatting and later versions of the game. */
export function checksumOf(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const hasher = new Hasher();
  hasher.add(JSON.stringify(data, sorted));
  return hasher.digest();
}

function countCheckpoints({ prefabs = {}, entities }: Level, known: ComponentSet): number {
  const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
  return entities.filter((each) => componentsOf(override(flat.get(each.prefab) ?? {}, each), known).has('checkpoint'))
    .length;
}

function findContradictions(level: Level, { entities, nextSerial, progress }: Save, known: ComponentSet): Problem[] {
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
  const checkpoints = progress.checkpoint < saved ? saved : Math.max(saved, countCheckpoints(level, known));
  if (progress.checkpoint >= checkpoints)
    problems.push({
      place: 'save.progress.checkpoint',
      fault: `must be less than ${checkpoints}, the number of checkpoints`,
    });
  return problems;
}

/** A saved entity is held to what a placement is. */
function findMisfits({ prefabs = {} }: Level, { entities }: Save): Problem[] {
  const known = new Set([...STOCK_PREFABS.keys(), ...Object.keys(prefabs)]);
  const saved = entities.map(({ components }, i): Spawnable => ({
    place: `save.entities[${i}].components`,
    values: components,
  }));
  const problems = saved.flatMap(({ place, values }) => {
    const unknown = MAKERS.flatMap((maker) => {
      const name = values[maker]?.prefab;
      return name === undefined || known.has(name)
        ? []
        : unknownName(`${place}.${maker}.prefab`, 'an unknown prefab', name, known);
    });
    const unnamed = values.model && !values.model.file ? [{ place: `${place}.model.file`, fault: 'is missing' }] : [];
    return [...unknown, ...unnamed, ...findUnworkable({ place, values })];
  });
  return [...problems, ...findHugeShapesAmong(saved)];
}

/** Reads a level, and the game in progress if it has one. Throws an InputError that says what is wrong. */
export function checkLevelFile(
  input: unknown,
  file: string,
  components: ComponentSet = COMPONENTS,
  modelFault?: ModelFault,
): LevelFile {
  if (isRecord(input) && typeof input.replay === 'number')
    throw new InputError(`${file}: this is a replay, not a level; pass it to --replay, or open it in the game`);
  if (isRecord(input) && typeof input.backup === 'number')
    throw new InputError(`${file}: this is a backup, not a level; import it under Backup on the title screen`);
  if (!isRecord(input) || input.save === undefined) return { level: checkLevel(input, file, components, modelFault) };
  const { save: stored, ...rest } = input;
  if (isRecord(stored) && typeof stored.format === 'number' && stored.format > SAVE_FORMAT) {
    const fault = `is ${stored.format}, which is newer than this version of Offcut reads (${SAVE_FORMAT}); update Offcut`;
    refuse(file, [{ place: 'save.format', fault }]);
  }
  const level = checkLevel(rest, file, components);
  refuse(file, findProblems(saveSchema(components), stored, 'save'));
  const { checksum, ...save } = stored as Save & { checksum?: string };
  refuse(file, [...findContradictions(level, save, components), ...findMisfits(level, save)]);
  if (checksum !== undefined && checksum !== checksumOf([level, save])) {
    refuse(file, [
      {
        place: 'save.checksum',
        fault: 'does not match, so the file is damaged; if it was edited on purpose, remove the checksum',
      },
    ]);
  }
  return { level, save };
}

/** Like `checkLevelFile`, where only a save will do. */
export function checkSaveFile(input: unknown, file: string, components?: ComponentSet): Required<LevelFile> {
  const { level, save } = isRecord(input) && input.save !== undefined ? checkLevelFile(input, file, components) : {};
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
