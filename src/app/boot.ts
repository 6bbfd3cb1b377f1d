import { LEVEL_FORMAT } from '../document/level';
import { Controls } from '../input/controls';
import type { ResolvedGame } from '../rules/game-definition';
import { mountUi, type Ui } from '../ui/mount';
import { windowOf } from '../ui/window';
import { Devices } from './controls/devices';
import { describeGame } from './describe-game';
import { systemMotion } from './display/comfort';
import { fetchCode, fetchHavok, fetchLevel, type OpenedLevel } from './downloads';
import type { LoadEditor } from './editing/editor-link';
import { showFailure, type Locate } from './failure';
import { listenToDrops } from './files/drops';
import { isLink, readLink } from './files/link';
import { readOptions, type Options } from './options';
import type { Page } from './page';
import { requireFeatures } from './requirements';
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

async function loadViews(parts: BootParts, game: ResolvedGame): Promise<View[]> {
  const [stock, own, { withOwnViews }] = await Promise.all([
    parts.loadStockViews(),
    game.views?.(),
    import(/* webpackChunkName: "engine" */ './own-views'),
  ]);
  // With no default export, each of the module's exports is a view.
  return withOwnViews(stock, [own?.default ?? Object.values<object>({ ...own })].flat(), game.rules);
}

/** Puts up the loading screen, downloads the rest of the game, and starts it. Kept once the first frame is drawn. */
export async function boot(parts: BootParts): Promise<Page> {
  const { canvas, root } = parts;
  const window = windowOf(canvas);
  const { location } = window;
  const ui = mountUi(root);
  parts.signal?.addEventListener('abort', () => ui.dispose());
  let page: Page | undefined;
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
    onDrop: (list) => page?.openFiles(list),
  });
  window.addEventListener('hashchange', () => {
    if (page) page.openLink();
    else if (isLink(location.hash)) location.reload();
  });

  try {
    page = await load(parts, ui, controls, devices);
    return page;
  } catch (error) {
    showFailure(error, (text) => ui.update({ screen: 'error', error: text }), parts.locate);
    throw error;
  }
}

async function load(parts: BootParts, ui: Ui, controls: Controls, devices: Devices): Promise<Page> {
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
  // The engine is a download of its own, so that the loading bar is up before it arrives.
  const [[{ Page }, views], havok, file, settings] = await Promise.all([
    counted(fetchCode(Promise.all([import(/* webpackChunkName: "engine" */ './page'), loadViews(parts, game)]))),
    counted(fetchHavok()),
    counted(options.file ?? linked ?? Promise.resolve(id).then((each) => fetchLevel(each, game))),
    counted(loadSettingsStore({ storage, title: game.title, reducedMotion, hasSite: !options.isMounted })),
  ]);
  const stored = await progress;
  parts.signal?.throwIfAborted();
  const page = new Page({
    ...{ game, views, havok, options, canvas, ui, controls, devices, settings, isHot, canDebug, locate, loadEditor },
    progress: stored,
    onProgress: (share) => ui.update({ progress: DOWNLOADS + (1 - DOWNLOADS) * share }),
  });
  parts.signal?.addEventListener('abort', () => page.presenter.dispose());
  await page.start(file, options.level === undefined && !linked && !options.manual ? 'title' : 'playing');
  return page;
}
