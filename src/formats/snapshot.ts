import * as v from 'valibot';
import { choiceSchema, countSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Task } from '../math/task';
import type { Problem, ResolvedLevel, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { MOST_ENTITIES } from '../world/entities';
import { componentsOf, type ComponentSet } from '../world/prefab';
import { columnsOf } from '../world/rows';
import { memberOf, unpackCrowd, type Crowd } from '../world/saved-crowd';
import type { SavedEntity } from '../world/saved-entity';
import type { Snapshot } from '../world/snapshot';
import { findBreeders } from './breeding';
import { findPiles } from './contacts';
import { messageOf } from './errors';
import { findHugeShapes } from './limits';
import { findProblems, refuse, unknownName } from './problems';
import { PROGRESS_FIELDS } from './progress-fields';
import { savedThings, spawnsOf } from './resolve';
import { findUnworkable } from './unworkable';

/** The `components` of entities that have each been checked already. */
type Checked = ReadonlySet<object>;

function entitySchema(components: ComponentSet): v.GenericSchema {
  const saved = Object.entries(components).flatMap(([name, each]) =>
    each ? [[name, v.optional(each.savedSchema ?? each.schema)] as const] : [],
  );
  return recordSchema({
    serial: countSchema,
    prefab: textSchema,
    name: v.optional(textSchema),
    shapedHiding: v.optional(v.array(textSchema, 'must be a list of names')),
    components: recordSchema(Object.fromEntries(saved)),
  });
}

/** Refuses a snapshot in which a system has taken a value out of its range. A whole check would hold up the page. */
export function* checkingValues({ entities }: Snapshot, file: string, components: ComponentSet): Task<void> {
  const schema = entitySchema(components);
  for (const [index, entity] of entities.entries()) {
    refuse(file, findProblems(schema, entity, `save.entities[${index}]`));
    yield index / entities.length;
  }
}

/** The fields of a world in a save: its present, or one of its keyframes. */
export function snapshotFields(components: ComponentSet): v.ObjectEntries {
  const crowd = recordSchema({
    prefab: textSchema,
    serials: textSchema,
    components: v.custom(isRecord, 'must be an object'),
  });
  return {
    tick: countSchema,
    outcome: choiceSchema(['playing', 'won', 'lost']),
    cause: v.optional(textSchema),
    pace: numberSchema({ min: 0.01, max: 1 }),
    random: numberSchema({ min: 0, max: 0xffffffff, whole: true }),
    nextSerial: countSchema,
    flags: v.array(textSchema, 'must be a list of flags'),
    progress: recordSchema(PROGRESS_FIELDS),
    intent: recordSchema({
      right: numberSchema(),
      forward: numberSchema(),
      yaw: numberSchema(),
      pitch: numberSchema(),
      held: countSchema,
    }),
    entities: v.pipe(
      v.array(entitySchema(components), 'must be a list of entities'),
      v.maxLength(MOST_ENTITIES, `must have at most ${MOST_ENTITIES} entities`),
    ),
    crowds: v.optional(v.array(crowd, 'must be a list of crowds')),
  };
}

function findLacking(place: string, { components }: SavedEntity, known: ComponentSet): Problem[] {
  const missing = [...componentsOf(components, known)].filter((name) => !(name in components));
  return missing.length > 0 ? [{ place: `${place}.components`, fault: `lacks ${missing.join(', ')}` }] : [];
}

function findContradictions(
  { placed }: ResolvedLevel,
  snapshot: Snapshot,
  known: ComponentSet,
  checked?: Checked,
): Problem[] {
  const { entities, nextSerial, progress } = snapshot;
  const problems = entities.flatMap((entity, index): Problem[] => {
    const place = `save.entities[${index}]`;
    const lacking = checked?.has(entity.components) ? [] : findLacking(place, entity, known);
    if (lacking.length > 0) return lacking;
    const inOrder = entity.serial > (index > 0 ? entities[index - 1].serial : 0) && entity.serial < nextSerial;
    return inOrder
      ? []
      : [{ place: `${place}.serial`, fault: 'must be more than the one before, and less than save.nextSerial' }];
  });
  const saved = entities.filter(({ components }) => 'checkpoint' in components).length;
  // One that has been removed still has its number.
  const checkpoints =
    progress.checkpoint < saved
      ? saved
      : Math.max(saved, placed.filter(({ values }) => componentsOf(values, known).has('checkpoint')).length);
  if (progress.checkpoint >= checkpoints)
    problems.push({
      place: 'save.progress.checkpoint',
      fault: `must be less than ${checkpoints}, the number of checkpoints`,
    });
  return problems;
}

/** A saved entity is held to what a placement is. */
function findMisfits({ prefabs }: ResolvedLevel, saved: Spawnable[], rules: Rules, checked?: Checked): Problem[] {
  const spawns = spawnsOf(rules);
  const unchecked = saved.filter(({ values }) => !checked?.has(values));
  const problems = unchecked.flatMap(({ place, values }) => [
    ...spawns(values).flatMap(({ component, prefab }) =>
      prefabs.has(prefab)
        ? []
        : unknownName(`${place}.${component}.prefab`, 'an unknown prefab', prefab, prefabs.keys()),
    ),
    ...(values.model && !values.model.file ? [{ place: `${place}.model.file`, fault: 'is missing' }] : []),
  ]);
  return [
    ...problems,
    ...findUnworkable(unchecked, rules),
    ...findHugeShapes(saved, rules, true),
    ...findBreeders(saved, prefabs, rules),
    ...findPiles(saved, rules),
  ];
}

/** The members in which a column is least, greatest, and first a fraction or not a number. Any limit shows in one of them. */
function extremesOf(crowd: Crowd): SavedEntity[] {
  const rows = new Set([0]);
  for (const column of [crowd.serials, ...crowd.tables.flatMap((table) => columnsOf(table.rows))]) {
    if (!(column instanceof Float64Array)) continue;
    let [least, greatest] = [0, 0];
    for (let row = 1; row < column.length; row++) {
      if (column[row] < column[least]) least = row;
      if (column[row] > column[greatest]) greatest = row;
    }
    const odd = [column.findIndex((value) => value % 1 !== 0), column.findIndex(Number.isNaN)];
    for (const row of [least, greatest, ...odd]) rows.add(Math.max(0, row));
  }
  return [...rows].map((row) => memberOf(crowd, row));
}

/** Checking each member would take seconds, so only the extreme ones are held to what an entity is. */
function findFaultyCrowds(
  level: ResolvedLevel,
  { entities, crowds = [], nextSerial }: Snapshot,
  rules: Rules,
): Problem[] {
  const known = rules.components;
  const serials = new Set(entities.map(({ serial }) => serial));
  return crowds.flatMap((saved, index): Problem[] => {
    const place = `save.crowds[${index}]`;
    let crowd: Crowd;
    try {
      crowd = unpackCrowd(saved, known);
    } catch (error) {
      return [{ place, fault: `cannot be read: ${messageOf(error)}` }];
    }
    const before = serials.size;
    for (const serial of crowd.serials) if (serial >= 1 && serial < nextSerial) serials.add(serial);
    if (serials.size === before || serials.size !== before + crowd.serials.length || serials.size > MOST_ENTITIES)
      return [{ place: `${place}.serials`, fault: 'must be numbers that no other entity has, under save.nextSerial' }];
    if ('collider' in saved.components || !crowd.tables.some(({ declared }) => declared.traits?.includes('crowd')))
      return [{ place: `${place}.components`, fault: 'must be those of a crowd, with no collider' }];
    const schema = entitySchema(known);
    for (const member of extremesOf(crowd)) {
      const faults = [...findProblems(schema, member, place), ...findLacking(place, member, known)];
      if (faults.length > 0) return faults;
    }
    return findMisfits(level, [{ place: `${place}.components`, values: memberOf(crowd, 0).components }], rules);
  });
}

/** What is wrong with a snapshot that has the right shape. */
export function findSnapshotFaults(
  level: ResolvedLevel,
  snapshot: Snapshot,
  rules: Rules,
  checked?: Checked,
): Problem[] {
  return [
    ...findContradictions(level, snapshot, rules.components, checked),
    ...findMisfits(level, savedThings(snapshot), rules, checked),
    ...findFaultyCrowds(level, snapshot, rules),
  ];
}
