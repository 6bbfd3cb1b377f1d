import { decodeText, refuseIfLarge } from '../../formats/json';
import { findLevel, type ResolvedGame } from '../../rules/game-definition';
import type { CampaignActions } from '../../ui/campaign/state';
import type { Ui } from '../../ui/mount';
import { attempt } from '../attempt';
import type { Files } from '../files/files';
import { downloadJson, type QuickSave } from '../files/saves';
import type { ModeStack } from '../modes/stack';
import type { Preferences } from '../settings/preferences';
import { exportBackup, importBackup } from './backups';
import { latestLevel, type ProgressStore } from './progress-store';

interface BackupParts {
  game: ResolvedGame;
  modes: ModeStack;
  files: Files;
  progress: ProgressStore;
  preferences: Preferences;
  quickSave: QuickSave;
  ui: Ui;
}

/** What the Backup panel's buttons do. */
export function backupActions(parts: BackupParts): Pick<CampaignActions, 'exportAll' | 'importAll'> {
  const { game, modes, files, progress, preferences, quickSave, ui } = parts;
  const exportAll = async (): Promise<void> => {
    const text = await exportBackup(game, progress.storage, progress, preferences.store.unsaved, quickSave.unstored);
    downloadJson([game.id, 'backup', new Date().toISOString().slice(0, 10)], text);
  };
  const importAll = async (file: File): Promise<void> => {
    refuseIfLarge(file.name, file.size);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    const backup = await importBackup(game, progress.storage, text, file.name, progress.tell);
    preferences.change(backup.settings);
    await progress.load();
    ui.update({ alert: '', ...(backup.quickSave && { canLoad: true }) });
    const [shown, latest] = [findLevel(game, modes.shown.session.levelId), latestLevel(game, progress)];
    if (shown && shown.id !== latest && modes.top.screen === 'title') await files.openChapter(latest);
    ui.flash('Imported');
  };
  return { exportAll: () => void attempt(ui, exportAll), importAll: (file) => void attempt(ui, () => importAll(file)) };
}
