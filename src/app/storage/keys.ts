/** Starts the key of everything that a backup holds. */
export const KEY_PREFIX = 'offcut:';
export const PROGRESS_KEY = `${KEY_PREFIX}progress`;
export const SETTINGS_KEY = `${KEY_PREFIX}settings`;
export const QUICK_SAVE_KEY = `${KEY_PREFIX}quick-save`;
/** Followed by a record's key. */
export const RUN_KEY = `${KEY_PREFIX}best-run:`;
