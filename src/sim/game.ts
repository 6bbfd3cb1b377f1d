import { dockedMachine } from '../components/docks';
import { getQuaternion, getVector, numberSchema, setQuaternion, setVector } from '../ecs/field';
import { actionBit, quantise, type Intent } from '../components/core/intent';
import type { Save } from '../formats/save';
import type { Level } from '../document/level';
import { sceneOf } from '../document/environment';
import { inverse, multiply, rotate, type Quaternion } from '../math/quaternion';
import { halfBounds } from '../math/solid';
import { add, subtract, toTriple, type Vector } from '../math/vector';
import type { Havok } from '../physics/havok';
import { STOCK_PREFABS } from '../prefabs';
import { descendantsOf } from '../systems/core/attachment';
import { flattenPrefabs, override, type Placement } from '../world/prefab';
import { restoreSnapshot, takeSnapshot } from '../world/snapshot';
import type { Probe } from '../world/system';
import { World } from '../world/world';
import { Geometries } from './geometries';
import { firstSerialOf } from './placements';
import { STOCK_RULES } from './rules';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 0xffffffff;
export const seedSchema = numberSchema({ min: 0, max: LARGEST_SEED, whole: true });

const RESTART = actionBit('restart');
/** How far below the lowest thing in a level a fall ends, in metres. */
const LONGEST_FALL = 30;

/** A checkpoint as the level places it, and what a restart there gives the player. */
export interface Start {
  /** Its place among the level's placements. */
  index: number;
  /** Its name, or else its prefab. */
  name: string;
  title: string;
  position: Placement['position'];
  yaw: number;
  flags: readonly string[];
}

interface Pose {
  position: Vector;
  rotation: Quaternion;
}

/** A level being played: its world, and the way back to the last checkpoint. */
export class Game {
  readonly world: World;
  restarts = 0;
  /** By checkpoint number. */
  readonly starts: readonly Start[];
  /** How the level places each player. */
  private readonly players = new Map<Placement, Pose>();
  /** The serial number of the first placement since the last restart. The others follow in order. */
  private firstSerial = 1;
  private readonly prefabs: ReadonlyMap<string, object>;

  constructor(
    havok: Havok,
    readonly level: Level,
    seed = DEFAULT_SEED,
    readonly geometries = new Geometries(),
    readonly rules = STOCK_RULES,
  ) {
    const prefabs = flattenPrefabs(level.prefabs ?? {}, STOCK_PREFABS);
    const world = new World({ havok, ...rules, prefabs, seed, geometry: geometries });
    this.world = world;
    this.prefabs = prefabs;
    world.steam = sceneOf(level).steam;
    for (const placement of level.entities) {
      const id = world.spawn(placement);
      if (world.has(id, 'player')) this.players.set(placement, this.poseOf(id));
    }

    const { position, checkpoint } = world.columns;
    this.starts = world.having('checkpoint').map((id) => ({
      index: world.serialOf(id) - this.firstSerial,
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
      .concat(world.having('spawner').map((id) => position.y[id]))
      .reduce((low, height) => Math.min(low, height), 0);
    world.start();
  }

  /** The entity that the camera follows. A level may have none. */
  get player(): number | undefined {
    return this.world.having('player').at(0);
  }

  /** The player's view in degrees, which an idle intent keeps. */
  get view(): { yaw: number; pitch: number } {
    const { player } = this.world.columns;
    const id = this.player;
    return id === undefined ? { yaw: 0, pitch: 0 } : { yaw: player.yaw[id], pitch: player.pitch[id] };
  }

  /** The entity of the last checkpoint reached, unless it is gone. */
  get checkpoint(): number | undefined {
    const index = this.world.progress.checkpoint;
    return index < 0 ? undefined : this.world.checkpoints.ids[index];
  }

  /** What the level gave an entity, with all that its prefab adds. Undefined for one that was spawned later. */
  placementOf(id: number): Placement | undefined {
    const placement = this.level.entities.at(this.world.serialOf(id) - this.firstSerial);
    return placement && override(this.prefabs.get(placement.prefab) ?? {}, placement);
  }

  idle(): Intent {
    return { right: 0, forward: 0, held: 0, ...this.view };
  }

  /** Advances one tick. A press of `restart` spends the tick on returning to the checkpoint. */
  step(intent: Intent, probe?: Probe): void {
    const { world } = this;
    const pressed = intent.held & ~world.intent.held;
    world.beginTick(quantise(intent));
    if (pressed & RESTART) this.restart();
    else world.runSystems(TICK_SECONDS * world.pace, probe);
  }

  /** Makes the checkpoint at this index the one that the next `restart` returns to, with just the flags it lists. */
  chooseCheckpoint(index: number): void {
    const start = this.starts.at(index);
    if (start) this.world.progress = { checkpoint: index, flags: start.flags };
  }

  /** The whole game as it stands. Saving changes nothing. */
  save(): Save {
    return { restarts: this.restarts, ...takeSnapshot(this.world) };
  }

  /** Takes up a save of this level. */
  load(save: Save): void {
    restoreSnapshot(this.world, save);
    this.numberFrom(firstSerialOf(this.level.entities, save.entities));
    this.restarts = save.restarts;
  }

  dispose(): void {
    this.world.dispose();
  }

  private numberFrom(firstSerial: number): void {
    this.firstSerial = firstSerial;
    this.world.checkpoints.place(this.starts.map(({ index }) => firstSerial + index));
  }

  private poseOf(id: number): Pose {
    const { position, rotation } = this.world.columns;
    return { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
  }

  /** A player's placement, in the machine that the flags say a dock gave it. */
  private asDocked(placement: Placement): Placement {
    const prefab = dockedMachine(this.world.flags);
    if (prefab === undefined || !this.prefabs.has(prefab)) return placement;
    return { prefab, name: placement.name, position: placement.position, yaw: placement.yaw };
  }

  /** Children are placed in world axes, so they must follow a player that does not start where the level put it. */
  private bringChildren(player: number, placed: Pose): void {
    const { world } = this;
    const { position, rotation } = world.columns;
    const now = this.poseOf(player);
    const turn = multiply(now.rotation, inverse(placed.rotation));
    for (const id of descendantsOf(player, world.columns, world)) {
      const child = this.poseOf(id);
      setVector(position, id, add(now.position, rotate(turn, subtract(child.position, placed.position))));
      setQuaternion(rotation, id, multiply(turn, child.rotation));
      if (world.has(id, 'collider')) world.physics.place(id);
    }
  }

  private restart(): void {
    const { world } = this;
    const { checkpoint, flags } = world.progress;
    const start = checkpoint < 0 ? undefined : this.starts.at(checkpoint);
    const lit = this.player !== undefined && world.columns.player.flashlight[this.player] === 1;
    world.clear();
    for (const flag of flags) world.flags.add(flag);
    this.numberFrom(world.entities.nextSerial);
    const moved = start && { position: start.position, yaw: start.yaw, velocity: [0, 0, 0] as const };
    const spawned = new Map<number, Pose>();
    for (const placement of this.level.entities) {
      const placed = this.players.get(placement);
      if (placed) spawned.set(world.spawn({ ...this.asDocked(placement), ...moved }), placed);
      else world.spawn(placement);
    }
    for (const [id, placed] of spawned) this.bringChildren(id, placed);
    for (const id of world.having('player')) {
      // A button held through the restart is not a new press, and a light that was on stays on.
      world.columns.player.held[id] = world.intent.held;
      world.columns.player.flashlight[id] = Number(lit);
    }
    world.start();
    this.restarts++;
    world.emit({ type: 'restart' });
  }
}
