import * as v from 'valibot';
import type { Level } from '../document/level';
import { textSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { isGame } from '../formats/game';
import { findProblems, refuse } from '../formats/problems';
import { checkLevelFile, type LevelFile } from '../formats/save';
import { OFFCUT } from '../game';
import { HeadlessWorld, type WorldOptions } from '../library/headless-world';
import { resolveGame } from '../mechanics/stock';
import { loadHavok, type Havok } from '../physics/havok';
import type { GameDefinition } from '../rules/game-definition';
import type { Rules } from '../rules/mechanic';
import { Game, seedSchema } from '../sim/game';
import type { Terminal } from './arguments';
import { readSubject } from './files';
import { chooseLevel, isResolvedGame } from './games';
import { readHavokBinary } from './havok';
import { foldersOf, loadModels } from './models';

const optionsSchema = recordSchema({
  mechanics: v.optional(v.unknown()),
  level: v.optional(textSchema),
  seed: v.optional(seedSchema),
  folder: v.optional(textSchema),
});

/** Receives only warnings about models. */
const WARNINGS: Terminal = { out: (line) => console.warn(line), error: (line) => console.warn(line) };

/** One engine serves every world, and starting it is the slow part. */
let engine: Promise<Havok> | undefined;

/** What `createWorld` was given, as a level and the rules to run it by. */
async function open(
  given: Level | GameDefinition | string,
  options: WorldOptions,
): Promise<{ file: LevelFile; rules: Rules }> {
  const stock = resolveGame({ ...OFFCUT, mechanics: options.mechanics });
  const source = typeof given === 'string' ? given : 'game';
  const read =
    typeof given === 'string'
      ? await readSubject(given, stock)
      : isGame(given)
        ? resolveGame(given)
        : checkLevelFile(given, 'level', stock.rules);
  const misplaced = isResolvedGame(read) ? 'mechanics' : 'level';
  const fault = isResolvedGame(read) ? 'is only for a level, since a game has its own' : 'is only for a game';
  if (options[misplaced] !== undefined) refuse('createWorld', [{ place: `options.${misplaced}`, fault }]);
  if (!isResolvedGame(read)) return { file: read, rules: stock.rules };
  return { file: { level: (await chooseLevel(read, options.level, source).load()).default }, rules: read.rules };
}

/** Starts a level with no browser: its data or a save's, a game, the path of a file, or a built-in id. */
export async function createWorld(
  level: Level | GameDefinition | string,
  options: WorldOptions = {},
): Promise<HeadlessWorld> {
  refuse('createWorld', findProblems(optionsSchema, options, 'options'));
  const { file, rules } = await open(level, options);
  const name = typeof level === 'string' ? level : 'level';
  const folders = options.folder === undefined ? foldersOf(name, file) : [options.folder];
  const { geometries } = await loadModels(file, rules, name, WARNINGS, folders);
  const havok = await (engine ??= loadHavok(readHavokBinary()));
  const game = new Game({ havok, level: file.level, rules, seed: options.seed, geometries });
  if (file.save) game.load(file.save);
  return new HeadlessWorld(game);
}
