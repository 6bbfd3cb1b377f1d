import { messageOf } from '../formats/errors';
import type { Settings } from '../formats/settings';
import type { Command } from '../input/action-map';
import { Controls } from '../input/controls';
import { mountUi, type Ui } from '../ui/mount';
import { campaignActions } from './campaign/actions';
import { Campaign } from './campaign/campaign';
import { DebugDesk } from './debug-desk';
import { Devices } from './devices';
import { fetchCode, fetchHavok, fetchLevel } from './downloads';
import { listenToDrops, pickedFrom } from './drops';
import { readMountOptions } from './embedding';
import { describeLevel, Library } from './library';
import { isLink, readLink } from './link';
import { followSaves, isLive } from './live';
import { loop } from './loop';
import { MouseCapture } from './mouse-capture';
import { readOptions } from './options';
import type { Play } from './play';
import { Preferences } from './preferences';
import { replayActions } from './replays/actions';
import { Replays } from './replays/replays';
import { requireFeatures } from './requirements';
import { loadSettingsStore } from './settings-store';
import { findMigration } from './storage/migration';
import { ProgressStore } from './storage/progress-store';
import { Storage } from './storage/storage';
import { FIRST_LEVEL, GAME } from './temporary';

/** The share of the loading bar that downloads take; building the picture has the rest. */
const DOWNLOADS = 0.4;

/** The page: it loads the game, and passes what the player does in the menus on to it. */
export class App {
  private readonly ui: Ui;
  private readonly controls: Controls;
  private readonly devices: Devices;
  private readonly mouse: MouseCapture;
  private library: Library | undefined;
  private replays: Replays | undefined;
  private campaign: Campaign | undefined;
  private progress: ProgressStore | undefined;
  private preferences: Preferences | undefined;
  private play: Play | undefined;
  private desk: DebugDesk | undefined;
  private manual = false;
  /** Of the level's models. */
  private warnings: readonly string[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    root: HTMLElement,
  ) {
    this.controls = new Controls(canvas, {
      onCommand: (command) => this.command(command),
      onMenu: (request) => this.devices.menu(request),
      onFocusLost: () => this.pause(),
      onLockChange: (locked) => {
        if (!locked && !this.play?.debug.open) this.pause();
      },
    });
    this.controls.enabled = false;
    const isWanted = (): boolean => !this.manual && !this.play?.debug.open;
    this.mouse = new MouseCapture(this.controls, isWanted, () => this.preferences?.settings.fullscreen ?? false);
    const start = (): void => this.enter((play) => play.begin('playing'));
    this.devices = new Devices({
      root,
      controls: this.controls,
      screen: () => this.play?.screen,
      update: (patch) => this.ui.update(patch),
      change: (patch) => this.preferences?.change(patch),
      pause: () => this.pause(),
      resume: () => void this.resume(),
      restart: () => this.enter((play) => play.session.restart()),
    });
    this.ui = mountUi(root, {
      play: start,
      playAgain: start,
      resume: () => void this.resume(),
      restart: () => this.enter((play) => play.session.restart()),
      quitToTitle: () => this.play?.begin('title'),
      quickSave: () => void this.library?.save(),
      quickLoad: () => void this.library?.load(),
      downloadSave: () => this.library?.download(),
      openFiles: (files) => void this.replays?.openFiles(() => Promise.resolve(pickedFrom(files))),
      shareLink: () => void this.library?.share(),
      dismissLink: () => this.ui.update({ link: '' }),
      chooseChapter: (id) => void this.library?.chooseChapter(id),
      chooseCount: (count) => void this.library?.chooseCount(count),
      nextChapter: () => void this.campaign?.next(),
      dismissAlert: () => this.ui.update({ alert: '' }),
      retry: () => location.reload(),
      changeSettings: (patch) => this.preferences?.change(patch),
      replays: replayActions({ play: () => this.play, replays: () => this.replays, resume: () => void this.resume() }),
      rebinding: this.devices.rebinder,
      campaign: campaignActions(
        () => this.campaign,
        (prepare) => this.enter(prepare),
      ),
      debugToggle: (id) => this.desk?.work('toggle', id),
      debugPress: (id) => this.desk?.work('press', id),
    });
    this.devices.start();
    canvas.addEventListener('click', () => {
      if (this.play?.screen === 'playing') void this.mouse.take();
    });
    listenToDrops(document.documentElement, {
      onHover: (dropping) => this.ui.update({ dropping }),
      onDrop: (list) => void this.replays?.openFiles(list),
    });
    window.addEventListener('hashchange', () => {
      if (this.library) void this.library.openLink();
      else if (isLink(location.hash)) location.reload();
    });
  }

  /** Kept once the first frame is drawn. */
  async load(): Promise<Play> {
    try {
      return await this.start();
    } catch (error) {
      this.fail(error);
      throw error;
    }
  }

