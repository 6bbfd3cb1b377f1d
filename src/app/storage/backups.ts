import { BACKUP_FORMAT, checkBackup, type Backup } from '../../formats/backup';
import type { Draft } from '../../formats/draft';
import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import { checkProgress, mergeProgress } from '../../formats/progress';
import { writeReplay } from '../../formats/replay/replay';
import { checkSaveFile, writeLevelFile, type LevelFile } from '../../formats/save';
import { writeStoredSettings, type Settings } from '../../formats/settings';
import type { ResolvedGame } from '../../rules/game-definition';
import type { Rules } from '../../rules/mechanic';
import { conditionOf, slotIn } from '../files/saves';
import { copyOf, standingOf, type Write } from './journal';
import {
  DRAFT_FILES_KEY,
  DRAFT_KEY,
  EARLIER_SAVE_KEY,
  KEY_PREFIX,
  PROGRESS_KEY,
  QUICK_SAVE_KEY,
  RUN_KEY,
  SETTINGS_KEY,
} from './keys';
import { holdsRecord, improvedRecords, putRun, takeProgress, type ProgressStore } from './progress-store';
import { causeOf, type Storage } from './storage';
import { mergeSettings } from './stored-settings';
import { setAside, type Transaction } from './transaction';

const EVERYTHING = [KEY_PREFIX];
const PARTS: Partial<Record<string, string>> = {
  [SETTINGS_KEY]: 'settings',
  [PROGRESS_KEY]: 'progress',
  [QUICK_SAVE_KEY]: 'quickSave',
};

/** The parts that hold many texts, each under this prefix and an id. */
const TABLES = { runs: RUN_KEY, drafts: DRAFT_KEY, draftFiles: DRAFT_FILES_KEY, earlierSaves: EARLIER_SAVE_KEY };

/** A stored text as the part of a backup that it is, if it would be imported again. */
function partOf(key: string, text: string, rules: Rules): Record<string, unknown> | undefined {
  const name = PARTS[key];
  const [table, prefix] = Object.entries(TABLES).find(([, each]) => key.startsWith(each)) ?? [];
  const id = key.slice(prefix?.length);
  if (name === undefined && (table === undefined || id.includes(':'))) return undefined;
  try {
    const data: unknown = JSON.parse(text);
    const part = name === undefined ? { [table ?? '']: { [id]: data } } : { [name]: data };
    checkBackup({ backup: BACKUP_FORMAT, ...part }, key, rules);
    return part;
  } catch {
    return undefined;
  }
}

/** Adds a draft that has not reached the database, beside the stored one if another tab wrote that. */
function addUnstored(
  write: Write,
  drafts: Record<string, unknown>,
  draftFiles: Record<string, unknown>,
  files: unknown = write.models === undefined ? draftFiles[write.id] : JSON.parse(write.models),
): void {
  const standing = standingOf(write, (drafts[write.id] as Draft | undefined)?.revision);
  if (standing === 'conflict') addUnstored(copyOf(write), drafts, draftFiles, files);
  if (standing === 'next') [drafts[write.id], draftFiles[write.id]] = [write.draft, files];
}

/** The text of a backup file: what is stored, and over it what this visit has, in case that could not be. */
export async function exportBackup(
  { id: game, rules }: Pick<ResolvedGame, 'id' | 'rules'>,
  storage: Storage,
  { progress, recentRuns }: Pick<ProgressStore, 'progress' | 'recentRuns'>,
  settings: Partial<Settings>,
  unstoredSaves: ReadonlyMap<string, string> = new Map(),
): Promise<string> {
  const stored = await storage
    .read(EVERYTHING, (transaction, keys) => keys.map((key) => [key, transaction.getItem(key) ?? ''] as const))
    .catch(() => []);
  const [file, runs, drafts, draftFiles, earlierSaves, unreadable]: Record<string, unknown>[] = [
    { backup: BACKUP_FORMAT, game },
    {},
    {},
    {},
    {},
    {},
  ];
  for (const [key, text] of stored) {
    const part = partOf(key, text, rules);
    if (!part) unreadable[key] = text;
    else if (part.runs) Object.assign(runs, part.runs);
    else if (part.drafts) Object.assign(drafts, part.drafts);
    else if (part.draftFiles) Object.assign(draftFiles, part.draftFiles);
    else if (part.earlierSaves) Object.assign(earlierSaves, part.earlierSaves);
    else Object.assign(file, part);
  }
  for (const write of storage.journal.writes()) addUnstored(write, drafts, draftFiles);
  const merged = file.progress ? mergeProgress(checkProgress(file.progress, PROGRESS_KEY), progress) : progress;
  for (const [id, run] of Object.entries(recentRuns))
    if (run && holdsRecord(merged, id, run)) runs[id] = JSON.parse(writeReplay(run));
  for (const [slot, text] of unstoredSaves) {
    if (file.quickSave) earlierSaves[slotIn(JSON.stringify(file.quickSave))] = file.quickSave;
    earlierSaves[slot] = undefined;
    file.quickSave = JSON.parse(text);
  }
  file.settings = { ...(file.settings as object), ...(JSON.parse(writeStoredSettings(settings)) as object) };
  const fields = Object.entries({ ...file, progress: merged, runs, drafts, draftFiles, earlierSaves, unreadable });
  return `{\n${fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`;
}

