import { InputError } from '../formats/errors';
import { QUALITIES, type Quality } from '../formats/settings';
import { DEFAULT_SEED, LARGEST_SEED } from '../sim/game';
import type { OpenedLevel } from './downloads';

/** What the page's address asks for, or the program that mounted the game. */
export interface Options {
  /** Without one, the game opens on its title screen. */
  level?: string;
  /** Opens the editor, on the level that this names, if any. */
  edit?: string;
  quality?: Quality;
  seed: number;
  /** The clock is stopped, for a program that drives `window.offcut`. */
  manual: boolean;
  /** A mounted game has no address to share, and no site around it. */
  isMounted?: boolean;
  /** A mounted game is handed its level. */
  file?: Promise<OpenedLevel>;
  /** In place of the game's own, to name its storage. */
  gameId?: string;
  /** The name of a mounted game's own level. */
  levelName?: string;
}

export function readOptions(search: string): Options {
  const parameters = new URLSearchParams(search);
  const [level, edit, asked, seed] = ['level', 'edit', 'quality', 'seed'].map(
    (name) => parameters.get(name) ?? undefined,
  );
  const quality = QUALITIES.find((each) => each === asked);
  if (asked !== undefined && !quality) {
    throw new InputError(`The address asks for quality "${asked}". Use one of ${QUALITIES.join(', ')}.`);
  }
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED)) {
    throw new InputError(`The address asks for seed "${seed}". Use a whole number from 0 to ${LARGEST_SEED}.`);
  }
  return { level, edit, quality, seed: Number(seed ?? DEFAULT_SEED), manual: parameters.has('manual') };
}
