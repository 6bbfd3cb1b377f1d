import * as v from 'valibot';
import type { Level } from '../document/level';
import { textSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { findProblems, refuse } from '../formats/problems';
import { checkLevelFile } from '../formats/save';
import { OFFCUT } from '../game';
import { HeadlessWorld, type WorldOptions } from '../library/headless-world';
import { resolveGame } from '../mechanics/stock';
import { loadHavok, type Havok } from '../physics/havok';
import { Game, seedSchema } from '../sim/game';
import type { Terminal } from './arguments';
import { readSubject as readLevel } from './files';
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
  const offcut = resolveGame({ ...OFFCUT, mechanics: options.mechanics });
  const { rules } = offcut;
  const isPath = typeof level === 'string';
  const name = isPath ? level : 'level';
  const file = isPath ? await readLevel(level, offcut) : checkLevelFile(level, name, rules);
  const folders = options.folder === undefined ? foldersOf(name, file) : [options.folder];
  const { geometries } = await loadModels(file, rules, name, WARNINGS, folders);
  const havok = await (engine ??= loadHavok(readHavokBinary()));
  const game = new Game({ havok, level: file.level, rules, seed: options.seed, geometries });
  if (file.save) game.load(file.save);
  return new HeadlessWorld(game);
}
