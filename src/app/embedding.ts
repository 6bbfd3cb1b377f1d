import * as v from 'valibot';
import type { Level } from '../document/level';
import { choiceSchema, textSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { InputError } from '../formats/errors';
import { isGame } from '../formats/game';
import { levelIdOf } from '../formats/migrations';
import type { ReadFile } from '../formats/models/model';
import { findProblems, refuse } from '../formats/problems';
import { checkLevelFile } from '../formats/save';
import { QUALITIES, type Quality } from '../formats/settings';
import type { GameDefinition, ResolvedGame } from '../rules/game-definition';
import type { Mechanic } from '../rules/mechanic';
import { DEFAULT_SEED, seedSchema } from '../sim/game';
import { fetchLevel } from './downloads';
import type { Options } from './options';

export interface MountOptions {
  /** What `defineGame` returns. The default is Offcut. */
  game?: GameDefinition;
  /** Names the storage, which no game with another id shares. The default is your game's id, or your level's name. */
  id?: string;
  /** A level's data, a save's, or the id of one of the game's levels. */
  level?: Level | string;
  /** Added to the game's. */
  mechanics?: readonly Mechanic[];
  /** The address that the paths of the level's models start from. Unless given, that is the page's own folder. */
  folder?: string;
  quality?: Quality;
  seed?: number;
  /** Skips the title screen and stops the clock, for a program that drives the game. */
  manual?: boolean;
}

const optionsSchema = recordSchema({
  game: v.optional(v.unknown()),
  id: v.optional(textSchema),
  level: v.optional(v.unknown()),
  mechanics: v.optional(v.unknown()),
  folder: v.optional(textSchema),
  quality: v.optional(choiceSchema(QUALITIES)),
  seed: v.optional(seedSchema),
  manual: v.optional(v.boolean('must be true or false')),
});

/** Reads models from `folder`, an address that may be relative to `page`. */
export function filesAt(folder: string, page: string): ReadFile {
  const base = new URL(folder.replace(/[^/]$/, '$&/') || './', page);
  return async (path) => {
    const address = new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, base);
    const response = await fetch(address).catch(() => undefined);
    // Many hosts answer a missing file with their front page.
    if (!response?.ok || response.headers.get('content-type')?.includes('text/html')) return undefined;
    return new Uint8Array(await response.arrayBuffer());
  };
}

export function checkMountOptions(given: MountOptions): MountOptions {
  if (isGame(given)) throw new InputError('mount: give a game as an option, as in mount(element, { game })');
  refuse('mount', findProblems(optionsSchema, given, 'options'));
  return given;
}

/** Starts to open what a program has asked `mount` for. */
export function openMounted(given: MountOptions, game: ResolvedGame, readFile: ReadFile): Options {
  const { id, quality, seed = DEFAULT_SEED, manual = false } = given;
  const options = { isMounted: true, quality, seed, manual, gameId: id };
  const level = given.level === undefined && !given.game ? game.levels[0].id : given.level;
  if (level === undefined) return options;
  if (typeof level === 'string') return { ...options, file: fetchLevel(level, game) };
  const read = checkLevelFile(level, 'level', game.rules);
  const file = Promise.resolve({ ...read, id: levelIdOf(read, game.levels), readFile });
  const levelName = read.level.name;
  return { ...options, file, gameId: id ?? given.game?.id ?? levelName, levelName };
}
