import { dockedMachine } from '../components/dock';
import { getVector, numberSchema } from '../components/field';
import { actionBit, quantise, type Intent } from '../components/intent';
import type { Save } from '../formats/save';
import type { Level } from '../levels/level';
import { sceneOf } from '../levels/scene';
import { halfBounds } from '../math/solid';
import { add, toTriple } from '../math/vector';
import type { Havok } from '../physics/havok';
import { STOCK_PREFABS } from '../prefabs';
import { flattenPrefabs, type Placement } from '../world/prefab';
import { restoreSnapshot, takeSnapshot } from '../world/snapshot';
import type { Probe } from '../world/system';
import { World } from '../world/world';
import { Geometries } from './geometries';
import { STOCK_RULES } from './rules';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 0xffffffff;
export const seedSchema = numberSchema({ min: 0, max: LARGEST_SEED, whole: true });

const RESTART = actionBit('restart');
/** How far below the lowest thing in a level a fall ends, in metres. */
const LONGEST_FALL = 30;

/** A level being played: its world, and the way back to the last checkpoint. */
export class Game {
  readonly world: World;
  restarts = 0;
  /** For each checkpoint in order, what its placement gives the player. */
  private readonly starts: readonly { position: Placement['position']; yaw: number; flags: readonly string[] }[];
  private readonly players: ReadonlySet<Placement>;
  private readonly prefabs: ReadonlyMap<string, unknown>;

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
    this.players = new Set(level.entities.filter((placement) => world.has(world.spawn(placement), 'player')));

    const { position, checkpoint } = world.columns;
    this.starts = world.having('checkpoint').map((id) => ({
      position: toTriple(add(getVector(position, id), getVector(checkpoint.offset, id))),
      yaw: checkpoint.view[id],
      flags: checkpoint.flags[id],
    }));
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

  /** The entity of the last checkpoint reached. */
  get checkpoint(): number | undefined {
    const index = this.world.progress.checkpoint;
    return index < 0 ? undefined : this.world.having('checkpoint')[index];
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
    this.restarts = save.restarts;
  }

  dispose(): void {
    this.world.dispose();
  }

  /** A player's placement, in the machine that the flags say a dock gave it. */
  private asDocked(placement: Placement): Placement {
    const prefab = dockedMachine(this.world.flags);
    if (prefab === undefined || !this.prefabs.has(prefab)) return placement;
    return { prefab, name: placement.name, position: placement.position, yaw: placement.yaw };
  }

  private restart(): void {
    const { world } = this;
    const { checkpoint, flags } = world.progress;
    const start = checkpoint < 0 ? undefined : this.starts.at(checkpoint);
    const lit = this.player !== undefined && world.columns.player.flashlight[this.player] === 1;
    world.clear();
    for (const flag of flags) world.flags.add(flag);
    for (const placement of this.level.entities) {
      if (!this.players.has(placement)) world.spawn(placement);
      else
        world.spawn({
          ...this.asDocked(placement),
          ...(start && { position: start.position, yaw: start.yaw, velocity: [0, 0, 0] }),
        });
    }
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
