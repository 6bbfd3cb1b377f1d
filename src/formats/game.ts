import * as v from 'valibot';
import type { Level } from '../document/level';
import { DEFAULT_WORDS } from '../document/menu-words';
import { colorSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Problem } from '../rules/checks';
import {
  FREE_PLAY,
  STORY,
  type GameDefinition,
  type LevelEntry,
  type ListedLevel,
  type ResolvedGame,
} from '../rules/game-definition';
import type { Mechanic, Rules } from '../rules/mechanic';
import { checksumOf } from './checksum';
import { checkLevel } from './level';
import { LIVE } from './live';
import { objectOf } from './progress-fields';
import { findProblems, refuse } from './problems';

const OWN_ID = 'has an id that the engine uses itself; choose another';

const nameSchema = v.pipe(
  v.string('must be text'),
  v.check((text) => text.trim() !== '', 'must not be empty'),
);

const switchSchema = v.optional(v.boolean('must be true or false'));

const levelsSchema = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'must be an object of levels by id, such as { first, second }'),
  v.check((levels) => Object.keys(levels).length > 0, 'must have at least one level'),
);

const setSchema = recordSchema({
  name: nameSchema,
  about: v.optional(textSchema),
  color: v.optional(colorSchema),
  hasExtras: switchSchema,
  levels: levelsSchema,
});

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
  levels: levelsSchema,
  sets: v.optional(objectOf(setSchema)),
  mechanics: v.optional(v.unknown()),
  views: v.optional(
    v.function("must be a function, such as () => import('./views'), so that they load only on demand"),
  ),
});

/** Whether what a module exports is meant as a game, rather than as a level. */
export function isGame(exported: unknown): boolean {
  return isRecord(exported) && 'levels' in exported && !('entities' in exported);
}

/** A level as the game gave it, and where. */
interface Given {
  id: string;
  level: Level | LevelEntry;
  set: string;
  place: string;
}

function givenLevels({ levels, sets = {} }: GameDefinition): Given[] {
  const lists = [
    { set: STORY, place: 'levels', levels },
    ...Object.entries(sets).map(([set, each]) => ({ set, place: `sets.${set}.levels`, levels: each.levels })),
  ];
  return lists.flatMap(({ set, place, levels }) =>
    Object.entries(levels).map(([id, level]) => ({ id, level, set, place: `${place}.${id}` })),
  );
}

function findLevelFault({ id, level, place }: Given, _index: number, all: readonly Given[]): Problem[] {
  const first = all.find((each) => each.id === id)?.place;
  if (first !== place) return [{ place, fault: `has the same id as ${first ?? ''}; choose another` }];
  if (id === LIVE.levelId) return [{ place, fault: OWN_ID }];
  if (!isRecord(level)) return [{ place, fault: 'must be what defineLevel returns' }];
  return findProblems(v.object({ name: textSchema }), level, place);
}

/** A level's data is checked only when it is loaded, so that a game of many starts as quickly as a game of one. */
function listLevel({ id, level: given, set }: Given, source: string, rules: Rules): ListedLevel {
  if ('load' in given) return { ...given, id, set: given.isFreePlay ? FREE_PLAY : set };
  let checked: Level | undefined;
  return {
    id,
    name: given.name,
    set,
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
  const { mechanics, ...game } = input as GameDefinition;
  const given = givenLevels(game);
  const reserved = Object.keys(game.sets ?? {}).filter((id) => id === STORY || id === FREE_PLAY);
  refuse(source, [...reserved.map((id) => ({ place: `sets.${id}`, fault: OWN_ID })), ...given.flatMap(findLevelFault)]);
  const rules = rulesWith(mechanics);
  return { ...game, rules, levels: given.map((each) => listLevel(each, source, rules)) };
}
