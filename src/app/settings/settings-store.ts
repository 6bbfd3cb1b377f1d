import { messageOf } from '../../formats/errors';
import { decodeText } from '../../formats/json';
import {
  checkSettings,
  DEFAULT_SETTINGS,
  findUnknownControls,
  readSiteSettings,
  type ControlNames,
  type Settings,
} from '../../formats/settings';
import { isReduced } from '../../formats/settings-access';
import { SETTINGS_KEY } from '../storage/keys';
import { localSettings } from '../storage/migration';
import { noticeOf, type Storage } from '../storage/storage';
import { mergeSettings, readSettings } from '../storage/stored-settings';

const SITE_FILE = 'settings.json';
/** Milliseconds. A stalled request for an optional file must not keep the game from starting. */
const SITE_FILE_PATIENCE = 10_000;

interface SettingsSources {
  storage: Storage;
  /** Unless the site's file gives another. */
  title?: string;
  /** False for a mounted game, whose host's settings.json is none of its own. */
  hasSite?: boolean;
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
  /** Called when a write has added a notice. */
  onNotice?: () => void;
  /** The changes that are not stored, or not yet. */
  readonly unsaved: Partial<Settings>;
  /** Applies the patch at once, and starts to save it. */
  change(patch: Partial<Settings>): void;
  /** Adds a notice if the site's file names an action or a toggle that the game lacks. */
  checkSite(names: ControlNames): void;
  /** Takes up a change of the system's setting for reduced motion. */
  followSystem(isMotionReduced: boolean): void;
}

type SiteSettings = Partial<Settings & { title: string }>;
type Tell = (notice: string) => void;

async function loadSiteFile(fetchFile: () => Promise<Response>, tell: Tell): Promise<SiteSettings> {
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
    tell(`${SITE_FILE} could not be loaded (${messageOf(error)}). Using the usual defaults.`);
    return {};
  }
}

async function loadStored(storage: Storage, tell: Tell): Promise<Partial<Settings>> {
  try {
    return readSettings(await storage.read([SETTINGS_KEY], (transaction) => transaction.getItem(SETTINGS_KEY)), tell);
  } catch (error) {
    tell(noticeOf(error));
    return readSettings(localSettings(), tell);
  }
}

/** Never rejects: whatever goes wrong becomes a notice, and the game starts. */
export async function loadSettingsStore({
  storage,
  title: ownTitle = '',
  hasSite = true,
  fetchSiteFile = (): Promise<Response> =>
    fetch(SITE_FILE, { cache: 'no-cache', signal: AbortSignal.timeout(SITE_FILE_PATIENCE) }),
  reducedMotion = false,
}: SettingsSources): Promise<SettingsStore> {
  let notices: readonly string[] = [];
  const tell: Tell = (notice) => {
    if (!notices.includes(notice)) notices = [...notices, notice];
  };
  const [{ title = ownTitle, ...siteDefaults }, stored] = await Promise.all([
    hasSite ? loadSiteFile(fetchSiteFile, tell) : Promise.resolve<SiteSettings>({}),
    loadStored(storage, tell),
  ]);
  let chosen = stored;
  const resolve = (): Settings => {
    const merged = { ...DEFAULT_SETTINGS, ...siteDefaults, ...chosen };
    return isReduced(merged.reducedMotion, reducedMotion) ? { ...merged, cameraSpring: false, ...chosen } : merged;
  };
  let values = resolve();
  let unsaved: Partial<Settings> = {};
  const save = async (patch: Partial<Settings>): Promise<void> => {
    const before = notices;
    try {
      await storage.change([SETTINGS_KEY], (transaction) => mergeSettings(transaction, patch, tell));
      if (unsaved === patch) unsaved = {};
    } catch (error) {
      tell(noticeOf(error));
    }
    if (notices !== before) store.onNotice?.();
  };

  const store: SettingsStore = {
    title,
    get values(): Readonly<Settings> {
      return values;
    },
    get notices(): readonly string[] {
      return notices;
    },
    get unsaved(): Partial<Settings> {
      return unsaved;
    },
    change(patch): void {
      const checked = checkSettings(patch);
      checked.problems.forEach(tell);
      chosen = { ...chosen, ...checked.values };
      values = resolve();
      unsaved = { ...unsaved, ...checked.values };
      void save(unsaved);
    },
    checkSite(names): void {
      const problems = findUnknownControls(siteDefaults, names);
      if (problems.length > 0) tell(`${SITE_FILE}: ${problems.join(' ')}`);
    },
    followSystem(isMotionReduced): void {
      reducedMotion = isMotionReduced;
      values = resolve();
    },
  };
  return store;
}
