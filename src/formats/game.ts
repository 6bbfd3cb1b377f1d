import * as v from 'valibot';
import type { Level } from '../document/level';
import { DEFAULT_WORDS } from '../document/menu-words';
import { colorSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Problem } from '../rules/checks';
import type { GameDefinition, LevelEntry, ListedLevel, ResolvedGame } from '../rules/game-definition';
import type { Mechanic, Rules } from '../rules/mechanic';
import { checksumOf } from './checksum';
import { checkLevel } from './level';
import { LIVE } from './live';
import { findProblems, refuse } from './problems';

const nameSchema = v.pipe(
  v.string('must be text'),
  v.check((text) => text.trim() !== '', 'must not be empty'),
);

const switchSchema = v.optional(v.boolean('must be true or false'));

const gameSchema = recordSchema({
  id: nameSchema,
  title: nameSchema,
  tagline: v.optional(textSchema),
  loadingLabel: v.optional(textSchema),
  color: v.optional(colorSchema),
  words: v.optional(
    recordSchema(Object.fromEntries(Object.keys(DEFAULT_WORDS).map((key) => [key, v.optional(nameSchema)]))),
  ),
  opensLevels: switchSchema,
  migratesSharedStorage: switchSchema,
  levels: v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'must be an object of levels by id, such as { first, second }'),
    v.check((levels) => Object.keys(levels).length > 0, 'must have at least one level'),
  ),
  mechanics: v.optional(v.unknown()),
  views: v.optional(v.function("must be a function, such as () => import('./views'), so that Node never loads them")),
});

/** Whether what a module exports is meant as a game, rather than as a level. */
export function isGame(exported: unknown): boolean {
  return isRecord(exported) && 'levels' in exported && !('entities' in exported);
}

function findLevelFault([id, level]: [string, unknown]): Problem[] {
  const place = `levels.${id}`;
  if (id === LIVE.levelId) return [{ place, fault: 'has an id that the engine uses itself; choose another' }];
  if (!isRecord(level)) return [{ place, fault: 'must be what defineLevel returns' }];
  return findProblems(v.object({ name: textSchema }), level, place);
}

/** A level's data is checked only when it is loaded, so that a game of many starts as quickly as a game of one. */
function listLevel(id: string, given: Level | LevelEntry, source: string, rules: Rules): ListedLevel {
  if ('load' in given) return { ...given, id };
  let checked: Level | undefined;
  return {
    id,
    name: given.name,
    set: 'story',
    checksum: checksumOf(given),
    data: given,
    // eslint-disable-next-line @typescript-eslint/require-await -- A mistake must reject, and not throw.
    load: async () => ({ default: (checked ??= checkLevel(given, `${source}, level ${id}`, rules)) }),
  };
}

/** Returns the input as a game, or throws an InputError that starts with `source`. */
export function checkGame(
  input: unknown,
  source: string,
  rulesWith: (mechanics: readonly Mechanic[] | undefined) => Rules,
): ResolvedGame {
  refuse(source, findProblems(gameSchema, input));
  const { levels, mechanics, ...game } = input as GameDefinition;
  refuse(source, Object.entries(levels).flatMap(findLevelFault));
  const rules = rulesWith(mechanics);
  return { ...game, rules, levels: Object.entries(levels).map(([id, level]) => listLevel(id, level, source, rules)) };
}
