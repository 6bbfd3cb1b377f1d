import type { Intent } from '../components/core/intent';
import { isSameLevel, type LevelFile } from '../formats/save';
import type { Settings } from '../formats/settings';
import type { Frame } from '../render/frame';
import type { FrameCost } from '../render/renderer';
import { TICK_SECONDS } from '../sim/game';
import type { Geometries } from '../sim/geometries';
import type { Screen } from '../ui/state';
import { TickClock } from './clock';
import { SLOWED } from './comfort';
import { DRAWING_VIEWS } from '../views/all-drawing';
import { Debug } from './debug';
import { Display, type Timing } from './display';
import { Framing } from './framing';
import { Hearing } from './hearing';
import { HudFeed } from './hud-feed';
import { SHAPES, type Openable, type Opening, type Overseer, type PlayParts } from './play-parts';
import { Ghosts } from './replays/ghosts';
import type { Watch } from './replays/watch';
import { Session } from './session';
import { ShapeLoader } from './shapes';
import { GAME } from './temporary';

/** Seconds between refreshes of the debug panel, which is too fast to read otherwise. */
const PANEL_EVERY = 0.25;

/** A loaded level on the page: which screen it is on, and what each frame does. */
export class Play {
  readonly display: Display;
  readonly debug = new Debug(DRAWING_VIEWS);
  readonly ghosts: Ghosts;
  session: Session;
  /** The replay on the screen, whose game `session` is for now. */
  watch: Watch | undefined;
  overseer: Overseer | undefined;
  screen: Screen = 'loading';
  /** Set while a program runs many ticks at once, which should not be heard. */
  silent = false;
  private readonly hearing = new Hearing(window);
  private readonly clock = new TickClock();
  private readonly hud = new HudFeed();
  private readonly framing: Framing;
  private settings: Settings;
  private panelAge = Infinity;

  static async load(parts: PlayParts): Promise<Play> {
    const shapes = new ShapeLoader(
      (share) => parts.onProgress(SHAPES * share),
      (warnings) => parts.onWarnings(warnings),
    );
    const play = new Play(parts, shapes, await shapes.load(parts.file, parts.rules ?? GAME.rules));
    await play.display.prepare();
    return play;
  }

  private constructor(
    private readonly parts: PlayParts,
    readonly shapes: ShapeLoader,
    geometries: Geometries,
  ) {
    this.settings = parts.settings;
    this.ghosts = new Ghosts(parts.havok);
    this.framing = new Framing(parts.canvas, parts.controls, parts.settings);
    this.session = this.newSession(parts.file, geometries);
    this.framing.view.cut(this.session);
    this.display = new Display(parts.canvas, parts.settings, {
      look: () => this.session.look,
      frame: () => this.frame(0),
      onProgress: (share) => parts.onProgress(SHAPES + (1 - SHAPES) * share),
      onError: (error) => parts.onError(error),
    });
    if (parts.live) this.display.renderer.keepWork();
    this.apply(parts.settings);
  }

  apply(settings: Settings): void {
    this.settings = settings;
    this.framing.apply(settings);
    this.display.apply(settings);
    this.hearing.apply(settings);
  }

  /** Starts the level afresh: for the player, or as the title screen's demo. */
  begin(screen: 'title' | 'playing'): void {
    const { level, geometries } = this.session.game;
    if (screen === 'title') this.ghosts.race(undefined);
    this.adopt(this.newSession({ level, save: this.ghosts.start }, geometries));
    this.show(screen);
  }

  /** Swaps in another level or a save. Its shapes and stage are built again only if the level differs. */
  async open(file: Openable, screen: Opening): Promise<void> {
    const keepsStage = !file.readFile && isSameLevel(file.level, this.session.game.level);
    await this.display.prepare();
    const shapes = keepsStage ? this.session.game.geometries : undefined;
    this.adopt(shapes && !file.parked ? this.newSession(file, shapes) : await this.loadSession(file));
    if (!keepsStage) {
      this.display.discard();
      await this.display.prepare();
    }
    this.show(screen);
    this.followOutcome();
  }

  /** Goes over to another session and builds its stage, with no loading screen. The caller disposes of the old one. */
  restage(session: Session): Promise<void> {
    this.watch?.close();
    session.recorder.spoil('the level was edited');
    this.ghosts.meet(session);
    this.session = session;
    this.framing.view.cut(session);
    this.display.discard();
    return this.display.prepare();
  }

  show(screen: Screen): void {
    const { controls, ui } = this.parts;
    this.screen = screen;
    controls.enabled = screen === 'playing';
    this.hearing.show(screen);
    if (screen !== 'playing') controls.unlock();
    ui.update({ screen, lockRefused: false });
  }

  /** Takes up the simulation's own view and ending, after something other than the player has moved it on. */
  catchUp(): void {
    this.framing.view.cut(this.session);
    this.followOutcome();
  }

