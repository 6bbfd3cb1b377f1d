import { Director } from '../../camera/director';
import { Poses } from '../../camera/poses';
import type { CameraView } from '../../camera/view';
import { actionBit } from '../../components/core/actions';
import type { Intent } from '../../components/core/intent';
import type { Save } from '../../formats/save';
import { Game, type GameParts } from '../../sim/game';
import { Recorder, type EarlierPlay } from '../../sim/replay/recorder';
import { Reporter } from '../../sim/report';
import { solverOf, type Solver } from '../../sim/solution';
import type { Probe } from '../../world/system';
import type { World } from '../../world/world';
import { TickClock } from './clock';
import { Marks } from './marks';

export const DEBUGGED = 'the debug panel was used';
const REWIND = actionBit('rewind');

export interface SessionParts extends GameParts {
  /** For a level that the game lists, or that the command serves. */
  levelId?: string;
  /** Stands for the level that is open in the editor. All versions of it share one stage. */
  draft?: symbol;
  views: readonly CameraView[];
  onTick?(session: Session): void;
  /** It has gone back by this many ticks. */
  onRewind?(session: Session, ticks: number): void;
}

/** One go at a level, with all that watches it. */
export class Session {
  readonly game: Game;
  readonly levelId: string | undefined;
  readonly draft: symbol | undefined;
  readonly poses: Poses;
  readonly director: Director;
  readonly reporter = new Reporter();
  readonly autopilot: Solver;
  readonly marks = new Marks();
  recorder: Recorder;
  probe: Probe | undefined;
  private readonly clock = new TickClock();

  constructor(private readonly parts: SessionParts) {
    this.game = new Game(parts);
    this.levelId = parts.levelId;
    this.draft = parts.draft;
    this.poses = new Poses(this.game.world);
    this.director = new Director(this.game, this.poses, parts.views);
    this.autopilot = solverOf(this.game.level);
    this.recorder = new Recorder(this.game, this.levelId);
  }

  /** Takes up a save of this level, and records from there. Only a run that is continued, with `earlier`, can set a record. */
  load(save: Save, earlier?: EarlierPlay): void {
    this.game.load(save);
    this.recorder = new Recorder(this.game, this.levelId, save, earlier);
  }

  /** Runs the ticks that fall within these seconds of real time. `next` gives each one's input, or undefined to stop. */
  advance(seconds: number, next: () => Intent | undefined): void {
    for (let ticks = this.clock.advance(seconds), intent; ticks > 0 && (intent = next()); ticks--) this.step(intent);
    this.poses.alpha = this.clock.alpha;
  }

  step(intent: Intent): void {
    if (intent.held & REWIND) {
      this.rewind(1);
      this.poses.forget();
      return;
    }
    this.poses.remember();
    this.poses.span = 1;
    if (this.probe) this.recorder.spoil(DEBUGGED);
    this.recorder.record(() => this.game.step(intent, this.probe));
    this.director.tick();
    this.marks.note(this.game.world);
    this.reporter.collect(this.game.world);
    this.parts.onTick?.(this);
  }

  /** Undoes these ticks, or as many as it can. `stride` is how many the next call is likely to undo. */
  rewind(ticks: number, stride?: number): void {
    const { game, poses } = this;
    const from = game.world.tick;
    poses.remember();
    this.recorder.record(() => game.rewind(ticks, stride));
    if (game.world.tick === from) return;
    poses.span = game.world.tick - from;
    this.reporter.collect(game.world);
    this.parts.onRewind?.(this, from - game.world.tick);
  }

  /** Call when its game has been put at another tick from outside. */
  jump(): void {
    this.poses.forget();
    this.recorder = new Recorder(this.game, this.levelId);
  }

  /** Changes the world between ticks, for the debug panel, and passes on the events that follow from it. */
  intervene(change: (world: World) => void): void {
    const { world } = this.game;
    world.events = [];
    world.hits = [];
    this.recorder.spoil(DEBUGGED);
    change(world);
    this.game.history.markChanged();
    this.reporter.collect(world);
    this.parts.onTick?.(this);
  }

  /** Presses an action that restarts on the player's behalf, letting go of it first if it is down. */
  restart(action: 'restart' | 'echo' = 'restart'): void {
    const held = actionBit(action);
    if (this.game.world.input.held & held) this.step(this.game.idle());
    this.step({ ...this.game.idle(), held });
  }
}
