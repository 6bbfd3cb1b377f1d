import type { Settings } from '../formats/settings';
import type { Command } from '../input/action-map';
import type { Controls } from '../input/controls';
import type { Havok } from '../physics/havok';
import { contentsOf } from '../formats/contents';
import { pause } from '../render/slices';
import { findLevel, isTrial, storyOf, type ResolvedGame } from '../rules/game-definition';
import type { Ui } from '../ui/mount';
import type { Screen, UiActions } from '../ui/state';
import { windowOf } from '../ui/window';
import { attempt } from './attempt';
import { Campaign } from './campaign/campaign';
import { recordRoute, timeRoute } from './campaign/route-time';
import { Scorer } from './campaign/scorer';
import type { StoryView } from './campaign/view';
import type { Devices } from './controls/devices';
import { MouseCapture } from './controls/mouse-capture';
import type { DebugPanel } from './debug/debug-panel';
import { hasSpeech } from './describe-game';
import { describeLevel } from './describe-level';
import { loop } from './display/loop';
import { Presenter } from './display/presenter';
import { fetchCode, type OpenedLevel } from './downloads';
import { LevelEditing } from './editing/edit-host';
import { EditorLink, type LoadEditor } from './editing/editor-link';
import { followSaves } from './editing/live';
import { showFailure, type Locate } from './failure';
import { pickedFrom } from './files/drops';
import { Files } from './files/files';
import type { Picked } from './files/picked';
import type { QuickSave } from './files/saves';
import { Flow } from './modes/flow';
import { PAUSE } from './modes/mode';
import { SceneMode } from './modes/scene';
import { ModeStack } from './modes/stack';
import { Tips } from './modes/tips';
import type { Options } from './options';
import { Challenge } from './replays/challenge';
import { Ghosts } from './replays/ghosts';
import { Replays } from './replays/replays';
import type { Session } from './session/session';
import { readyLevelOf, Sessions } from './session/sessions';
import { ShapeLoader } from './session/shapes';
import type { Preferences } from './settings/preferences';
import { backupActions } from './storage/backup-actions';
import { latestLevel, type ProgressStore } from './storage/progress-store';
import type { View } from './view';

export { withOwnViews } from './own-views';

/** The share of a level's loading that its shapes take; building the picture has the rest. */
const SHAPES = 0.3;

export interface PageParts {
  game: ResolvedGame;
  views: readonly View[];
  havok: Havok;
  options: Options;
  canvas: HTMLCanvasElement;
  ui: Ui;
  controls: Controls;
  devices: Devices;
  preferences: Preferences;
  quickSave: QuickSave;
  progress: ProgressStore;
  isHot: boolean;
  canDebug: boolean;
  locate?: Locate;
  loadEditor?: LoadEditor;
  onProgress(share: number): void;
}

/** Builds the page's parts and hands each the others that it needs. None of them knows of it. */
export class Page {
  readonly modes = new ModeStack(() => this.flow.sync());
  readonly presenter: Presenter;
  readonly flow: Flow;
  readonly editing: LevelEditing;
  readonly actions: UiActions;
  private readonly story: StoryView;
  private readonly sessions: Sessions;
  private readonly files: Files;
  private readonly replays: Replays;
  private readonly campaign: Campaign;
  private readonly challenge: Challenge;
  private readonly editor: EditorLink;
  private debugPanel: DebugPanel | undefined;
  /** Of the level's models. */
  private warnings: readonly string[] = [];
  private readonly hintsRead = new Set<string>();
  private readonly viewNotices = new Set<string>();