  /** One frame of real time. */
  advance(seconds: number): void {
    const startedAt = performance.now();
    const contextLost = this.display.renderer.isLost;
    if (contextLost && this.screen === 'playing') this.show('paused');
    const soundBlocked = this.hearing.isBlocked(seconds, this.parts.controls.device === 'pad');
    this.parts.ui.update({ contextLost, soundBlocked });
    const isHeld =
      this.screen === 'title' ? this.framing.view.still : ['paused', 'error', 'loading'].includes(this.screen);
    const running = !isHeld && !this.debug.switches.frozen && !this.display.busy && !contextLost;
    this.session.probe = this.debug.open ? this.debug.probe : undefined;
    const speed = this.screen === 'playing' ? this.settings.gameSpeed : 1;
    for (let ticks = running && !this.watch ? this.clock.advance(seconds * speed) : 0; ticks > 0; ticks--) {
      const intent = this.intent();
      if (speed < 1) this.session.recorder.spoil(SLOWED);
      this.session.step(intent);
    }
    this.followOutcome();
    this.session.poses.alpha = this.clock.alpha;
    if (running) this.watch?.advance(seconds);
    this.draw(seconds, { interval: seconds, startedAt, isPlaying: this.screen === 'playing' });
  }

  /** Only a frame in real time has a `timing`. */
  draw(dt: number, timing?: Timing): FrameCost | undefined {
    const timed = timing !== undefined;
    const { display, debug, session } = this;
    const { ui } = this.parts;
    const frame = this.frame(dt);
    const { preset } = display;
    const cost = display.draw(frame, timing);
    if (preset && display.preset !== preset) ui.flash(`Switching to ${display.picture.quality}`);
    const running = timed && !debug.switches.frozen && !display.renderer.isLost && this.watch?.running !== false;
    const hud = {
      ...this.hud.read(session, frame, timed ? dt : undefined),
      captions: this.hearing.frame(frame, session, dt, running),
      watch: this.watch?.state ?? null,
      ghost: this.ghosts.state(frame),
    };
    ui.update({ auto: display.picture, ...(this.screen === 'title' ? { machine: hud.machine } : hud) });
    this.panelAge += dt;
    if (!timed || !debug.open || this.panelAge > PANEL_EVERY) this.refreshPanel();
    return cost;
  }

  refreshPanel(): void {
    const { debug } = this;
    this.panelAge = 0;
    this.parts.ui.update({
      debug: debug.open ? debug.state(this.session, this.display.cost, this.hud.rate.value) : null,
    });
  }

  /** Puts up the loading bar, and takes it down again if the level is refused. */
  private async loadSession(file: Openable): Promise<Session> {
    const { screen, parts } = this;
    parts.onProgress(0);
    this.show('loading');
    try {
      return file.parked ?? this.newSession(file, await this.shapes.load(file, this.session.game.rules));
    } catch (error) {
      this.show(screen);
      throw error;
    }
  }

  newSession({ level, save }: LevelFile, geometries: Geometries, seed = this.ghosts.seedFor(level.name)): Session {
    const session = new Session(
      this.parts.havok,
      level,
      seed ?? this.parts.seed,
      (ticked) => this.afterTick(ticked),
      geometries,
      this.parts.rules,
    );
    if (save) session.load(save);
    return session;
  }

  /** Puts a game of the same level on the screen, and leaves the one that was there to the caller. */
  present(session: Session): Session {
    this.session = session;
    this.framing.view.cut(session);
    this.display.renderer.forget();
    return session;
  }

  private adopt(session: Session): void {
    this.watch?.close();
    if (!this.session.isParked) this.session.game.dispose();
    session.isParked = false;
    this.ghosts.meet(this.present(session));
    this.parts.ui.update({ cause: session.game.world.cause ?? 'This game was saved after it was lost.' });
  }

  private intent(): Intent {
    const { game, autopilot } = this.session;
    if (this.screen === 'title') {
      const demo = autopilot.next(game);
      if (!demo && game.level.route) this.begin('title');
      return demo ?? this.session.game.idle();
    }
    const sampled = this.parts.controls.sample();
    return this.screen === 'playing' && !this.debug.switches.freeCamera ? sampled : game.idle();
  }

  private afterTick(session: Session): void {
    const { world } = session.game;
    const { renderer } = this.display;
    this.overseer?.tick(session);
    renderer.tick(world, TICK_SECONDS * world.pace);
    if (!this.watch) this.ghosts.tick(session);
    for (const event of world.events) {
      if (event.type === 'restart' || event.type === 'docked') this.framing.view.cut(session);
      if (event.type === 'lost' && !this.watch) this.parts.ui.update({ cause: event.cause });
    }
    if (this.silent || this.screen === 'title') return;
    this.hearing.tick(world, renderer.bursts);
  }

  /** Moves to the won or lost screen, or back from one, as the game has. */
  followOutcome(): void {
    const { world, restarts } = this.session.game;
    if (!['playing', 'won', 'lost'].includes(this.screen) || this.screen === world.outcome) return;
    this.parts.ui.update({ result: { seconds: world.tick * TICK_SECONDS, restarts } });
    this.show(world.outcome);
  }

  private frame(dt: number): Frame {
    const { session, debug } = this;
    const frame = {
      ...this.framing.frame(session, this.screen, dt, debug.switches),
      ghost: this.watch ? undefined : this.ghosts.view(session),
      portrait: this.screen === 'playing' || this.watch ? this.parts.ui.portrait : undefined,
    };
    return this.watch?.reframe(frame, dt) ?? this.overseer?.reframe(frame) ?? frame;
  }
}
