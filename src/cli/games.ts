import { dirname } from 'node:path';
import type { Level } from '../document/level';
import { InputError } from '../formats/errors';
import type { Decoder } from '../formats/models/model';
import { suggest } from '../formats/problems';
import type { LevelFile } from '../formats/save';
import { findLevel, type ListedLevel, type ResolvedGame } from '../rules/game-definition';
import { UsageError, type Terminal } from './arguments';
import { readSubject } from './files';
import type { OnPathTried } from './locate';
import { loadModels } from './models';
import { warnAbout } from './warn';

/** A game whose every level has passed its checks. */
export interface CheckedGame {
  game: ResolvedGame;
  /** Its module. */
  file: string;
  levels: readonly Level[];
  /** Every file that its models use, by its path from the module. */
  files: ReadonlyMap<string, Uint8Array>;
  /** What those need. */
  decoders: ReadonlySet<Decoder>;
}

export function isResolvedGame(subject: ResolvedGame | LevelFile): subject is ResolvedGame {
  return 'rules' in subject;
}

export async function readGame(file: string, stock: ResolvedGame): Promise<ResolvedGame> {
  const subject = await readSubject(file, stock);
  if (isResolvedGame(subject)) return subject;
  throw new InputError(
    `${file}: this is a level, not a game; list it in defineGame({ id, title, levels }) and export that`,
  );
}

/** The level of that id, or else the first. */
export function chooseLevel({ levels }: ResolvedGame, id: string | undefined, source: string): ListedLevel {
  const level = id === undefined ? levels[0] : findLevel({ levels }, id);
  if (level) return level;
  const ids = levels.map((each) => each.id);
  throw new InputError(`${source}: there is no level "${id ?? ''}"; ${suggest(id ?? '', ids)}`);
}

export function refuseLevelFlag(id: string | undefined): void {
  if (id !== undefined) throw new UsageError('--level chooses among the levels of a game, and this is not one');
}

/** Checks each level and reads its models. Throws one InputError for all the levels that have a mistake. */
export async function checkLevels(
  game: ResolvedGame,
  file: string,
  terminal: Terminal,
  note?: OnPathTried,
): Promise<CheckedGame> {
  const [levels, mistakes]: [Level[], string[]] = [[], []];
  const files = new Map<string, Uint8Array>();
  const decoders = new Set<Decoder>();
  for (const listed of game.levels) {
    const name = `${file}, level ${listed.id}`;
    try {
      const { default: level } = await listed.load();
      const models = await loadModels({ level }, game.rules, name, terminal, [dirname(file)], note);
      for (const [path, bytes] of models.files) files.set(path, bytes);
      for (const decoder of models.decoders) decoders.add(decoder);
      warnAbout(level, name, game.rules, terminal);
      levels.push(level);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(error.message);
    }
  }
  if (mistakes.length > 0) throw new InputError(mistakes.join('\n'));
  return { game, file, levels, files, decoders };
}