  constructor(readonly parts: PageParts) {
    const { game, views, havok, options, canvas, ui, controls, devices, progress, preferences, quickSave } = parts;
    const { modes } = this;
    const window = windowOf(canvas);
    const onError = (error: unknown): void => this.fail(error);
    const story = (this.story = Object.assign({}, ...views) as StoryView);
    preferences.listen((each) => this.apply(each));

    const shapes = new ShapeLoader(
      (share) => parts.onProgress(SHAPES * share),
      (warnings) => this.showNotices(warnings),
      game,
      views,
    );
    const onTick = (session: Session): void => this.afterTick(session);
    const onRewind = (session: Session, ticks: number): void => this.afterRewind(session, ticks);
    const sessions = (this.sessions = new Sessions({ havok, views, seed: options.seed, onTick, onRewind }, shapes));
    const presenter = (this.presenter = new Presenter({
      ...{ canvas, ui, controls, views, modes, onError, settings: preferences.settings },
      onNotice: (text) => {
        this.viewNotices.add(text);
        this.showNotices();
      },
      onProgress: (share) => parts.onProgress(SHAPES + (1 - SHAPES) * share),
    }));
    /** Goes into play from a menu, inside the click that asked for it. */
    const entering = (enter: () => void) => (): void => {
      enter();
      this.flow.takeMouse();
    };
    const ghosts = new Ghosts(havok, views);
    const isListed = ({ levelId }: Session): boolean => findLevel(game, levelId) !== undefined;
    const challenge = (this.challenge = new Challenge({ havok, ghosts, ui, isListed }));
    const isMouseWanted = (): boolean => !options.manual && !presenter.debug?.open;
    const flow = (this.flow = new Flow({
      ...{ modes, sessions, presenter, ui, controls, onError },
      mouse: new MouseCapture(window.document, controls, isMouseWanted, () => preferences.settings.fullscreen),
      onSession: (session) => this.describe(session),
      play: {
        ghosts,
        sample() {
          const intent = controls.sample();
          return presenter.debug?.switches.freeCamera ? undefined : intent;
        },
        gameSpeed: () => preferences.settings.gameSpeed,
        tips: new Tips(() => controls.canRewind),
        canRewind: () => controls.canRewind,
        holdsRewind: () => controls.holdsRewind,
        isGentle: () => presenter.framing.isGentle,
        onRevive: entering(() => this.flow.sync()),
        onRewound: (session) => presenter.framing.takeOver(session),
        isTrial: ({ levelId }) => isTrial(game, levelId),
        isShort: (session) =>
          isTrial(game, session.levelId) || session.draft !== undefined || challenge.proof !== undefined,
        onRetry: () => this.flow.play(),
        endsStory: ({ levelId }) => levelId === storyOf(game).at(-1)?.id,
        afterTick: (session) => {
          this.campaign.follow(session);
          void challenge.follow(session);
          this.editor.editor?.follow(session);
        },
      },
    }));

    const files = (this.files = new Files({
      window,
      game,
      flow,
      modes,
      ui,
      quickSave,
      showroom: story.showroom,
      onOpened: (file) => this.opened(file),
    }));
    const replays = (this.replays = new Replays({
      game,
      flow,
      modes,
      sessions,
      presenter,
      files,
      ghosts,
      ui,
      onError,
      recordRoute: (session) => recordRoute(havok, readyLevelOf(session)),
    }));
    const scorer = new Scorer(game, progress, (level) => timeRoute(havok, level, () => modes.top.hasControls ?? false));
    scorer.onRecord = (run): void => ghosts.followRecord(run);
    const campaign = (this.campaign = new Campaign({
      ...{ game, flow, sessions, files, replays, scorer, progress, ui, story },
      cutsceneBefore: options.manual ? undefined : story.cutsceneBefore,
      isStill: () => presenter.framing.still,
      isOnTitle: () => this.screen === 'title',
    }));
    this.editing = new LevelEditing({ modes, flow, sessions, presenter, ghosts });
    const leave = (): Promise<boolean> => files.openChapter(latestLevel(game, progress));
    const { storage } = progress;
    const host = { game, views, havok, canvas, ui, modes, flow, sessions, presenter, storage, leave, onError };
    this.editor = new EditorLink(host, parts.loadEditor);

    this.actions = {
      play: entering(() => flow.play()),
      playAgain: entering(() => flow.play()),
      restart: entering(() => flow.restart()),
      rewind: () => flow.rewind(),
      echo: entering(() => flow.restart('echo')),
      resume: () => void flow.resume(),
      quitToTitle: () => flow.title(),
      quickSave: () => void files.quickSave(),
      quickLoad: () => void files.quickLoad(),
      downloadSave: () => void files.downloadSave(),
      openFiles: (chosen) => this.openFiles(() => Promise.resolve(pickedFrom(chosen))),
      shareLink: () => void files.shareLink(),
      sendRun: () => void files.shareLink(challenge.win),
      raceProof: () => void (challenge.proof && replays.race(challenge.proof)),
      dismissLink: () => ui.update({ link: '' }),
      dismissAlert: () => ui.update({ alert: '' }),
      chooseChapter: (id) => void files.openChapter(id),
      chooseCount: (count) => void files.chooseCount(count),
      nextChapter: () => void campaign.next(),
      readHint: (text) => ui.update({ hintsRead: [...this.hintsRead.add(text)] }),
      changeSettings: (patch) => preferences.change(patch),
      debugToggle: (id) => this.debugPanel?.work('toggle', id),
      debugPress: (id) => this.debugPanel?.work('press', id),
      replays: replays.actions,
      editor: this.editor.actions,
      rebinding: devices.rebinder,
      campaign: {
        resume: entering(() => campaign.resume()),
        raceBest: () => void campaign.withBest('race'),
        watchBest: () => void campaign.withBest('watch'),
        openMap: () => void campaign.openMap(),
        closeMap: () => ui.update({ map: null }),
        playTrial: (id) => void files.openChapter(id, 'playing'),
        skipScene: () => modes.find(SceneMode)?.finish(),
        ...backupActions({ game, modes, files, progress, preferences, quickSave, ui }),
      },
    };
  }

  get screen(): Screen {
    return this.modes.top.screen;
  }

