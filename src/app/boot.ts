import { LEVEL_FORMAT } from '../document/level';
import { Controls } from '../input/controls';
import { pause } from '../render/slices';
import { loadOwnViews, type ResolvedGame } from '../rules/game-definition';
import { mountUi } from '../ui/mount';
import { windowOf } from '../ui/window';
import type { StoryView } from './campaign/view';
import { Devices } from './controls/devices';
import { describeGame } from './describe-game';
import { systemMotion } from './display/comfort';
import { fetchCode, fetchHavok, fetchLevel, type OpenedLevel } from './downloads';
import { showEarlyTitle, type EarlyTitleParts } from './early-title';
import type { LoadEditor } from './editing/editor-link';
import { showFailure, type Locate } from './failure';
import { listenToDrops } from './files/drops';
import { isLink, readLink } from './files/link';
import { QuickSave } from './files/saves';
import { readOptions, type Options } from './options';
import type { Page } from './page';
import { requireFeatures } from './requirements';
import { Preferences } from './settings/preferences';
import { loadSettingsStore } from './settings/settings-store';
import { findMigration } from './storage/migration';
import { latestLevel, ProgressStore } from './storage/progress-store';
import { Storage } from './storage/storage';
import type { View } from './view';

/** The share of the loading bar that downloads take; making the level ready has the rest. */
const DOWNLOADS = 0.4;
const EMPTY: OpenedLevel = { level: { format: LEVEL_FORMAT, name: '', entities: [] } };

export interface BootParts {
  canvas: HTMLCanvasElement;
  root: HTMLElement;
  resolveGame(this: void): ResolvedGame | Promise<ResolvedGame>;
  /** In place of the address, for a mounted game. */
  readOptions?(game: ResolvedGame): Options;
  loadStockViews(): Promise<readonly View[]>;
  /** Whether the development server may replace the game's modules as it runs. */
  isHot: boolean;
  /** Aborted as a mounted game's frame goes, to free what would outlive the frame. */
  signal?: AbortSignal;
  /** Whether the debug panel, the inspector and the cheats are offered. */
  canDebug: boolean;
  locate?: Locate;
  /** Left out, the game has no editor. */
  loadEditor?: LoadEditor;
}

/** What is there before any download. */
interface Early extends Pick<EarlyTitleParts, 'ui' | 'whenReady'> {
  controls: Controls;
  devices: Devices;
}

/** Puts up the loading screen or the title, downloads the rest of the game, and starts it. Kept once the first frame is drawn. */
export async function boot(parts: BootParts): Promise<Page> {
  const { canvas, root } = parts;
  const window = windowOf(canvas);
  const { location } = window;
  const ui = mountUi(root);
  parts.signal?.addEventListener('abort', () => ui.dispose());
  let page: Page | undefined;
  let asked: ((page: Page) => void) | undefined;
  const whenReady: Early['whenReady'] = (act) => {
    if (page) act(page);
    else asked = act;
    ui.update({ isTitleEarly: false });
  };
  // The devices come first, so that a gamepad works on the error screen and a dropped file never replaces the page.
  const controls = new Controls(canvas, {
    onCommand: (command) => page?.command(command),
    onMenu: (request) => devices.menu(request),
    onFocusLost: () => page?.pause(),
    onLockChange: (locked) => page?.lockChanged(locked),
  });
  controls.enabled = false;
  const devices: Devices = new Devices({
    root,
    controls,
    screen: () => page?.screen,
    update: (patch) => ui.update(patch),
    change: (patch) => page?.actions.changeSettings(patch),
    pause: () => page?.pause(),
    resume: () => page?.actions.resume(),
    restart: () => page?.actions.restart(),
  });
  devices.start();
  listenToDrops(window.document.documentElement, {
    onHover: (dropping) => ui.update({ dropping }),
    onDrop: (list) => whenReady((each) => each.openFiles(list)),
  });
  window.addEventListener('hashchange', () => {
    if (page) page.openLink();
    else if (isLink(location.hash)) location.reload();
  });

  try {
    page = await load(parts, { ui, controls, devices, whenReady });
    asked?.(page);
    return page;
  } catch (error) {
    showFailure(error, (text) => ui.update({ screen: 'error', error: text }), parts.locate);
    throw error;
  }
}

