import { LEVEL_FORMAT } from '../../document/level';
import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import { isNewer } from '../../formats/progress';
import { checkSaveFile, SAVE_FORMAT, writingLevelFile, type LevelFile } from '../../formats/save';
import { checkingValues } from '../../formats/snapshot';
import type { Task } from '../../math/task';
import { inSlices } from '../../render/slices';
import type { Rules } from '../../rules/mechanic';
import type { Session } from '../session/session';
import { QUICK_SAVE_KEY } from '../storage/keys';
import { causeOf, type Storage } from '../storage/storage';
import { setAside } from '../storage/transaction';

const QUICK_SAVE = 'The quick save';

/**
 * The text of a save of a session as it stands. A large one takes many frames, in which the game goes on. Throws an
 * InputError if it would not load.
 */
export function saveText({ game, levelId }: Pick<Session, 'game' | 'levelId'>): Promise<string> {
  const saving = game.saving();
  function* write(): Task<string> {
    const save = yield* saving;
    yield* checkingValues(save, 'Not saved, as it would not load', game.rules.components);
    return yield* writingLevelFile({ level: game.level, save: { ...save, levelId } });
  }
  return inSlices(
    write(),
    () => undefined,
    () => true,
  );
}

export function conditionOf(text: string, rules: Rules): 'sound' | 'damaged' | 'newer' {
  let input: unknown;
  try {
    input = parseJson(text, QUICK_SAVE);
    checkSaveFile(input, QUICK_SAVE, rules);
    return 'sound';
  } catch {
    const save = (input as Partial<LevelFile> | null | undefined)?.save;
    return isNewer(input, LEVEL_FORMAT) || isNewer(save, SAVE_FORMAT) ? 'newer' : 'damaged';
  }
}

/** The one quick save, as the text of a save file. */
export class QuickSave {
  /** A save that could not be stored still loads, and goes into a backup, until the page closes. */
  unstored: string | undefined;
  /** The last text that was stored, which need not be checked again. */
  private written: string | undefined;
  private making = Promise.resolve('');

  constructor(
    private readonly storage: Storage,
    private readonly rules: Rules,
  ) {}

  async exists(): Promise<boolean> {
    return (await this.text()) !== null;
  }

  /**
   * Returns a notice if the earlier one was unreadable and had to be copied aside. Throws an InputError if the new one
   * could not be stored, in which case the earlier one is still there.
   */
  async write(made: Promise<string>): Promise<string | undefined> {
    // Saves are stored in the order in which they were asked for, and a load waits for them.
    const text = await (this.making = this.making.then(
      () => made,
      () => made,
    ));
    this.unstored = text;
    const aside = await this.replace(text).catch((error: unknown) => {
      const cause = error instanceof InputError ? error.message : causeOf(error);
      throw new InputError(`Cannot save: ${cause}. This save lasts until the page closes; download it to keep it.`);
    });
    this.written = text;
    if (this.unstored === text) this.unstored = undefined;
    return aside && `The earlier quick save could not be read, and was copied to "${aside}".`;
  }

  async read(): Promise<LevelFile> {
    const text = await this.text();
    if (text === null) throw new InputError('There is no quick save yet.');
    return checkSaveFile(parseJson(text, QUICK_SAVE), QUICK_SAVE, this.rules);
  }

  private replace(text: string): Promise<string | undefined> {
    return this.storage.change([QUICK_SAVE_KEY], (transaction) => {
      const old = transaction.getItem(QUICK_SAVE_KEY);
      const condition = old === null || old === this.written ? 'sound' : conditionOf(old, this.rules);
      if (condition === 'newer')
        throw new InputError('the stored quick save is from a newer version, and is left as it is');
      const aside = condition === 'damaged' ? setAside(transaction, QUICK_SAVE_KEY, old ?? '') : undefined;
      transaction.setItem(QUICK_SAVE_KEY, text);
      return aside;
    });
  }

  private async text(): Promise<string | null> {
    await Promise.allSettled([this.making]);
    return (
      this.unstored ??
      this.storage.read([QUICK_SAVE_KEY], (transaction) => transaction.getItem(QUICK_SAVE_KEY)).catch(() => null)
    );
  }
}

export async function downloadSave(gameId: string, session: Session): Promise<void> {
  const { level, world } = session.game;
  downloadJson([gameId, level.name, String(world.tick)], await saveText(session));
}

/** The file's name is made of these parts, of which the first is the game's id. */
export function downloadFile(nameParts: readonly string[], extension: string, contents: Blob): void {
  // eslint-disable-next-line no-restricted-globals -- The link is never put in a page.
  const link = document.createElement('a');
  const plain = (part: string): string =>
    part
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60);
  link.download = `${nameParts.map(plain).join('-')}.${extension}`;
  link.href = URL.createObjectURL(contents);
  link.click();
  // The download starts a little after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(nameParts: readonly string[], text: string): void {
  downloadFile(nameParts, 'json', new Blob([text], { type: 'application/json' }));
}
