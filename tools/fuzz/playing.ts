import type { Intent } from '../../src/components/core/intent';
import { checkMeshContacts } from '../../src/formats/contacts';
import { readModels } from '../../src/formats/models/level-models';
import type { LevelFile } from '../../src/formats/save';
import { finish } from '../../src/math/task';
import type { Havok } from '../../src/physics/havok';
import type { Game, GameParts } from '../../src/sim/game';
import { Geometries } from '../../src/sim/geometries';
import type { Pilot } from '../../src/sim/pilot';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { inMemory, type Files } from '../../tests/support/models';
import { newGame, STOCK_RULES } from '../../tests/support/stock';
import { INPUT_SCRIPT, OBJ_FILES } from './samples';

export type Draw = (file: LevelFile, parts: Omit<GameParts, 'level' | 'rules'>) => Promise<void>;

/** What a file is opened with. With no `draw`, nothing is drawn. */
export interface Engines {
  havok: Havok;
  draw?: Draw;
}

const MOST_TICKS = 12;

export function checkFinite(value: unknown, place: string): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${place} is not finite`);
  if (typeof value === 'object' && value !== null)
    for (const [key, part] of Object.entries(value)) checkFinite(part, `${place}.${key}`);
}

export function playBriefly(game: Game, pilot: Pilot, step = (intent: Intent): void => game.step(intent)): void {
  for (let done = 0, intent; done < MOST_TICKS && (intent = pilot.next(game)); done++) step(intent);
  for (const id of game.world.entities.all()) checkFinite(game.world.entities.read(id), 'entity');
}

export function keepBusy(game: Game): void {
  playBriefly(game, new ScriptPilot(INPUT_SCRIPT));
}

export async function shapesOf(file: LevelFile, files: Files = {}): Promise<Geometries> {
  const models = await readModels(file, STOCK_RULES, 'level', inMemory({ ...OBJ_FILES, ...files }));
  const geometries = new Geometries(STOCK_RULES, models);
  finish(geometries.prepare(file.level));
  checkMeshContacts(file, 'level', STOCK_RULES, geometries);
  return geometries;
}

/** Builds the game of a level or a save, and frees it after `use`. Then it draws another. */
export async function withGame<Result>(
  file: LevelFile,
  { havok, draw }: Engines,
  use: (game: Game) => Result,
  { files, seed }: { files?: Files; seed?: number } = {},
): Promise<Result> {
  const geometries = await shapesOf(file, files);
  const game = newGame(havok, file.level, seed, geometries);
  let result: Result;
  try {
    if (file.save) game.load(file.save);
    result = use(game);
  } finally {
    game.dispose();
  }
  await draw?.(file, { havok, geometries, seed });
  return result;
}
