import { InputError } from '../formats/errors';
import { parseJson } from '../formats/json';
import { isNewer } from '../formats/progress';
import { checkSaveFile, SAVE_FORMAT, writeLevelFile, type LevelFile } from '../formats/save';
import { LEVEL_FORMAT } from '../levels/level';
import { formatCount } from '../ui/text';
import type { ComponentSet } from '../world/prefab';
import { causeOf, setAside, type Vault } from './storage/vault';

export const QUICK_SAVE_KEY = 'offcut:quick-save';
const QUICK_SAVE = 'The quick save';

/** Saving holds up the page for a time that grows with the world: beyond this, for many seconds. */
const MOST_SAVED = 20_000;

/** Why a world of this many entities is not saved, if it is not. */
export function refusalToSave(entities: number): string | undefined {
  if (entities <= MOST_SAVED) return undefined;
  return `Cannot save: this game has ${formatCount(entities)} things in it, and the page saves at most ${formatCount(MOST_SAVED)}.`;
}

/** Where the quick save is kept. A write either happens whole or not at all. */
export interface Shelf {
  get(key: string): Promise<unknown>;
  set(key: string, text: string): Promise<void>;
}

export function conditionOf(text: string, components?: ComponentSet): 'sound' | 'damaged' | 'newer' {
  let input: unknown;
  try {
    input = parseJson(text, QUICK_SAVE);
    checkSaveFile(input, QUICK_SAVE, components);
    return 'sound';
  } catch {
    const save = (input as Partial<LevelFile> | null | undefined)?.save;
    return isNewer(input, LEVEL_FORMAT) || isNewer(save, SAVE_FORMAT) ? 'newer' : 'damaged';
  }
}

/** A shelf that never loses a save which it cannot read. */
export function shelfIn(
  vault: Vault,
  components: () => ComponentSet | undefined,
  tell: (notice: string) => void,
): Shelf {
  let written: string | undefined;
  return {
    get: (key) => vault.read([key], (drawer) => drawer.getItem(key) ?? undefined),
    async set(key, text) {
      const aside = await vault.change([key], (drawer) => {
        const old = drawer.getItem(key);
        const condition = old === null || old === written ? 'sound' : conditionOf(old, components());
        if (condition === 'newer')
          throw new InputError('the stored quick save is from a newer version, and is left as it is');
        const copy = condition === 'damaged' ? setAside(drawer, key, old ?? '') : '';
        drawer.setItem(key, text);
        return copy;
      });
      written = text;
      if (aside) tell(`The earlier quick save could not be read, and was copied to "${aside}".`);
    },
  };
}

/** The one quick save, as the text of a save file in IndexedDB. */
export class QuickSave {
  /** A save that could not be stored still loads until the page closes. */
  private unstored: string | undefined;

  constructor(private readonly shelf: Shelf) {}

  async exists(): Promise<boolean> {
    return (await this.text().catch(() => undefined)) !== undefined;
  }

  /** Throws an InputError if it could not be stored, in which case the earlier one is still there. */
  async write(file: LevelFile): Promise<void> {
    const text = writeLevelFile(file);
    this.unstored = text;
    try {
      await this.shelf.set(QUICK_SAVE_KEY, text);
    } catch (error) {
      const cause = error instanceof InputError ? error.message : causeOf(error);
      throw new InputError(`Cannot save: ${cause}. This save lasts until the page closes; download it to keep it.`);
    }
    if (this.unstored === text) this.unstored = undefined;
  }

  async read(components?: ComponentSet): Promise<LevelFile> {
    const text = await this.text().catch(() => undefined);
    if (text === undefined) throw new InputError('There is no quick save yet.');
    if (typeof text !== 'string') throw new InputError(`${QUICK_SAVE} is damaged: it is not text.`);
    return checkSaveFile(parseJson(text, QUICK_SAVE), QUICK_SAVE, components);
  }

  private async text(): Promise<unknown> {
    return this.unstored ?? this.shelf.get(QUICK_SAVE_KEY);
  }
}

export function downloadSave(file: LevelFile): void {
  downloadJson(file.level.name, String(file.save?.tick ?? 0), writeLevelFile(file));
}

export function downloadJson(levelName: string, suffix: string, text: string): void {
  const link = document.createElement('a');
  const title = levelName
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60);
  link.download = `offcut-${title}-${suffix}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
  // The download starts a little after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
