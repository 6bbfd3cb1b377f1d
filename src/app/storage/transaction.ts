import { promisifyRequest } from 'idb-keyval';

/** The stored texts that a transaction asked for. */
export interface Transaction {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** The texts whose keys start with one of `prefixes`. */
export async function fetchAll(store: IDBObjectStore, prefixes: readonly string[]): Promise<Map<string, string>> {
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

/** Copies damaged data to a key of its own, so that saving can go on without destroying it. */
export function setAside(transaction: Transaction, key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const aside = `${key}:unreadable-${copy}`;
    if ((transaction.getItem(aside) ?? text) !== text) continue;
    transaction.setItem(aside, text);
    return aside;
  }
}
