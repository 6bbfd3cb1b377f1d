import * as v from 'valibot';
import type { Level } from '../document/level';
import { choiceSchema, textSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { levelIdOf } from '../formats/migrations';
import type { ReadFile } from '../formats/models/model';
import { findProblems, refuse } from '../formats/problems';
import { checkLevelFile } from '../formats/save';
import { QUALITIES, type Quality } from '../formats/settings';
import type { ResolvedGame } from '../rules/game-definition';
import type { Mechanic } from '../rules/mechanic';
import { DEFAULT_SEED, seedSchema } from '../sim/game';
import { fetchLevel } from './downloads';
import type { Options } from './options';

export interface MountOptions {
  /** Names the game's storage, which no game with another id shares. The default is the name of your level. */
  id?: string;
  /** A level's data, a save's, or a built-in id. Without one, the story starts. */
  level?: Level | string;
  mechanics?: readonly Mechanic[];
  /** The address that the paths of the level's models start from. Unless given, that is the page's own folder. */
  folder?: string;
  quality?: Quality;
  seed?: number;
  /** Skips the title screen and stops the clock, for a program that drives the game. */
  manual?: boolean;
}

/** The window of a frame that `mount` made. It holds the options from before the game's scripts run. */
export interface EmbeddedWindow {
  offcutOptions?: MountOptions;
}

const optionsSchema = recordSchema({
  id: v.optional(textSchema),
  level: v.optional(v.unknown()),
  mechanics: v.optional(v.unknown()),
  folder: v.optional(textSchema),
  quality: v.optional(choiceSchema(QUALITIES)),
  seed: v.optional(seedSchema),
  manual: v.optional(v.boolean('must be true or false')),
});

function filesAt(folder: string): ReadFile {
  const base = new URL(folder.replace(/[^/]$/, '$&/') || './', document.baseURI);
  return async (path) => {
    const address = new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, base);
    const response = await fetch(address).catch(() => undefined);
    // Many hosts answer a missing file with their front page.
    if (!response?.ok || response.headers.get('content-type')?.includes('text/html')) return undefined;
    return new Uint8Array(await response.arrayBuffer());
  };
}

export function isMounted(): boolean {
  return (globalThis as EmbeddedWindow).offcutOptions !== undefined;
}

/** What the program that mounted this game asks for, if one did, and the game with that program's mechanics. */
export function readMountOptions(
  resolveGame: (mechanics?: readonly Mechanic[]) => ResolvedGame,
): [Options, ResolvedGame] | undefined {
  const given = (window as EmbeddedWindow).offcutOptions;
  if (given === undefined) return undefined;
  refuse('mount', findProblems(optionsSchema, given, 'options'));
  const game = resolveGame(given.mechanics);
  const { id, level = game.levels[0].id, folder = '', quality, seed = DEFAULT_SEED, manual = false } = given;
  if (typeof level === 'string') return [{ quality, seed, manual, file: fetchLevel(level, game), gameId: id }, game];
  const read = checkLevelFile(level, 'level', game.rules);
  const file = Promise.resolve({ ...read, id: levelIdOf(read, game.levels), readFile: filesAt(folder) });
  const levelName = read.level.name;
  return [{ quality, seed, manual, file, gameId: id ?? levelName, levelName }, game];
}
