import { decodeText } from '../formats/json';
import {
  checkSettings,
  DEFAULT_SETTINGS,
  DEFAULT_TITLE,
  readSiteSettings,
  readStoredSettings,
  writeStoredSettings,
  type Settings,
} from '../formats/settings';

export const SETTINGS_KEY = 'offcut:settings';
const SITE_FILE = 'settings.json';
/** Milliseconds. A stalled request for an optional file must not keep the game from starting. */
const SITE_FILE_PATIENCE = 10_000;

const BLOCKED = 'Cannot save: this browser blocks storage. Settings last until the page closes.';
const FULL = 'Cannot save: storage is full. New settings last until the page closes.';
const NEWER = 'Your settings were saved by a newer version and are left as they are. Changes here are not saved.';

export type SettingsStorage = Pick<Storage, 'getItem' | 'setItem'>;

export interface SettingsSources {
  /** A function, because merely naming `localStorage` throws where it is blocked. */
  storage?: () => SettingsStorage;
  fetchSiteFile?: () => Promise<Response>;
  /** Turns the camera spring off, until the player says otherwise. */
  reducedMotion?: boolean;
}

export interface SettingsStore {
  readonly title: string;
  /** The game's defaults, then the site's, then what the player changed. A new object after each change. */
  readonly values: Readonly<Settings>;
  /** Things to tell the player. A change can add one. */
  readonly notices: readonly string[];
  /** Applies the patch, saves it if it can, and calls the subscribers before returning. */
  change(patch: Partial<Settings>): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (values: Readonly<Settings>) => void): () => void;
}

type Tell = (notice: string) => void;

async function loadSiteFile(
  fetchFile: () => Promise<Response>,
  tell: Tell,
): Promise<Partial<Settings & { title: string }>> {
  try {
    const response = await fetchFile();
    // Many hosts answer a missing file with their front page, and object stores with 403.
    const isPage = response.ok && response.headers.get('content-type')?.includes('text/html');
    if (response.status === 404 || response.status === 403 || isPage) return {};
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const { values, problems } = readSiteSettings(decodeText(new Uint8Array(await response.arrayBuffer())));
    if (problems.length > 0) tell(`${SITE_FILE}: ${problems.join(' ')}`);
    return values;
  } catch (error) {
    tell(`${SITE_FILE} could not be loaded (${(error as Error).message}). Using the usual defaults.`);
    return {};
  }
}

function loadStored(storage: () => SettingsStorage, tell: Tell): Partial<Settings> {
  try {
    const { values, problems, newer } = readStoredSettings(storage().getItem(SETTINGS_KEY) ?? '{}');
    if (newer) tell(NEWER);
    else if (problems.length > 0) tell(`Some saved settings could not be read, and are kept. ${problems.join(' ')}`);
    return values;
  } catch {
    tell(BLOCKED);
    return {};
  }
}

/** Copies damaged data to a key of its own, so that saving can go on without destroying it. */
function setAside(storage: SettingsStorage, text: string): string {
  for (let copy = 1; ; copy++) {
    const key = `${SETTINGS_KEY}:unreadable-${copy}`;
    if ((storage.getItem(key) ?? text) !== text) continue;
    storage.setItem(key, text);
    return key;
  }
}

/** Merges into what is stored now, which another tab may have changed. Returns whether it was saved. */
function save(openStorage: () => SettingsStorage, patch: Partial<Settings>, tell: Tell): boolean {
  try {
    const storage = openStorage();
    const text = storage.getItem(SETTINGS_KEY) ?? '{}';
    const { values, problems, newer } = readStoredSettings(text);
    if (newer) {
      tell(NEWER);
      return false;
    }
    if (problems.length > 0) tell(`The unreadable settings were copied to "${setAside(storage, text)}".`);
    storage.setItem(SETTINGS_KEY, writeStoredSettings({ ...values, ...patch }));
    return true;
  } catch (error) {
    tell((error as Error).name === 'QuotaExceededError' ? FULL : BLOCKED);
    return false;
  }
}

/** Never rejects: whatever goes wrong becomes a notice, and the game starts. */
export async function loadSettingsStore({
  storage = (): Storage => localStorage,
  fetchSiteFile = (): Promise<Response> =>
    fetch(SITE_FILE, { cache: 'no-cache', signal: AbortSignal.timeout(SITE_FILE_PATIENCE) }),
  reducedMotion = typeof matchMedia === 'function' && matchMedia('(prefers-reduced-motion: reduce)').matches,
}: SettingsSources = {}): Promise<SettingsStore> {
  let notices: readonly string[] = [];
  const tell: Tell = (notice) => {
    if (!notices.includes(notice)) notices = [...notices, notice];
  };
  const { title = DEFAULT_TITLE, ...siteDefaults } = await loadSiteFile(fetchSiteFile, tell);
  const listeners = new Set<(values: Readonly<Settings>) => void>();
  const calm = reducedMotion ? { cameraSpring: false } : {};
  let values: Settings = { ...DEFAULT_SETTINGS, ...siteDefaults, ...calm, ...loadStored(storage, tell) };
  let unsaved: Partial<Settings> = {};

  return {
    title,
    get values(): Readonly<Settings> {
      return values;
    },
    get notices(): readonly string[] {
      return notices;
    },
    change(patch): void {
      const checked = checkSettings(patch);
      checked.problems.forEach(tell);
      values = { ...values, ...checked.values };
      unsaved = { ...unsaved, ...checked.values };
      if (save(storage, unsaved, tell)) unsaved = {};
      for (const listener of listeners) listener(values);
    },
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
