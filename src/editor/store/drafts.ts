import { strFromU8, strToU8 } from 'fflate';
import { copyOf, standingOf, type Journal, type Write } from '../../app/storage/journal';
import { DRAFT_FILES_KEY, DRAFT_KEY } from '../../app/storage/keys';
import type { Storage } from '../../app/storage/storage';
import type { Transaction } from '../../app/storage/transaction';
import type { Level } from '../../document/level';
import { checkDraftFiles, checkStoredDraft, DRAFT_FORMAT, type Draft } from '../../formats/draft';
import { parseJson } from '../../formats/json';
import type { ModelFiles } from './home';

export interface Listed extends Draft {
  id: string;
}

const MY_LEVELS = 'My levels';

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

function parse(text: string | null): Draft | undefined {
  try {
    return checkStoredDraft(JSON.parse(text ?? ''), MY_LEVELS);
  } catch {
    return undefined;
  }
}

const texts = new WeakMap<ModelFiles, string>();

/** Model files as they are stored. Undefined if there are none. */
export function textOfModels(files: ModelFiles | undefined): string | undefined {
  if (!files?.size) return undefined;
  const encode = (): [string, string][] => [...files].map(([path, bytes]) => [path, btoa(strFromU8(bytes, true))]);
  if (!texts.has(files)) texts.set(files, JSON.stringify(Object.fromEntries(encode())));
  return texts.get(files);
}

/** False, with nothing written, if somebody else has written since the write's `base`. */
function put(transaction: Transaction, write: Write, files: ModelFiles | undefined): boolean {
  const text = transaction.getItem(DRAFT_KEY + write.id);
  const standing = standingOf(write, text === null ? undefined : (parse(text)?.revision ?? ''));
  if (standing === 'conflict') return false;
  if (standing === 'next') transaction.setItem(DRAFT_KEY + write.id, JSON.stringify(write.draft));
  // A draft that was erased while it was open has lost its files too.
  const models = write.models ?? (text === null ? textOfModels(files) : undefined);
  if (models !== undefined) transaction.setItem(DRAFT_FILES_KEY + write.id, models);
  return true;
}

/** My levels, and the reusable groups. No write replaces one that it has not seen. */
export class Drafts {
  /** The id of each draft that another tab writes is posted here. */
  readonly channel: BroadcastChannel;
  readonly journal: Journal;

  constructor(
    private readonly storage: Storage,
    gameId: string,
  ) {
    this.channel = new BroadcastChannel(`offcut:${gameId}:drafts`);
    this.journal = storage.journal;
  }

  /** The latest first. */
  async list(): Promise<Listed[]> {
    await this.recover();
    const stored = await this.storage
      .read([DRAFT_KEY], (transaction, keys) =>
        keys.map((key) => [key.slice(DRAFT_KEY.length), parse(transaction.getItem(key))] as const),
      )
      .catch(() => []);
    const all = new Map([...stored, ...this.journal.writes().map(({ id, draft }) => [id, draft] as const)]);
    return [...all].flatMap(([id, draft]) => (draft ? { ...draft, id } : [])).sort((a, b) => b.at - a.at);
  }

  /** `base` is the revision that is stored, which an unstored one may be ahead of. */
  async read(id: string): Promise<{ draft: Draft; base: string | undefined; files: ModelFiles } | undefined> {
    await this.recover();
    const keys = [DRAFT_KEY + id, DRAFT_FILES_KEY + id];
    const unstored = this.unstored(id).at(-1);
    const reading = this.storage.read(keys, (transaction) => keys.map((key) => transaction.getItem(key)));
    const [text, models] = await (unstored ? reading.catch(() => [null, null]) : reading);
    const draft =
      unstored?.draft ?? (text === null ? undefined : checkStoredDraft(parseJson(text, MY_LEVELS), MY_LEVELS));
    const files = Object.entries(checkDraftFiles(parseJson(unstored?.models ?? models ?? '{}', MY_LEVELS), MY_LEVELS));
    const base = unstored ? unstored.base : draft?.revision;
    return draft && { draft, base, files: new Map(files.map(([path, base64]) => [path, strToU8(atob(base64), true)])) };
  }

  /** Resolves to its id, which is a new one if somebody else has written the old. A write that fails is in the journal. */
  async write(write: Write, files?: ModelFiles): Promise<string> {
    try {
      const id = await this.store(write, files);
      this.journal.forget(write);
      this.channel.postMessage(id);
      return id;
    } catch (error) {
      this.journal.note(write);
      throw error;
    }
  }

  add(kind: Draft['kind'], level: Level, files?: ModelFiles): Promise<string> {
    const draft: Draft = { format: DRAFT_FORMAT, kind, revision: `${newId()}:1`, at: Date.now(), level };
    return this.write({ id: newId(), draft, models: textOfModels(files) });
  }

  /** A deleted draft stays until it is erased. Rejects if storage is full, when erasing still works. */
  async markDeleted(id: string, isDeleted: boolean): Promise<void> {
    for (const write of this.unstored(id)) await this.write(write);
    await this.storage.change([DRAFT_KEY + id], (transaction) => {
      const draft = parse(transaction.getItem(DRAFT_KEY + id));
      if (draft) transaction.setItem(DRAFT_KEY + id, JSON.stringify({ ...draft, isDeleted: isDeleted || undefined }));
    });
  }

  async erase({ id, isDeleted }: Listed): Promise<void> {
    if (!isDeleted) for (const write of this.unstored(id)) this.journal.forget(write);
    await this.storage.change([DRAFT_KEY + id], (transaction) => {
      // Another tab may have brought it back.
      if (isDeleted && !parse(transaction.getItem(DRAFT_KEY + id))?.isDeleted) return;
      for (const key of [DRAFT_KEY + id, DRAFT_FILES_KEY + id]) transaction.removeItem(key);
    });
  }

  private async store(write: Write, files: ModelFiles | undefined): Promise<string> {
    const [{ storage }, filesKey] = [this, DRAFT_FILES_KEY + write.id];
    if (await storage.change([DRAFT_KEY + write.id], (transaction) => put(transaction, write, files))) return write.id;
    const readModels = (): Promise<string | null> =>
      storage.read([filesKey], (transaction) => transaction.getItem(filesKey));
    const models = write.models ?? textOfModels(files) ?? (await readModels()) ?? undefined;
    return this.store({ ...copyOf(write), models }, files);
  }

  private unstored(id: string): Write[] {
    return this.journal.writes().filter((write) => write.id === id);
  }

  /** Stores what a page that closed, or found storage full, could not. */
  private async recover(): Promise<void> {
    for (const write of this.journal.writes()) await this.write(write).catch(() => undefined);
  }
}
