import * as v from 'valibot';
import { textSchema } from '../components/field';
import { recordSchema } from '../components/record';
import { findProblems, refuse } from '../formats/problems';
import { checkLevelFile } from '../formats/save';
import type { Level } from '../levels/level';
import { HeadlessWorld, type WorldOptions } from '../library/headless-world';
import { loadHavok, type Havok } from '../physics/havok';
import { Game, seedSchema } from '../sim/game';
import { rulesWith } from '../sim/rules';
import type { Terminal } from './arguments';
import { readLevel } from './files';
import { readHavokBinary } from './havok';
import { foldersOf, loadModels } from './models';

const optionsSchema = recordSchema({
  mechanics: v.optional(v.unknown()),
  seed: v.optional(seedSchema),
  folder: v.optional(textSchema),
});

/** Receives only warnings about models. */
const WARNINGS: Terminal = { out: (line) => console.warn(line), error: (line) => console.warn(line) };

/** One engine serves every world, and starting it is the slow part. */
let engine: Promise<Havok> | undefined;

/** Starts a level with no browser. `level` is its data or a save's, the path of a file, or a built-in id. */
export async function createWorld(level: Level | string, options: WorldOptions = {}): Promise<HeadlessWorld> {
  refuse('createWorld', findProblems(optionsSchema, options, 'options'));
  const rules = rulesWith(options.mechanics);
  const isPath = typeof level === 'string';
  const name = isPath ? level : 'level';
  const file = isPath ? await readLevel(level, rules.components) : checkLevelFile(level, name, rules.components);
  const folders = options.folder === undefined ? foldersOf(name, file) : [options.folder];
  const { geometries } = await loadModels(file, name, WARNINGS, folders);
  const game = new Game(await (engine ??= loadHavok(readHavokBinary())), file.level, options.seed, geometries, rules);
  if (file.save) game.load(file.save);
  return new HeadlessWorld(game);
}