async function load(parts: BootParts, { ui, controls, devices, whenReady }: Early): Promise<Page> {
  const { canvas, resolveGame, isHot, canDebug, locate, loadEditor } = parts;
  const window = windowOf(canvas);
  const { location } = window;
  const game = await resolveGame();
  ui.update(describeGame(game));
  requireFeatures(canvas, game.title);
  const hasLink = game.opensLevels === true && isLink(location.hash);
  const asked = parts.readOptions?.(game) ?? readOptions(location.search);
  // The editor opens over an empty level, unless it is to remix one.
  const edit = loadEditor && !hasLink ? asked.edit : undefined;
  const options = {
    ...asked,
    edit,
    ...(edit !== undefined && asked.level === undefined && { file: Promise.resolve(EMPTY) }),
  };
  const storage = new Storage(options.gameId ?? game.id, async () =>
    game.migratesSharedStorage ? findMigration(options.levelName) : undefined,
  );
  const progress = new ProgressStore(storage).load();
  const linked = hasLink ? readLink(location.hash, game.rules) : undefined;
  const id = options.level ?? (options.manual ? game.levels[0].id : progress.then((each) => latestLevel(game, each)));
  const reducedMotion = systemMotion(window).matches;
  let arrived = 0;
  const counted = async <Value>(download: Promise<Value>): Promise<Value> => {
    const value = await download;
    ui.update({ progress: (DOWNLOADS * ++arrived) / 4 });
    return value;
  };
  const screen = options.level === undefined && !linked && !options.manual ? 'title' : 'playing';
  const quickSave = new QuickSave(storage, game.rules);
  void quickSave.exists().then((exists) => exists && ui.update({ canLoad: true }));
  const own = fetchCode(loadOwnViews(game));

  const prepareMenus = async (): Promise<Preferences> => {
    const store = await loadSettingsStore({ storage, title: game.title, reducedMotion, hasSite: !options.isMounted });
    const preferences = new Preferences(window, store, options.quality, (settings) => ui.update({ settings }));
    window.document.title = store.title;
    const canShare = game.opensLevels === true && !options.isMounted;
    ui.update({ title: store.title, settings: preferences.settings, canShare, canEdit: loadEditor !== undefined });
    if (screen === 'title' && !options.file) {
      const story = Object.assign({}, ...(await own)) as StoryView;
      showEarlyTitle({ game, ui, story, preferences, whenReady, progress: await progress, levelId: await id });
    }
    return preferences;
  };
  // The engine is a download of its own, so that the menus are up before it arrives.
  const [[{ Page, withOwnViews }, stock, ownViews], havok, file, preferences] = await Promise.all([
    counted(fetchCode(Promise.all([import(/* webpackChunkName: "engine" */ './page'), parts.loadStockViews(), own]))),
    counted(fetchHavok()),
    counted(options.file ?? linked ?? Promise.resolve(id).then((each) => fetchLevel(each, game))),
    counted(prepareMenus()),
  ]);
  const stored = await progress;
  await pause();
  parts.signal?.throwIfAborted();
  const page = new Page({
    ...{
      game,
      havok,
      options,
      canvas,
      ui,
      controls,
      devices,
      preferences,
      quickSave,
      isHot,
      canDebug,
      locate,
      loadEditor,
    },
    views: withOwnViews(stock, ownViews, game.rules),
    progress: stored,
    onProgress: (share) => ui.update({ progress: DOWNLOADS + (1 - DOWNLOADS) * share }),
  });
  parts.signal?.addEventListener('abort', () => page.presenter.dispose());
  await page.start(file, screen);
  return page;
}