  private async start(): Promise<Play> {
    const { canvas, ui, controls } = this;
    requireFeatures(canvas);
    const options = readMountOptions() ?? readOptions(location.search);
    const { level: id, quality, seed, manual, file: given, rules } = options;
    this.manual = manual;
    const linked = isLink(location.hash) ? readLink(location.hash, GAME.rules).then((level) => ({ level })) : undefined;
    const storage = new Storage(options.gameId, () => findMigration(options.levelName));
    const progress = new ProgressStore(storage).load();
    const opening = id ?? (manual ? FIRST_LEVEL : progress.then(({ progress }) => progress.latest ?? FIRST_LEVEL));
    let arrived = 0;
    const counted = async <Value>(download: Promise<Value>): Promise<Value> => {
      const value = await download;
      ui.update({ progress: (DOWNLOADS * ++arrived) / 4 });
      return value;
    };
    // The engine is a download of its own, so that the loading bar is up before it arrives.
    const [{ Play, ALL_CONTROLS }, havok, file, store] = await Promise.all([
      counted(fetchCode(import(/* webpackChunkName: "engine" */ './play'))),
      counted(fetchHavok()),
      counted(given ?? linked ?? Promise.resolve(opening).then((each) => fetchLevel(each, GAME))),
      counted(loadSettingsStore({ storage, onNotice: () => this.showNotices() })),
    ]);
    this.progress = await progress;
    this.preferences = new Preferences(store, quality, (changed) => this.apply(changed));
    const { settings } = this.preferences;
    document.title = store.title;
    ui.update({
      title: store.title,
      ...describeLevel(file.level),
      settings,
      canShare: given === undefined,
    });
    this.devices.offer(rules ?? GAME.rules, ALL_CONTROLS);
    store.checkSite(controls.scheme);
    await this.devices.apply(settings);

    const onProgress = (share: number): void => ui.update({ progress: DOWNLOADS + (1 - DOWNLOADS) * share });
    const onError = (error: unknown): void => this.fail(error);
    const play = await Play.load({
      canvas,
      ui,
      controls,
      havok,
      file,
      seed,
      rules,
      live: isLive(file),
      settings,
      onProgress,
      onWarnings: (warnings) => {
        this.warnings = warnings;
        this.showNotices();
      },
      onError,
    });
    this.play = play;
    // The system's setting may have changed behind the loading bar.
    play.apply(this.preferences.settings);
    const onPlaying = (): void => void this.mouse.take();
    this.desk = new DebugDesk({ play, ui, controls, canvas, onPlaying });
    this.library = new Library(play, ui, storage, onPlaying);
    this.replays = new Replays({ play, ui, library: this.library, onPlaying, onError });
    this.campaign = new Campaign({
      play,
      ui,
      manual,
      library: this.library,
      replays: this.replays,
      progress: this.progress,
      settings: store,
      changeSettings: (patch) => this.preferences?.change(patch),
      onNotices: () => this.showNotices(),
    });
    play.show(id === undefined && !linked && !manual ? 'title' : 'playing');
    this.campaign.opened();
    play.catchUp();
    play.draw(0);
    if (!manual) loop(() => store.values.frameCap, [this.devices, play], onError);
    await followSaves(play, ui, file);
    return play;
  }

  private apply(settings: Settings): void {
    this.play?.apply(settings);
    void this.devices.apply(settings);
    this.ui.update({ settings });
    this.showNotices();
  }

  private showNotices(): void {
    this.ui.update({
      notices: [
        ...new Set([...(this.preferences?.store.notices ?? []), ...(this.progress?.notices ?? []), ...this.warnings]),
      ],
    });
  }

  /** Goes into play from a menu, inside the click that asked for it. */
  private enter(prepare: (play: Play) => void): void {
    if (!this.play) return;
    prepare(this.play);
    this.play.show('playing');
    void this.mouse.take();
  }

  private async resume(): Promise<void> {
    if (this.play?.display.renderer.isLost) return;
    const resumes = await this.mouse.takeToResume();
    if (this.play?.screen !== 'paused') return;
    if (resumes) this.play.show('playing');
    else this.ui.update({ lockRefused: true });
  }

  private pause(): void {
    if (this.play?.screen === 'playing' && !this.manual) this.play.show('paused');
  }

  private command(command: Command): void {
    const { play } = this;
    if (!play || this.devices.isPanelOpen) return;
    if (command === 'pause') {
      if (play.screen === 'paused') void this.resume();
      else this.pause();
    } else if (command === 'quick-save') {
      void this.library?.save();
    } else if (command === 'quick-load') {
      void this.library?.load();
    } else if (command === 'debug') {
      this.desk?.toggleOpen();
    } else if (play.debug.open) {
      this.desk?.work('press', command);
    }
  }

  private fail(error: unknown): void {
    this.play?.show('error');
    this.ui.update({ screen: 'error', error: messageOf(error) });
  }
}
