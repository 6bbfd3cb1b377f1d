import { createStore, type UseStore } from 'idb-keyval';
import { InputError } from '../../formats/errors';
import { Journal } from './journal';
import { fetchAll, type Transaction } from './transaction';

type Work<Result> = (transaction: Transaction, keys: readonly string[]) => Result;

/** Brings in data from elsewhere. It sees every key, and must change nothing when it is run again. */
export type Migration = (transaction: Transaction) => void;

/** Storage gets this many waits of this many milliseconds. A page that is busy loading spends only one of them. */
const WAITS = 50;
const WAIT = 100;

/** Completes "Cannot save: …". */
export function causeOf(error: unknown): string {
  const { name } = (error ?? {}) as Partial<Error>;
  if (name === 'QuotaExceededError') return 'storage is full';
  if (name === 'AbortError') return 'the write was interrupted';
  return name === 'TimeoutError' ? 'storage does not answer' : 'this browser blocks storage';
}

/** What to tell the player when progress or settings could not be stored. */
export function noticeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return `Cannot save: ${causeOf(error)}. New progress and settings last until the page closes.`;
}

/** All that one game keeps, as texts in an IndexedDB database of its own. */
export class Storage {
  readonly journal: Journal;
  private store: UseStore | undefined;
  private opened: Promise<void> | undefined;
  /** Until it has been written, every transaction starts with it, so a full disk hides none of the earlier data. */
  private migration: Migration | undefined;
  private askedToPersist = false;

  constructor(
    private readonly gameId: string,
    private readonly findMigration: () => Promise<Migration | undefined> = () => Promise.resolve(undefined),
    private readonly wait = WAIT,
  ) {
    this.journal = new Journal(gameId);
  }

  /** Hands `work` the texts whose keys start with one of `prefixes`. */
  read<Result>(prefixes: readonly string[], work: Work<Result>): Promise<Result> {
    return this.withTimeout(this.open().then(() => this.run('readonly', prefixes, work)));
  }

  /** Reads and writes in one transaction, so no other tab comes between. If anything fails, nothing is written. */
  change<Result>(prefixes: readonly string[], work: Work<Result>): Promise<Result> {
    this.askToPersist();
    return this.withTimeout(this.open().then(() => this.run('readwrite', prefixes, work)));
  }

  private open(): Promise<void> {
    return (this.opened ??= this.findMigration().then(async (migration) => {
      this.migration = migration;
      if (migration) await this.run('readwrite', [], () => undefined).catch(() => undefined);
    }));
  }

  /** Not before there is something to keep, since Firefox puts the question to the player. */
  private askToPersist(): void {
    if (this.askedToPersist) return;
    this.askedToPersist = true;
    // Only a secure context has a storage manager.
    const manager = (globalThis.navigator as Partial<Navigator> | undefined)?.storage;
    manager?.persist().catch(() => undefined);
  }

  private async run<Result>(
    mode: IDBTransactionMode,
    prefixes: readonly string[],
    work: Work<Result>,
  ): Promise<Result> {
    const { migration } = this;
    this.store ??= createStore(`offcut:${this.gameId}`, 'texts');
    return this.store(mode, async (store) => {
      const ended = new Promise<DOMException | undefined>((resolve) => {
        store.transaction.oncomplete = (): void => resolve(undefined);
        store.transaction.onabort = (): void => resolve(store.transaction.error ?? new DOMException('', 'AbortError'));
      });
      const texts = await fetchAll(store, migration ? [''] : prefixes);
      const transaction: Transaction = {
        getItem: (key) => texts.get(key) ?? null,
        setItem(key, text) {
          if (mode === 'readwrite' && texts.get(key) !== text) store.put(text, key);
          texts.set(key, text);
        },
        removeItem(key) {
          if (mode === 'readwrite') store.delete(key);
          texts.delete(key);
        },
      };
      let result: Result;
      try {
        migration?.(transaction);
        const asked = [...texts.keys()].filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
        result = work(transaction, asked);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      const failure = await ended;
      if (failure) throw failure;
      if (mode === 'readwrite') this.migration = undefined;
      return result;
    });
  }

  private withTimeout<Result>(promise: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let left = WAITS;
      const timer = setInterval(() => {
        if (--left > 0) return;
        clearInterval(timer);
        reject(new DOMException('Storage does not answer.', 'TimeoutError'));
      }, this.wait);
      void promise.then(resolve, reject).finally(() => clearInterval(timer));
    });
  }
}
