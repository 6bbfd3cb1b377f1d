import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import { createStore, entries, set } from 'idb-keyval';
import { findMigration } from '../../src/app/storage/migration';
import { ProgressStore } from '../../src/app/storage/progress-store';
import { Storage } from '../../src/app/storage/storage';
import type { ChapterRecord, Place } from '../../src/formats/progress-data';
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

export function openStorage(id = 'offcut', levelName?: string): Storage {
  return new Storage(id, () => findMigration(levelName));
}

export function plant(key: string, text: string): Promise<void> {
  return set(key, text, createStore('offcut:offcut', 'texts'));
}

export async function stored(): Promise<Record<string, string>> {
  return Object.fromEntries(await entries<string, string>(createStore('offcut:offcut', 'texts')));
}

export function openTab(): Promise<ProgressStore> {
  return new ProgressStore(openStorage()).load();
}

export function placeAt(checkpoint: number, at = 0): Place {
  return { checkpoint, name: `part-${checkpoint}`, flags: ['lit'], ticks: 600, restarts: 1, spoiled: [], at };
}

/** A run that ended on this tick. */
export function runOf(ticks: number): Replay {
  const replay = parseReplay(sample('sim/format-1.replay'), 'sample');
  return { ...replay, start: ticks - replay.ticks };
}

/** The checksum of the Works in the samples. */
export const LAYOUT = 'ee410ccd';

/** What `finish` takes for a run that ended on this tick. */
export function resultOf(chapter: string, ticks: number): { record: ChapterRecord; run: Replay } {
  return { record: { chapter, checksum: LAYOUT, ticks, medal: 'bronze' }, run: runOf(ticks) };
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

export function blockStorage(): void {
  jest.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
}
