import { Director } from '../camera/director';
import { Poses } from '../camera/poses';
import { actionBit } from '../components/core/actions';
import type { Intent } from '../components/core/intent';
import type { Level } from '../document/level';
import type { Environment } from '../ecs/registry';
import type { Save } from '../formats/save';
import type { Havok } from '../physics/havok';
import { Autopilot } from '../sim/autopilot/autopilot';
import { Game } from '../sim/game';
import type { Geometries } from '../sim/geometries';
import { Recorder, type EarlierPlay } from '../sim/replay/recorder';
import { Reporter } from '../sim/report';
import type { Probe } from '../world/system';
import type { World } from '../world/world';
import { GAME } from './temporary';

export const DEBUGGED = 'the debug panel was used';

/** One go at a level, with all that watches it. */
export class Session {
  readonly game: Game;
  readonly look: Environment;
  readonly poses: Poses;
  readonly director: Director;
  readonly reporter = new Reporter();
  readonly autopilot: Autopilot;
  recorder: Recorder;
  probe: Probe | undefined;
  /** It outlives the opening of another level, and whoever parked it must bring it back or dispose of it. */
  isParked = false;

  constructor(
    havok: Havok,
    level: Level,
    seed: number,
    private readonly onTick: (session: Session) => void,
    geometries?: Geometries,
    rules = GAME.rules,
  ) {
    this.game = new Game({ havok, level, seed, geometries, rules });
    const { world } = this.game;
    this.look = world.environment;
    this.poses = new Poses(world);
    this.director = new Director(world, this.poses);
    this.autopilot = new Autopilot(level.route ?? []);
    this.recorder = new Recorder(this.game);
  }

  /** Takes up a save of this level, and records from there. Only a run that is continued, with `earlier`, can set a record. */
  load(save: Save, earlier?: EarlierPlay): void {
    this.game.load(save);
    this.recorder = new Recorder(this.game, undefined, save, earlier);
  }

  step(intent: Intent): void {
    this.poses.remember();
    if (this.probe) this.recorder.spoil(DEBUGGED);
    this.recorder.record(() => this.game.step(intent, this.probe));
    this.director.tick();
    this.reporter.collect(this.game.world);
    this.onTick(this);
  }

  /** Changes the world between ticks, for the debug panel, and passes on the events that follow from it. */
  intervene(change: (world: World) => void): void {
    const { world } = this.game;
    world.events = [];
    world.hits = [];
    this.recorder.spoil(DEBUGGED);
    change(world);
    this.reporter.collect(world);
    this.onTick(this);
  }

  /** Presses `restart` on the player's behalf, letting go of it first if it is down. */
  restart(): void {
    const held = actionBit('restart');
    if (this.game.world.input.held & held) this.step(this.game.idle());
    this.step({ ...this.game.idle(), held });
  }
}
