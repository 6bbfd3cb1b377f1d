import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { InputError } from '../../formats/errors';

/** The stored texts that a transaction asked for. */
export interface Drawer {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

type Work<Result> = (drawer: Drawer, keys: readonly string[]) => Result;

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

/** Copies damaged data to a key of its own, so that saving can go on without destroying it. */
export function setAside(drawer: Drawer, key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const aside = `${key}:unreadable-${copy}`;
    if ((drawer.getItem(aside) ?? text) !== text) continue;
    drawer.setItem(aside, text);
    return aside;
  }
}

async function fetchAll(store: IDBObjectStore, prefixes: readonly string[]): Promise<Map<string, string>> {
  const lists = prefixes.map(async (prefix) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest<unknown[]>(store.getAll(range)),
    ]);
    const texts = values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value ?? null)));
    return texts.map((text, i) => [keys[i] as string, text] as const);
  });
  return new Map((await Promise.all(lists)).flat());
}

/** All that the game keeps, as texts in IndexedDB. It is idb-keyval's default store, where the quick save always was. */
export class Vault {
  private store: UseStore | undefined;

  constructor(private readonly wait = WAIT) {}

  /** Hands `work` the texts whose keys start with one of `prefixes`. */
  read<Result>(prefixes: readonly string[], work: Work<Result>): Promise<Result> {
    return this.patiently(this.run('readonly', prefixes, work));
  }

  /** Reads and writes in one transaction, so no other tab comes between. If anything fails, nothing is written. */
  change<Result>(prefixes: readonly string[], work: Work<Result>): Promise<Result> {
    return this.patiently(this.run('readwrite', prefixes, work));
  }

  private async run<Result>(
    mode: IDBTransactionMode,
    prefixes: readonly string[],
    work: Work<Result>,
  ): Promise<Result> {
    this.store ??= createStore('keyval-store', 'keyval');
    return this.store(mode, async (store) => {
      const { transaction } = store;
      const ended = new Promise<DOMException | undefined>((resolve) => {
        transaction.oncomplete = (): void => resolve(undefined);
        transaction.onabort = (): void => resolve(transaction.error ?? new DOMException('', 'AbortError'));
      });
      const texts = await fetchAll(store, prefixes);
      const drawer: Drawer = {
        getItem: (key) => texts.get(key) ?? null,
        setItem(key, text) {
          if (texts.get(key) !== text) store.put(text, key);
          texts.set(key, text);
        },
      };
      let result: Result;
      try {
        result = work(drawer, [...texts.keys()]);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      const failure = await ended;
      if (failure) throw failure;
      return result;
    });
  }

  private patiently<Result>(promise: Promise<Result>): Promise<Result> {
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
