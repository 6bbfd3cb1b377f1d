import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import { createStore, entries, set } from 'idb-keyval';
import { ProgressStore } from '../../src/app/storage/progress-store';
import { Vault } from '../../src/app/storage/vault';
import type { Place } from '../../src/formats/progress';
import { parseReplay, type Replay } from '../../src/formats/replay/replay';

/** Another browser, with nothing stored. Each test starts in one. */
export function freshBrowser(): void {
  Object.assign(globalThis, { indexedDB: new IDBFactory(), IDBKeyRange });
}

beforeEach(freshBrowser);
afterEach(() => jest.restoreAllMocks());

export function sample(path: string): string {
  return readFileSync(join(__dirname, '..', path), 'utf8');
}

/** Writes as idb-keyval does by default. */
export function plant(key: string, text: string): Promise<void> {
  return set(key, text, createStore('keyval-store', 'keyval'));
}

export async function stored(): Promise<Record<string, string>> {
  return Object.fromEntries(await entries<string, string>(createStore('keyval-store', 'keyval')));
}

export function openTab(): Promise<ProgressStore> {
  return new ProgressStore(new Vault()).load();
}

export function placeAt(checkpoint: number, at = 0): Place {
  return { checkpoint, name: `part-${checkpoint}`, flags: ['lit'], ticks: 600, restarts: 1, spoiled: [], at };
}

/** A run that ended on this tick. */
export function runOf(ticks: number): Replay {
  const replay = parseReplay(sample('sim/format-1.replay'), 'sample');
  return { ...replay, start: ticks - replay.ticks };
}

/** Until the mocks are restored, each write of this key fails: at once for want of room, or after it was made. */
export function failWrites(key: string, how: 'full' | 'interrupted'): void {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, value, to) {
    if (to === key && how === 'full') throw new DOMException('', 'QuotaExceededError');
    const request = put.call(this, value, to);
    if (to === key) request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
}
