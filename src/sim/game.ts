import { archetypesOf } from '../formats/resolve';
import { actionBit } from '../components/core/actions';
import type { Intent } from '../components/core/intent';
import { LevelDocument, type PlacementId } from '../document/document';
import { environmentOf } from '../document/environment';
import type { Level } from '../document/level';
import { getVector, numberSchema } from '../ecs/field';
import type { Save } from '../formats/save';
import { checkSpawn } from '../formats/spawn';
import { halfBounds } from '../math/solid';
import { finish, type Task } from '../math/task';
import { add, toTriple, type Triple } from '../math/vector';
import type { Havok } from '../physics/havok';
import { machineOf, type NamedMachine } from '../rules/machine';
import type { Rules } from '../rules/mechanic';
import { flattenPrefabs, override, type Placement } from '../world/prefab';
import { progressOf, type CheckpointState } from '../world/progress';
import type { SavedEntity } from '../world/saved-entity';
import { listEntities, replaceEntities } from '../world/snapshot';
import { setGlobals } from '../world/state';
import type { Probe } from '../world/system';
import { World } from '../world/world';
import { Geometries } from './geometries';
import { History } from './history/history';
import type { GameState, Keyframe } from './history/keyframe';
import { attemptsOf, saveGame, takeUpPast } from './history/saving';
import { firstSerialOf } from './placements';
import { Respawner } from './respawner';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 0xffffffff;
export const seedSchema = numberSchema({ min: 0, max: LARGEST_SEED, whole: true });

const [RESTART, REWIND, ECHO, DISMISS] = (['restart', 'rewind', 'echo', 'dismiss'] as const).map(actionBit);
/** How far below the lowest thing in a level a fall ends, in metres. */
const LONGEST_FALL = 30;

/** A checkpoint as the level places it, and what a restart there gives the player. */
export interface Start {
  placementId: PlacementId;
  /** Its name, or else its prefab. */
  name: string;
  title: string;
  position: Placement['position'];
  yaw: number;
  flags: readonly string[];
}

export interface GameParts {
  havok: Havok;
  /** A plain level gets new placement ids. */
  level: Level | LevelDocument;
  rules: Rules;
  seed?: number;
  /** Needed for a level with models. Games of one level can share it. */
  geometries?: Geometries;
  /** Its history has no limit of age, as seeking in a replay needs. */
  keepsAll?: boolean;
  /** It is only looked at, so Havok is given nothing. */
  isPreview?: boolean;
}

/** A level being played: its world, its history, and the way back to the last checkpoint. */
export class Game {
  readonly world: World;
  readonly history: History;
  restarts = 0;
  /** By checkpoint number. */
  readonly starts: readonly Start[];
  private readonly respawner = new Respawner(this);
  /** The serial number of the first placement since the last restart. The others follow in order. */
  private firstSerial = 1;
  /** As the last tick left it. Any other was set from outside. */
  private knownProgress: CheckpointState | undefined;
  readonly document: LevelDocument;
  readonly level: Level;
  readonly rules: Rules;
  readonly seed: number;
  readonly geometries: Geometries;

  constructor({
    havok,
    level: given,
    rules,
    seed = DEFAULT_SEED,
    geometries = new Geometries(rules),
    keepsAll,
    isPreview,
  }: GameParts) {
    this.history = new History(this, keepsAll);
    this.document = given instanceof LevelDocument ? given : new LevelDocument(given);
    const { level, ids } = this.document;
    [this.level, this.rules, this.seed, this.geometries] = [level, rules, seed, geometries];
    const prefabs = flattenPrefabs(level.prefabs ?? {}, rules.prefabs);
    const environment = environmentOf(level, rules.environment);
    const archetypes = (): Set<string>[] => archetypesOf(this.level, rules);
    const world = new World({
      ...rules,
      havok,
      prefabs,
      environment,
      seed,
      echoes: level.echoes,
      geometry: geometries,
      archetypes,
      checkSpawn: (placement) => checkSpawn(placement, prefabs, rules),
    });
    this.world = world;
    for (const placement of level.entities) this.respawner.note(placement, world.spawn(placement));

    const { position, checkpoint } = world.columns;
    this.starts = world.having('checkpoint').map((id) => ({
      placementId: ids[world.serialOf(id) - this.firstSerial],
      name: world.targetOf(id),
      title: checkpoint.title[id],
      position: toTriple(add(getVector(position, id), getVector(checkpoint.offset, id))),
      yaw: checkpoint.view[id],
      flags: checkpoint.flags[id],
    }));
    this.numberFrom(this.firstSerial);
    const edge = (id: number, side: number): number => {
      const outline = world.solids.outline(id);
      return outline.centre.y + side * halfBounds(outline).y;
    };
    world.bottom = world.entities.all().reduce((low, id) => Math.min(low, edge(id, -1)), 0) - LONGEST_FALL;
    // A mesh may have a floor at any height within it.
    const top = (id: number): number => edge(id, world.geometryOf(id) ? -1 : 1);
    world.ground = world.entities
      .select(['collider'], ['velocity'])()
      .map(top)
      .reduce((low, height) => Math.min(low, height), 0);
    world.start();
    // The first tick would do it, but a large mesh takes long enough to belong to loading.
    if (!isPreview) world.bodies.build();
  }

  /** The local player. A level may have none. */
  get player(): number | undefined {
    return this.world.localPlayer;
  }

  /** The local player's. */
  get machine(): NamedMachine | undefined {
    return machineOf(this.rules.machines, this.world, this.player);
  }

  /** A player's view in degrees, which an idle intent keeps. */
  viewOf(id = this.player): { yaw: number; pitch: number } {
    const { player } = this.world.columns;
    return id === undefined ? { yaw: 0, pitch: 0 } : { yaw: player.yaw[id], pitch: player.pitch[id] };
  }

