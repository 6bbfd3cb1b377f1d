// The first release kept every game's data in idb-keyval's default database, or its settings in `localStorage`.
// All of it is copied and none deleted: another game on the origin may still run on that release.
import { promisifyRequest } from 'idb-keyval';
import { recordKeyOfFormat1 } from '../../formats/migrations';
import { mergeProgress } from '../../formats/progress';
import type { StoryProgress } from '../../formats/progress-data';
import { readStoredSettings } from '../../formats/settings';
import { KEY_PREFIX, PROGRESS_KEY, QUICK_SAVE_KEY, RUN_KEY, SETTINGS_KEY } from './keys';
import { improvedRecords, readProgress } from './progress-store';
import type { Migration } from './storage';
import { mergeSettings } from './stored-settings';
import { fetchAll, setAside, type Transaction } from './transaction';

/** Holds the shared progress as it was when it was last taken in. */
const MIGRATED_KEY = 'migrated';

type Texts = ReadonlyMap<string, string>;

/** Merely naming `localStorage` throws where it is blocked. */
export function localSettings(): string | null {
  try {
    return localStorage.getItem(SETTINGS_KEY);
  } catch {
    return null;
  }
}

async function fetchShared(): Promise<Texts> {
  const request = indexedDB.open('keyval-store');
  // A database made here would lack its store, and break the next program that uses idb-keyval.
  request.onupgradeneeded = (): void => request.transaction?.abort();
  const database = await promisifyRequest(request);
  try {
    return await fetchAll(database.transaction('keyval').objectStore('keyval'), [KEY_PREFIX]);
  } finally {
    database.close();
  }
}

function renamed([key, text]: [string, string]): [string, string] {
  const record = key.slice(RUN_KEY.length);
  return [key.startsWith(RUN_KEY) && !record.includes(':') ? RUN_KEY + recordKeyOfFormat1(record) : key, text];
}

function isSaveOf(levelName: string, text: string): boolean {
  try {
    return (JSON.parse(text) as { name?: unknown }).name === levelName;
  } catch {
    return false;
  }
}

function takeLocalSettings(transaction: Transaction, text: string): void {
  const own = transaction.getItem(SETTINGS_KEY);
  if (own === null) {
    transaction.setItem(SETTINGS_KEY, text);
    return;
  }
  const { values, problems, newer } = readStoredSettings(text);
  if (newer || readStoredSettings(own).newer) return;
  if (problems.length > 0) setAside(transaction, SETTINGS_KEY, text);
  mergeSettings(transaction, values, () => undefined);
}

/** For a tab of that release which was played on after the first copy. */
function takeLaterProgress(transaction: Transaction, texts: Texts): void {
  const [own, shared] = [transaction.getItem(PROGRESS_KEY), texts.get(PROGRESS_KEY) ?? null].map(tryProgress);
  if (!own || !shared) return;
  const merged = mergeProgress(own, shared);
  for (const key of improvedRecords(own, merged).map((record) => RUN_KEY + record)) {
    const run = texts.get(key);
    if (run !== undefined) transaction.setItem(key, run);
  }
  transaction.setItem(PROGRESS_KEY, JSON.stringify(merged));
}

function tryProgress(text: string | null): StoryProgress | undefined {
  try {
    return readProgress(text);
  } catch {
    return undefined;
  }
}

/** With `levelName`, for a game of that one level: it takes only the settings, and the quick save if that is its own. */
export async function findMigration(levelName?: string): Promise<Migration | undefined> {
  const isOwn = ([key, text]: [string, string]): boolean =>
    levelName === undefined || key === SETTINGS_KEY || (key === QUICK_SAVE_KEY && isSaveOf(levelName, text));
  const texts: Texts = new Map([...(await fetchShared().catch(() => []))].filter(isOwn).map(renamed));
  const local = localSettings();
  if (texts.size === 0 && local === null) return undefined;
  const progress = texts.get(PROGRESS_KEY) ?? '';
  return (transaction) => {
    const taken = transaction.getItem(MIGRATED_KEY);
    if (taken === progress) return;
    for (const [key, text] of texts) if (transaction.getItem(key) === null) transaction.setItem(key, text);
    if (taken === null && local !== null) takeLocalSettings(transaction, local);
    takeLaterProgress(transaction, texts);
    transaction.setItem(MIGRATED_KEY, progress);
  };
}
