import { InputError } from '../../formats/errors';
import { readStoredSettings, writeStoredSettings, type Settings } from '../../formats/settings';
import { SETTINGS_KEY } from './keys';
import { setAside, type Transaction } from './transaction';

const NEWER = 'Your settings were saved by a newer version and are left as they are. Changes here are not saved.';

type Tell = (notice: string) => void;

export function readSettings(text: string | null, tell: Tell): Partial<Settings> {
  const { values, problems, newer } = readStoredSettings(text ?? '{}');
  if (newer) tell(NEWER);
  else if (problems.length > 0) tell(`Some saved settings could not be read, and are kept. ${problems.join(' ')}`);
  return values;
}

/** Merges into what is stored now, which another tab may have changed. Throws an InputError if that is newer. */
export function mergeSettings(transaction: Transaction, patch: Partial<Settings>, tell: Tell): void {
  const text = transaction.getItem(SETTINGS_KEY) ?? '{}';
  const { values, problems, newer } = readStoredSettings(text);
  if (newer) throw new InputError(NEWER);
  if (problems.length > 0)
    tell(`The unreadable settings were copied to "${setAside(transaction, SETTINGS_KEY, text)}".`);
  transaction.setItem(SETTINGS_KEY, writeStoredSettings({ ...values, ...patch }));
}