  /** The entity of the last checkpoint reached, unless it is gone. */
  get checkpoint(): number | undefined {
    const index = this.world.progress.checkpoint;
    return index < 0 ? undefined : this.world.checkpoints.ids[index];
  }

  /** Undefined for an entity that was spawned in play. */
  placementIdOf(id: number): PlacementId | undefined {
    return this.document.ids.at(this.world.serialOf(id) - this.firstSerial);
  }

  /** The entity that a placement spawned, unless it is gone. */
  entityOf(placementId: PlacementId): number | undefined {
    return this.world.entities.idOf(this.serialOf(placementId));
  }

  /** What the level gave an entity, with all that its prefab adds. Undefined for one that was spawned later. */
  placementOf(id: number): Placement | undefined {
    const placement = this.level.entities.at(this.world.serialOf(id) - this.firstSerial);
    return placement && override(this.world.prefabs.get(placement.prefab) ?? {}, placement);
  }

  idle(): Intent {
    return { right: 0, forward: 0, held: 0, ...this.viewOf() };
  }

  /**
   * Takes one step with the local player's input. That is a tick forward, or with `rewind` held a tick back. A press of
   * `restart`, `echo` or `dismiss` spends the tick on returning to the checkpoint.
   */
  step(intent: Intent, probe?: Probe): void {
    const { world, history } = this;
    if (intent.held & REWIND) {
      this.rewind(1);
      return;
    }
    if (world.progress !== this.knownProgress) history.markChanged();
    history.advance(() => this.simulate(intent, probe));
  }

  /** Undoes ticks, as far back as the history reaches. `stride` is how many the next call is likely to undo. */
  rewind(ticks: number, stride = 1): void {
    const { world, history } = this;
    world.events = [];
    history.goBack(Math.max(history.earliest, world.tick - ticks), stride);
  }

  /** Goes to a keyframe of this run, which another game of it may have taken, and forgets all else. */
  restore(keyframe: Keyframe): void {
    this.show(keyframe);
    this.history.reset([keyframe]);
  }

  /** For the history: runs a tick without keeping it. */
  simulate(intent: Intent, probe?: Probe): void {
    const { world } = this;
    const pressed = intent.held & ~world.input.held & (world.echoes.most > 0 ? RESTART | ECHO | DISMISS : RESTART);
    world.beginTick(intent);
    if (pressed & ECHO) world.echoes.add();
    else if (pressed & DISMISS) world.echoes.dismiss();
    if (pressed) this.restart();
    else world.runSystems(TICK_SECONDS * world.pace, probe);
    this.knownProgress = world.progress;
  }

  /** Changes nothing. */
  capture(): GameState {
    return { world: this.world.capture(), restarts: this.restarts, firstSerial: this.firstSerial };
  }

  /** For the history: puts the arrays back as they were. */
  show({ world, restarts, firstSerial }: GameState): void {
    this.world.restore(world);
    if (firstSerial !== this.firstSerial) this.numberFrom(firstSerial);
    [this.restarts, this.knownProgress] = [restarts, this.world.progress];
  }

  /** Spends a tick on a restart from another checkpoint than the last one reached, or with the player `at` a point. */
  restartFrom(progress: CheckpointState, at?: Triple): void {
    this.world.progress = progressOf(progress);
    this.world.beginTick({ ...this.idle(), held: RESTART });
    this.restart(at);
    this.history.reset();
  }

  /** Makes the checkpoint at this index the one that the next `restart` returns to, with just the flags it lists. */
  chooseCheckpoint(index: number): void {
    const start = this.starts.at(index);
    if (start) this.world.progress = { checkpoint: index, flags: start.flags };
  }

  /** The whole game as it stands. Saving changes nothing. */
  save(): Save {
    return finish(this.saving());
  }

  /** The same in steps, between which the game may go on. */
  saving(): Task<Save> {
    return saveGame(this, this.world.progress === this.knownProgress);
  }

  /** Takes up a save of this level. */
  load(save: Save): void {
    this.takeUp(save, firstSerialOf(this.level.entities, save.entities));
    if (save.past) takeUpPast(this, save.past);
  }

  /** Takes up the whole state of a game that has the same placement ids in the same order, each entity through `patch`. */
  continueFrom(old: Game, patch: (entity: SavedEntity) => SavedEntity): void {
    const save = finish(saveGame(old, false));
    const entities = listEntities(save, old.rules.components).map(patch);
    this.takeUp({ ...save, entities, crowds: undefined }, old.firstSerial);
  }

  dispose(): void {
    this.world.dispose();
  }

  private takeUp(save: Save, firstSerial: number): void {
    const { world } = this;
    replaceEntities(world, save);
    setGlobals(world, save);
    world.echoes.attempts = attemptsOf(save);
    this.numberFrom(firstSerial);
    this.restarts = save.restarts;
    this.history.reset();
  }

  /** 0, which no entity has, for a placement of another document. */
  private serialOf(placementId: PlacementId): number {
    const index = this.document.indexOf(placementId);
    return index === undefined ? 0 : this.firstSerial + index;
  }

  private numberFrom(firstSerial: number): void {
    this.firstSerial = firstSerial;
    this.world.checkpoints.place(this.starts.map(({ placementId }) => this.serialOf(placementId)));
  }

  private restart(at?: Triple): void {
    const { world } = this;
    const lit = this.player !== undefined && world.columns.player.flashlight[this.player] === 1;
    world.clear();
    world.echoes.beginAttempt({ from: world.progress, held: world.input.held });
    this.numberFrom(world.entities.nextSerial);
    this.respawner.spawnLevel(lit, at);
    world.start();
    this.restarts++;
    world.emit({ type: 'restart' });
  }
}
