import type { Intent } from '../components/core/intent';
import type { Level } from '../document/level';
import type { ComponentName, Components } from '../ecs/registry';
import { InputError } from '../formats/errors';
import { suggest } from '../formats/problems';
import { writeLevelFile } from '../formats/save';
import { checkScript, type Script } from '../formats/script';
import type { Mechanic } from '../rules/mechanic';
import { ownWorld } from '../rules/shadowing';
import type { Game } from '../sim/game';
import { checkRouteCall, checkTicks, drive, type Pilot } from '../sim/pilot';
import { collectEvents, describeEntity, Reporter, type EntityReport, type Report } from '../sim/report';
import { ScriptPilot } from '../sim/script-pilot';
import { solverOf, type Solver } from '../sim/solution';
import type { GameEvent } from '../world/events';
import { isSameState, type WorldState } from '../world/state';
import type { Outcome, World } from '../world/world';

export interface WorldOptions {
  /** The id of one of a game's levels. The default is its first. */
  level?: string;
  mechanics?: readonly Mechanic[];
  /** Seeds the level's randomness. It is 1 unless given. */
  seed?: number;
  /** Where the paths of models start. Unless given, that is the level file's folder, or else the working one. */
  folder?: string;
}

/** An entity as a report has it, with a copy of every field of its components. */
export interface Entity extends EntityReport {
  /** Its index in the columns of `world`. */
  id: number;
  components: { readonly [Name in ComponentName]?: Fields<ReturnType<Components[Name]['grow']>> };
}

/** What one entity holds of a store, state included. */
type Fields<Store> =
  Store extends Record<'x' | 'y' | 'z', unknown>
    ? readonly number[]
    : number extends keyof Store
      ? unknown
      : { readonly [Field in keyof Store]: unknown };

/** A game with no picture, which moves only when it is told to. */
export class HeadlessWorld {
  private readonly reporter = new Reporter();
  private readonly happened: GameEvent[] = [];
  private readonly autopilot: Solver;
  private readonly firstTick: number;
  private disposed = false;
  /** Once the program has been given the arrays, and so may write to them between calls: how the last call left them. */
  private left: WorldState | undefined;

  constructor(private readonly game: Game) {
    this.autopilot = solverOf(game.level);
    this.firstTick = game.world.tick;
  }

  /** The arrays and entities themselves, as a system gets them. */
  get state(): World {
    if (!this.left) this.watchWrites();
    return this.own;
  }

  private get own(): World {
    return ownWorld(this.game.world, this.game.rules.aliases);
  }

  get tick(): number {
    return this.own.tick;
  }

  get outcome(): Outcome {
    return this.own.outcome;
  }

  /** All that has happened since the world was made, but for what a rewind has undone. */
  get events(): readonly GameEvent[] {
    return [...this.happened];
  }

  /** Why the autopilot gave up, if it has. */
  get routeFailure(): string | undefined {
    return this.autopilot.failure;
  }

  /** Advances by that many ticks with no input, whatever the outcome. */
  step(ticks = 1): void {
    checkTicks('step', ticks);
    this.takeWrites(() => {
      for (let done = 0; done < ticks; done++) this.advance(this.game.idle());
    });
  }

  /** Advances by an input script. It stops early on a win or a final loss. */
  run(script: Script): void {
    this.follow(new ScriptPilot(checkScript(script, 'script', this.game.rules.actions)));
  }

  /** Advances by the autopilot: that many ticks, or to the end of the route. */
  runRoute(ticks?: number): void {
    checkRouteCall(this.game.level, ticks);
    const isLostSave = this.outcome === 'lost' && this.tick === this.firstTick;
    if (this.outcome === 'playing' || isLostSave) this.follow(this.autopilot, ticks);
  }

  /** The oldest entity that was placed with this name, as it is now. */
  entity(name: string): Entity {
    const state = this.own;
    const id = state.named(name);
    if (id === undefined) {
      const names = new Set(state.entities.all().flatMap((each) => state.labelOf(each).name ?? []));
      throw new InputError(`No entity is named "${name}"; ${suggest(name, names)}`);
    }
    return { ...describeEntity(state, id), id, components: state.entities.read(id) };
  }

  /** What `offcut run --json` prints. Its events are those since the previous report. */
  report(): Report {
    return this.reporter.report(this.own);
  }

  /** A save file's data, which `createWorld` and `mount` take in place of a level. */
  save(): SaveData {
    const save = this.takeWrites(() => this.game.save());
    return JSON.parse(writeLevelFile({ level: this.game.level, save })) as SaveData;
  }

  /** Frees the physics. The world can still be read, but not stepped. */
  dispose(): void {
    if (!this.disposed) this.game.dispose();
    this.disposed = true;
  }

  private follow(pilot: Pilot, ticks?: number): void {
    this.takeWrites(() => drive(this.game, pilot, ticks, (intent) => this.advance(intent)));
  }

  private watchWrites(): void {
    this.left = this.game.world.capture();
    this.game.world.sceneryWatch.begin();
  }

  private takeWrites<Result>(action: () => Result): Result {
    const { world, history } = this.game;
    if (!this.left || this.disposed) return action();
    world.sceneryWatch.end();
    if (!isSameState(this.left, world.capture())) history.markChanged();
    try {
      return action();
    } finally {
      this.watchWrites();
    }
  }

  private advance(intent: Intent): void {
    if (this.disposed) throw new Error('This world has been disposed of.');
    this.game.step(intent);
    this.reporter.collect(this.own);
    collectEvents(this.happened, this.own);
  }
}

type SaveData = Level & { readonly save: object };
