/** Starts the key of everything that a backup holds. */
export const KEY_PREFIX = 'offcut:';
export const PROGRESS_KEY = `${KEY_PREFIX}progress`;
export const SETTINGS_KEY = `${KEY_PREFIX}settings`;
/** The latest quick save, of whichever level. */
export const QUICK_SAVE_KEY = `${KEY_PREFIX}quick-save`;
/** The quick save of each other level. Followed by its slot. */
export const EARLIER_SAVE_KEY = `${KEY_PREFIX}earlier-save:`;
/** Each is followed by a draft's id. */
export const DRAFT_KEY = `${KEY_PREFIX}draft:`;
export const DRAFT_FILES_KEY = `${KEY_PREFIX}draft-files:`;
/** Followed by a record's key. */
export const RUN_KEY = `${KEY_PREFIX}best-run:`;