function offerQuickSave(transaction: Transaction, file: LevelFile, rules: Rules, tell: (notice: string) => void): void {
  const [given, latest] = [writeLevelFile(file), transaction.getItem(QUICK_SAVE_KEY)];
  const slot = slotIn(given);
  const earlier = EARLIER_SAVE_KEY + slot;
  // It becomes the latest only where that is missing, unreadable or of the same level.
  const key = transaction.getItem(earlier) === null && ['', slot].includes(slotIn(latest)) ? QUICK_SAVE_KEY : earlier;
  const kept = transaction.getItem(key);
  const condition = kept === null ? undefined : conditionOf(kept, rules);
  if (kept !== null && condition !== 'damaged') {
    // Checking a save may put its fields in another order.
    const isSame = condition === 'sound' && writeLevelFile(checkSaveFile(parseJson(kept, key), key, rules)) === given;
    if (!isSame) tell(`This browser's own quick save of "${file.level.name}" was kept, in place of the backup's.`);
    return;
  }
  if (kept !== null) tell(`The unreadable quick save was copied to "${setAside(transaction, key, kept)}".`);
  transaction.setItem(key, given);
}

/** A level that this browser has in another state is added beside it, so that neither is lost. */
function offerDrafts(transaction: Transaction, { drafts, draftFiles }: Backup): void {
  for (const [given, draft] of Object.entries(drafts)) {
    const text = JSON.stringify(draft);
    const isFree = (id: string): boolean => (transaction.getItem(DRAFT_KEY + id) ?? text) === text;
    let id = given;
    while (!isFree(id)) id += '-b';
    transaction.setItem(DRAFT_KEY + id, text);
    if (draftFiles[given]) transaction.setItem(DRAFT_FILES_KEY + id, JSON.stringify(draftFiles[given]));
  }
}

/**
 * Merges a backup into what is stored, in one transaction: better times, further places, its settings, its levels, and its quick
 * save of each level that has no sound one. Throws an InputError, with nothing changed, if any of it cannot be read or stored.
 */
export async function importBackup(
  { id, rules }: Pick<ResolvedGame, 'id' | 'rules'>,
  storage: Storage,
  text: string,
  file: string,
  tell: (notice: string) => void,
): Promise<Backup> {
  const backup = checkBackup(parseJson(text, file), file, rules, id);
  const notices: string[] = [];
  const note = (notice: string): number => notices.push(notice);
  try {
    await storage.change(EVERYTHING, (transaction) => {
      const own = takeProgress(transaction, note);
      const merged = mergeProgress(own, backup.progress);
      for (const key of improvedRecords(own, merged)) {
        const run = backup.runs[key];
        if (run) putRun(transaction, key, run, note);
      }
      transaction.setItem(PROGRESS_KEY, JSON.stringify(merged));
      mergeSettings(transaction, backup.settings, note);
      offerDrafts(transaction, backup);
      for (const save of [backup.quickSave, ...Object.values(backup.earlierSaves)])
        if (save) offerQuickSave(transaction, save, rules, note);
    });
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${causeOf(error)}.`;
    throw new InputError(`Nothing was imported: ${cause}`);
  }
  notices.forEach(tell);
  return backup;
}
