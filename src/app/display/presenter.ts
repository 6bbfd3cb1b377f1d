import { GameAudio } from '../../audio/game-audio';
import type { Settings } from '../../formats/settings';
import type { Controls } from '../../input/controls';
import { NO_DEBUG_VIEWS, type Frame } from '../../render/frame';
import type { FrameCost } from '../../render/renderer';
import { TICK_SECONDS } from '../../sim/game';
import type { Ui } from '../../ui/mount';
import type { Screen } from '../../ui/state';
import { windowOf } from '../../ui/window';
import type { Debug } from '../debug/debug';
import { HudFeed } from '../hud/feed';
import type { ModeStack } from '../modes/stack';
import type { Session } from '../session/session';
import type { View } from '../view';
import { Display, type Timing } from './display';
import { Framing } from './framing';

/** Seconds between refreshes of the debug panel, which is too fast to read otherwise. */
const PANEL_EVERY = 0.25;
/** The screens that show the HUD's close-up of a speaker. */
const WITH_PORTRAIT: readonly Screen[] = ['playing', 'watching'];
const NO_SWITCHES = { ...NO_DEBUG_VIEWS, freeCamera: false };

export interface PresenterParts {
  canvas: HTMLCanvasElement;
  ui: Ui;
  controls: Controls;
  views: readonly View[];
  settings: Settings;
  modes: ModeStack;
  /** Of building a level's picture, from 0 to 1. */
  onProgress(share: number): void;
  onError(error: unknown): void;
  /** A view's file could not be used. */
  onNotice(this: void, text: string): void;
}

/** Turns the game of the mode that is shown into a picture, sound and a HUD. It never changes that game. */
export class Presenter {
  readonly display: Display;
  readonly framing: Framing;
  readonly audio: GameAudio;
  /** Set by the debug panel, in a game that has one. */
  debug: Debug | undefined;
  private readonly hud: HudFeed;
  private session: Session | undefined;
  /** The serial number of the player that the camera was last cut to. */
  private followed: number | undefined;
  private isSilent = false;
  private panelAge = Infinity;

  constructor(private readonly parts: PresenterParts) {
    const { canvas, controls, settings, views, modes, onNotice } = parts;
    this.audio = new GameAudio(windowOf(canvas), views, onNotice);
    this.hud = new HudFeed(views);
    this.framing = new Framing(canvas, controls, settings);
    this.display = new Display(canvas, settings, views, {
      world: () => modes.shown.session.game.world,
      frame: () => this.frame(0),
      mayLag: () => modes.shown.drawsItself ?? false,
      isUnderMenu: () => modes.shown.screen === 'title',
      onProgress: (share) => parts.onProgress(share),
      onError: (error) => parts.onError(error),
      onNotice,
    });
    this.apply(settings);
  }

  /** Whether a game should wait: for its picture, or for the debug panel. */
  get holdsGame(): boolean {
    return this.debug?.switches.frozen === true || this.display.busy || this.display.renderer.isLost;
  }

  apply(settings: Settings): void {
    for (const part of [this.framing, this.display, this.audio]) part.apply(settings);
  }

  /** Goes over to a session. True if its level needs a picture of its own, which `display.prepare` builds. */
  present(session: Session): boolean {
    const { game: before, draft } = this.session ?? {};
    if (session === this.session) return false;
    this.session = session;
    this.cut(session);
    const isSameLevel = draft
      ? draft === session.draft
      : before?.level === session.game.level && before.geometries === session.game.geometries;
    if (isSameLevel) this.display.renderer.forget();
    else this.display.discard();
    return !isSameLevel;
  }

  /** Runs many ticks at once, unheard, and then cuts the camera to where they have led. */
  skip(ticks: () => void): void {
    this.isSilent = true;
    try {
      ticks();
    } finally {
      this.isSilent = false;
    }
    this.cut(this.parts.modes.shown.session);
  }

  /** The game has been put at another tick, and nothing that was shown leads to it. */
  afterJump(session: Session): void {
    this.display.renderer.forget();
    this.hud.forget(session.game);
    this.cut(session);
  }

  afterTick(session: Session): void {
    const { game } = session;
    const { world } = game;
    const { renderer } = this.display;
    renderer.tick(world, TICK_SECONDS * world.pace);
    this.hud.tick(game);
    if (this.playerOf(session) !== this.followed) {
      this.cut(session);
      if (game.player !== undefined && world.has(game.player, 'boarding') && !this.framing.still)
        session.director.travel();
    }
    if (!this.isSilent && !this.parts.modes.shown.audio.silent) this.audio.tick(world, renderer.bursts);
  }

  afterRewind(session: Session, ticks: number): void {
    const { game } = session;
    this.display.renderer.rewind(game.world, ticks * TICK_SECONDS * game.world.pace);
    this.hud.forget(game);
    if (this.playerOf(session) !== this.followed) this.cut(session);
  }

  /** Only a frame in real time has a `timing`. */
  draw(dt: number, timing?: Timing): FrameCost | undefined {
    const { display, debug, parts } = this;
    const { shown } = parts.modes;
    const frame = this.frame(dt);
    const { preset } = display;
    const cost = display.draw(frame, timing);
    if (preset && display.preset !== preset) parts.ui.flash(`Switching to ${display.picture.quality}`);
    const isRunning = timing !== undefined && !debug?.switches.frozen && !display.renderer.isLost && !shown.isHalted;
    const captions = this.audio.frame(frame, dt, isRunning, shown.rewindSpeed);
    const hud = this.hud.read(shown.session.game, frame, timing && dt);
    parts.ui.update({
      auto: display.picture,
      ...(shown.screen !== 'title' && { ...hud, captions }),
      ...shown.describe?.(frame),
    });
    this.panelAge += dt;
    if (!timing || !debug?.open || this.panelAge > PANEL_EVERY) this.refreshPanel();
    return cost;
  }

  refreshPanel(): void {
    const { debug, display, hud, parts } = this;
    this.panelAge = 0;
    parts.controls.isDebugging = debug?.open ?? false;
    parts.ui.update({
      debug: debug?.open ? debug.state(parts.modes.shown.session, display.cost, hud.rate.value) : null,
    });
  }

  dispose(): void {
    this.audio.dispose();
    this.display.renderer.dispose();
  }

  /** A restart and a change of machine both make another entity the player. */
  private playerOf({ game: { world, player } }: Session): number | undefined {
    return player === undefined ? undefined : world.serialOf(player);
  }

  private cut(session: Session): void {
    this.followed = this.playerOf(session);
    this.framing.cut(session);
  }

  private frame(dt: number): Frame {
    const { top, shown } = this.parts.modes;
    const frame = {
      ...this.framing.frame(shown.session, top.aim, dt, this.debug?.switches ?? NO_SWITCHES),
      portrait: WITH_PORTRAIT.includes(top.screen) ? this.parts.ui.portrait : undefined,
    };
    return shown.adjust?.(frame, dt) ?? frame;
  }
}
