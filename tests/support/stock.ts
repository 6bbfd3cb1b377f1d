// The readers and constructors that take a game's rules, bound to Offcut's.
import type { Action } from '../../src/components/core/actions';
import type { LevelDocument } from '../../src/document/document';
import type { Level } from '../../src/document/level';
import * as backups from '../../src/formats/backup';
import * as levels from '../../src/formats/level';
import * as saves from '../../src/formats/save';
import * as scripts from '../../src/formats/script';
import * as warnings from '../../src/formats/warnings';
import { OFFCUT } from '../../src/game';
import { resolveGame, STOCK_RULES } from '../../src/mechanics/stock';
import type { Havok } from '../../src/physics/havok';
import { findLevel, isTrial, type ListedLevel } from '../../src/rules/game-definition';
import { Game } from '../../src/sim/game';
import type { Geometries } from '../../src/sim/geometries';
import { componentsOf } from '../../src/world/prefab';

export { STOCK_RULES };
export const GAME = resolveGame(OFFCUT);
/** The story and free play. `tests/trials` has the trials. */
export const CHAPTERS = GAME.levels.filter(({ id }) => !isTrial(GAME, id));
export const STORY = CHAPTERS.filter(({ set }) => set === 'story') as Required<ListedLevel>[];
export const LEVEL_IDS = CHAPTERS.map(({ id }) => id);
export const STOCK_PREFABS = STOCK_RULES.prefabs;
export const PLAYER_PREFABS = [...STOCK_PREFABS]
  .filter(([, values]) => componentsOf(values, STOCK_RULES.components).has('player'))
  .map(([name]) => name);
export const ACTIONS = STOCK_RULES.actions.names as Action[];

export const actionBits = (names: readonly string[]) => STOCK_RULES.actions.masks(names);
export const checkLevel = (input: unknown, file: string, rules = STOCK_RULES) => levels.checkLevel(input, file, rules);
export const checkLevelFile = (input: unknown, file: string, rules = STOCK_RULES) =>
  saves.checkLevelFile(input, file, rules);
export const checkSaveFile = (input: unknown, file: string, rules = STOCK_RULES) =>
  saves.checkSaveFile(input, file, rules);
export const checkScript = (input: unknown, file: string) => scripts.checkScript(input, file, STOCK_RULES.actions);
export const checkBackup = (input: unknown, file: string) => backups.checkBackup(input, file, STOCK_RULES);
export const warningsOf = (level: Level, file: string) => warnings.warningsOf(level, file, STOCK_RULES);

export async function loadBuiltIn(id: string): Promise<Level | undefined> {
  return (await findLevel(GAME, id)?.load())?.default;
}

export function newGame(
  havok: Havok,
  level: Level | LevelDocument,
  seed?: number,
  geometries?: Geometries,
  rules = STOCK_RULES,
): Game {
  return new Game({ havok, level, seed, geometries, rules });
}