  /** Opens the first level. Kept once its first frame is drawn. */
  async start(file: OpenedLevel, screen: 'title' | 'playing'): Promise<void> {
    const { game, views, options, canvas, ui, controls, devices, preferences, progress, isHot, canDebug } = this.parts;
    const { flow, presenter, editing } = this;
    const settings = preferences.store;
    const contents = contentsOf(game);
    const window = windowOf(canvas);
    ui.update({
      chapter: file.level.name,
      ending: this.story.ending,
      hasCheckpoints: contents?.components.has('checkpoint'),
      hasSpeech: hasSpeech(views, contents),
    });
    if (canDebug) {
      const { DebugPanel } = await fetchCode(import(/* webpackChunkName: "engine" */ './debug/debug-panel'));
      this.debugPanel = new DebugPanel({ views, flow, presenter, ui, controls, canvas, editing });
    }
    devices.offer(game.rules, views, { contents, canDebug });
    settings.checkSite(controls.scheme);
    await devices.apply(preferences.settings);
    if (isHot || file.revision !== undefined) presenter.display.renderer.keepWork();

    const level = await this.sessions.load(file, game.rules);
    await pause();
    if (screen === 'title') flow.title(level);
    else flow.play(level, file.save);
    await flow.settled();
    ui.connect(this.actions);
    ui.update({ isTitleEarly: false });
    this.opened(file);

    settings.onNotice = (): void => this.showNotices();
    progress.onChange = (): void => {
      this.campaign.refresh();
      this.showNotices();
    };
    progress.onChange();
    progress.follow(window);
    canvas.addEventListener('click', () => flow.takeMouse());
    // The context may be back before the next frame could notice.
    canvas.addEventListener('webglcontextlost', () => this.pause());
    presenter.draw(0);
    if (!options.manual)
      loop(
        window,
        () => settings.values.frameCap,
        [devices, this],
        (error) => this.fail(error),
      );
    if (options.edit !== undefined) await this.editor.openAtStart(options.edit, options.level !== undefined);
    await followSaves(this.editing, ui, file);
  }

  /** One frame of real time: the ticks that it holds, and then the picture. */
  advance(seconds: number): void {
    const startedAt = performance.now();
    const { modes, presenter, flow } = this;
    const { ui, controls } = this.parts;
    const contextLost = presenter.display.renderer.isLost;
    if (contextLost) flow.pause();
    ui.update({ contextLost, soundBlocked: presenter.audio.isBlocked(seconds, controls.device === 'pad') });
    flow.session.probe = presenter.debug?.open ? presenter.debug.probe : undefined;
    if (!presenter.holdsGame) modes.top.advance?.(seconds);
    flow.sync();
    if (modes.top.drawsItself) return;
    presenter.draw(seconds, { interval: seconds, startedAt, isPlaying: modes.top.hasControls ?? false });
  }

  command(command: Command): void {
    if (this.parts.devices.isPanelOpen || this.screen === 'editing') return;
    if (command === 'pause') {
      if (this.modes.top === PAUSE) void this.flow.resume();
      else this.pause();
    } else if (command === 'quick-save') {
      void this.files.quickSave();
    } else if (command === 'quick-load') {
      void this.files.quickLoad();
    } else {
      this.debugPanel?.command(command);
    }
  }

  /** A game that a program drives is never paused for it. */
  pause(): void {
    if (!this.parts.options.manual) this.flow.pause();
  }

  lockChanged(isLocked: boolean): void {
    if (!isLocked && !this.presenter.debug?.open) this.pause();
  }

  openFiles(list: () => Promise<Picked[]>): void {
    const { editor } = this.editor;
    if (editor && this.screen === 'editing') void attempt(this.parts.ui, async () => editor.drop(await list()));
    else void this.replays.openFiles(list);
  }

  openLink(): void {
    void this.files.openLink();
  }

  private opened({ run }: OpenedLevel): void {
    if (run) void this.challenge.race(this.flow.session, run);
  }

  private afterTick(session: Session): void {
    this.modes.shown.afterTick?.(session);
    this.presenter.afterTick(session);
  }

  private afterRewind(session: Session, ticks: number): void {
    this.modes.shown.afterRewind?.(ticks);
    this.presenter.afterRewind(session, ticks);
  }

  private describe(session: Session): void {
    const { game, options, ui } = this.parts;
    ui.update(describeLevel(readyLevelOf(session), game, this.story.pictures, options.isMounted));
    this.campaign.refresh();
    this.challenge.meet(session);
    this.editor.editor?.meet(session);
  }

  private apply(settings: Settings): void {
    this.presenter.apply(settings);
    void this.parts.devices.apply(settings);
    this.showNotices();
  }

  private showNotices(warnings = this.warnings): void {
    const { ui, preferences, progress } = this.parts;
    this.warnings = warnings;
    ui.update({
      notices: [...new Set([...preferences.store.notices, ...progress.notices, ...warnings, ...this.viewNotices])],
    });
  }

  private fail(error: unknown): void {
    showFailure(error, (text) => this.parts.ui.update({ error: text }), this.parts.locate);
    this.flow.fail();
  }
}
