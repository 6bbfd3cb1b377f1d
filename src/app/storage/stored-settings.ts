import { InputError } from '../../formats/errors';
import { readStoredSettings, writeStoredSettings, type Settings } from '../../formats/settings';
import { setAside, type Drawer, type Vault } from './vault';

export const SETTINGS_KEY = 'offcut:settings';

const NEWER = 'Your settings were saved by a newer version and are left as they are. Changes here are not saved.';

/** `localStorage`, where settings were first kept, and still are in a browser that has no IndexedDB to give. */
export type SettingsStorage = Drawer & Partial<Pick<Storage, 'removeItem'>>;

type Tell = (notice: string) => void;

export function readSettings(text: string | null, tell: Tell): Partial<Settings> {
  const { values, problems, newer } = readStoredSettings(text ?? '{}');
  if (newer) tell(NEWER);
  else if (problems.length > 0) tell(`Some saved settings could not be read, and are kept. ${problems.join(' ')}`);
  return values;
}

/** Merges into what is stored now, which another tab may have changed. Throws an InputError if that is newer. */
export function mergeSettings(drawer: Drawer, patch: Partial<Settings>, tell: Tell): void {
  const text = drawer.getItem(SETTINGS_KEY) ?? '{}';
  const { values, problems, newer } = readStoredSettings(text);
  if (newer) throw new InputError(NEWER);
  if (problems.length > 0) tell(`The unreadable settings were copied to "${setAside(drawer, SETTINGS_KEY, text)}".`);
  drawer.setItem(SETTINGS_KEY, writeStoredSettings({ ...values, ...patch }));
}

/** Moves settings from `localStorage` into the vault. They leave only once they are safely there. */
export async function carryOver(storage: SettingsStorage, vault: Vault, tell: Tell): Promise<void> {
  const text = storage.getItem(SETTINGS_KEY);
  if (text === null) return;
  const { values, problems, newer } = readStoredSettings(text);
  if (newer) return;
  await vault.change([SETTINGS_KEY], (drawer) => {
    if (problems.length > 0) setAside(drawer, SETTINGS_KEY, text);
    mergeSettings(drawer, values, tell);
  });
  if (storage.getItem(SETTINGS_KEY) === text) storage.removeItem?.(SETTINGS_KEY);
}
