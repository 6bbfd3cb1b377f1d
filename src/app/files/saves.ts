import { LEVEL_FORMAT, type Level } from '../../document/level';
import { checksumOf } from '../../formats/checksum';
import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import { LIVE } from '../../formats/live';
import { isNewer } from '../../formats/progress';
import { checkSaveFile, SAVE_FORMAT, writingLevelFile, type LevelFile, type Save } from '../../formats/save';
import { checkingValues } from '../../formats/snapshot';
import type { Task } from '../../math/task';
import { inSlices } from '../../render/slices';
import type { Rules } from '../../rules/mechanic';
import type { Session } from '../session/session';
import { EARLIER_SAVE_KEY, QUICK_SAVE_KEY } from '../storage/keys';
import { causeOf, type Storage } from '../storage/storage';
import { setAside, type Transaction } from '../storage/transaction';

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

/** A level has one quick save. It goes by its id if the game lists it, and otherwise by its name. */
export function slotOf(name: string, levelId = LIVE.levelId): string {
  return checksumOf(levelId === LIVE.levelId ? [name] : levelId);
}

/** The slot of a save's text, or '' if that cannot be read. */
export function slotIn(text: string | null): string {
  try {
    const { name, save } = JSON.parse(text ?? '') as Level & { save: Save };
    return slotOf(name, save.levelId);
  } catch {
    return '';
  }
}

function keysOf(slots: readonly string[]): string[] {
  return [QUICK_SAVE_KEY, ...slots.map((slot) => EARLIER_SAVE_KEY + slot)];
}

/** Each level's quick save, as the text of a save file. */
export class QuickSave {
  /** Saves that could not be stored still load, and go into a backup, until the page closes. By slot, oldest first. */
  readonly unstored = new Map<string, string>();
  /** The last save that was stored, which need not be read again. */
  private written: { slot: string; text: string } | undefined;
  private making = Promise.resolve('');

  constructor(
    private readonly storage: Storage,
    private readonly rules: Rules,
  ) {}

  async exists(): Promise<boolean> {
    return (await this.text([])) !== null;
  }

  /**
   * Returns a notice if an earlier one was unreadable and had to be copied aside. Throws an InputError if the new one
   * could not be stored, in which case the earlier one is still there.
   */
  async write(slot: string, made: Promise<string>): Promise<string | undefined> {
    // Saves are stored in the order in which they were asked for, and a load waits for them.
    const text = await (this.making = this.making.then(
      () => made,
      () => made,
    ));
    const { unstored } = this;
    unstored.delete(slot);
    unstored.set(slot, text);
    const aside = await this.storage
      .change(keysOf([slot]), (transaction) => this.replace(transaction, slot, text))
      .catch((error: unknown) => {
        const cause = error instanceof InputError ? error.message : causeOf(error);
        throw new InputError(`Cannot save: ${cause}. This save lasts until the page closes; download it to keep it.`);
      });
    this.written = { slot, text };
    if (unstored.get(slot) === text) unstored.delete(slot);
    return aside && `The earlier quick save could not be read, and was copied to "${aside}".`;
  }

  /** The save in the first of these slots that has one, or else the latest. */
  async read(...slots: string[]): Promise<LevelFile> {
    const text = await this.text(slots);
    if (text === null) throw new InputError('There is no quick save yet.');
    return checkSaveFile(parseJson(text, QUICK_SAVE), QUICK_SAVE, this.rules);
  }

  /** Gives the key to which an unreadable save was copied, if one was. */
  private replace(transaction: Transaction, slot: string, text: string): string | undefined {
    const { written } = this;
    let aside: string | undefined;
    for (const key of keysOf([slot])) {
      const old = transaction.getItem(key);
      if (old === null) continue;
      const isKnown = old === written?.text;
      const condition = isKnown ? 'sound' : conditionOf(old, this.rules);
      if (condition === 'newer')
        throw new InputError('the stored quick save is from a newer version, and is left as it is');
      if (condition === 'damaged') aside = setAside(transaction, key, old);
      const oldSlot = isKnown ? written.slot : slotIn(old);
      if (condition === 'sound' && oldSlot !== slot) transaction.setItem(EARLIER_SAVE_KEY + oldSlot, old);
      transaction.removeItem(key);
    }
    transaction.setItem(QUICK_SAVE_KEY, text);
    return aside;
  }

  private async text(slots: readonly string[]): Promise<string | null> {
    await Promise.allSettled([this.making]);
    const { storage, unstored } = this;
    const keys = keysOf(slots);
    const [latest = null, ...earlier] = await storage
      .read(keys, (transaction) => keys.map((key) => transaction.getItem(key)))
      .catch(() => []);
    const own = slots.map((slot, i) => unstored.get(slot) ?? earlier[i] ?? (slotIn(latest) === slot ? latest : null));
    return own.find(Boolean) ?? [...unstored.values()].at(-1) ?? latest;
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
