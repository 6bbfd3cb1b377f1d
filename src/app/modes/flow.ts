import type { Save } from '../../formats/save';
import type { Controls } from '../../input/controls';
import type { Ui } from '../../ui/mount';
import type { MouseCapture } from '../controls/mouse-capture';
import type { Presenter } from '../display/presenter';
import type { OpenedLevel } from '../downloads';
import { hintsOf } from '../hud/hints';
import type { Session } from '../session/session';
import { readyLevelOf, type ReadyLevel, type Sessions } from '../session/sessions';
import { ERROR, LOADING, PAUSE, type Mode, type SessionMode } from './mode';
import { PlayMode, type PlayParts } from './play';
import { ReplayMode } from './replay';
import type { ModeStack } from './stack';
import { TitleMode } from './title';

export interface FlowParts {
  modes: ModeStack;
  sessions: Sessions;
  presenter: Presenter;
  ui: Ui;
  controls: Controls;
  mouse: MouseCapture;
  play: PlayParts;
  /** Another session has come on the screen. */
  onSession(session: Session): void;
  onError(error: unknown): void;
}

/** Which mode follows which, and what the screen, the controls and the sound do when one does. */
export class Flow {
  private shown: { mode: Mode; screen: Mode['screen']; session: Session } | undefined;
  /** Covers a level while its picture is built. */
  private readonly building: Mode = { ...LOADING };

  constructor(private readonly parts: FlowParts) {}

  get session(): Session {
    return this.parts.modes.shown.session;
  }

  /** Kept once the level on the screen can be drawn, and its loading bar is down. */
  async settled(): Promise<void> {
    await this.parts.presenter.display.prepare();
    this.parts.modes.remove(this.building);
  }

  /** Brings the page into line with the mode on top. Call when that, its screen or its session may have changed. */
  sync(): void {
    const { modes, presenter, controls, ui } = this.parts;
    const { session } = this;
    const isNew = session !== this.shown?.session;
    if (presenter.present(session)) {
      modes.push(this.building);
      this.settled().catch((error: unknown) => this.parts.onError(error));
      return;
    }
    const { top: mode } = modes;
    if (!isNew && mode === this.shown?.mode && mode.screen === this.shown.screen) return;
    this.shown = { mode, screen: mode.screen, session };
    controls.enabled = mode.hasControls ?? false;
    controls.rewindsInMenu = mode.rewindsInMenu ?? false;
    if (!controls.enabled) controls.unlock();
    presenter.audio.set(mode.audio);
    if (isNew) this.parts.onSession(session);
    ui.update({ screen: mode.screen, lockRefused: false, ...(mode instanceof PlayMode && mode.result) });
    if (mode === PAUSE) ui.update({ hints: hintsOf(session.game) });
    // The map outlasts a loading bar, so that a trial that cannot be fetched leads back to it.
    else if (mode.session && mode.screen !== 'title') ui.update({ map: null });
  }

  /** Makes a level ready to start, behind the loading bar if that takes time. A refusal leaves the page as it was. */
  async ready(file: OpenedLevel): Promise<ReadyLevel> {
    const { modes, sessions, presenter } = this.parts;
    await presenter.display.prepare();
    const open = sessions.reuse(file, modes.sessions);
    return open ?? this.behindLoadingBar(() => sessions.load(file, this.session.game.rules));
  }

  async behindLoadingBar<Result>(work: () => Promise<Result>): Promise<Result> {
    const { modes, ui } = this.parts;
    const cover = { ...LOADING };
    ui.update({ progress: 0 });
    modes.push(cover);
    try {
      return await work();
    } finally {
      // After whatever awaits this, so that the screen beneath does not show for a moment.
      setTimeout(() => modes.remove(cover));
    }
  }

  /** Closes every mode for a new one. A picture that is still being built stays covered. */
  start(mode: SessionMode): void {
    const { modes, presenter } = this.parts;
    const isBuilding = presenter.display.busy && modes.has(this.building);
    modes.reset(mode);
    if (isBuilding) modes.push(this.building);
  }

  title(level = readyLevelOf(this.session)): void {
    const { sessions, presenter, play } = this.parts;
    const session = sessions.start(level);
    play.ghosts.race(undefined);
    // A demo would give a trial away.
    const isStill = (): boolean => presenter.framing.still || play.isTrial(session);
    this.start(new TitleMode(session, { isStill, onDemoOver: () => this.title() }));
  }

  /** Starts a level from a save, or else from where a race with the present rival does. `prepare` may move it on. */
  play(level = readyLevelOf(this.session), save?: Save, prepare?: (session: Session) => void): void {
    const { sessions, play } = this.parts;
    const race = play.ghosts.raceIn(level);
    const session = sessions.start(level, race?.seed);
    if (save) session.load(save);
    else if (race?.save) session.load(race.save, race.earlier);
    prepare?.(session);
    this.start(new PlayMode(session, play));
    if (session.game.world.tick > 0) play.afterTick(session);
  }

  /** Leaves a replay or the title screen for a game that a program can drive. */
  playersSession(): Session {
    const { modes } = this.parts;
    modes.remove(modes.find(ReplayMode));
    if (modes.shown instanceof TitleMode) this.play();
    return this.session;
  }

  /** Takes the mouse, if the player is at the controls. Call inside the click that led there. */
  takeMouse(): void {
    if (this.parts.modes.top.hasControls) void this.parts.mouse.take();
  }

  restart(action?: 'echo'): void {
    const { shown } = this.parts.modes;
    if (!action && shown instanceof PlayMode && shown.restartsAfresh) {
      this.play();
      return;
    }
    this.session.restart(action);
    this.parts.modes.remove(PAUSE);
    this.sync();
  }

  /** From the lost screen. */
  rewind(): void {
    const { top } = this.parts.modes;
    if (top instanceof PlayMode) top.rewindFromLoss();
  }

  pause(): void {
    if (this.parts.modes.top.hasControls) this.parts.modes.push(PAUSE);
  }

  async resume(): Promise<void> {
    const { modes, presenter, mouse, ui } = this.parts;
    if (presenter.display.renderer.isLost) return;
    const resumes = await mouse.takeToResume();
    if (modes.top !== PAUSE) return;
    if (resumes) modes.remove(PAUSE);
    else ui.update({ lockRefused: true });
  }

  fail(): void {
    this.parts.modes.push(ERROR);
  }
}
