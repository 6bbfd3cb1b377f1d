import type { Columns, ComponentName, ComponentValues, Ids } from '../components';
import { setQuaternion } from '../components/field';
import type { Intent } from '../components/intent';
import { fromAngles } from '../math/quaternion';
import { Random } from '../math/random';
import type { Havok } from '../physics/havok';
import { Physics, type Motion } from '../physics/physics';
import { Entities, MOST_ENTITIES, type Selection } from './entities';
import type { GameEvent, Happening } from './events';
import { componentsOf, override, type ComponentSet, type Placement, type Prefab } from './prefab';
import type { Probe, System } from './system';

export type Outcome = 'playing' | 'won' | 'lost';

/** The last checkpoint reached, counted in the order they are placed, and the flags as they stood then. */
export interface Progress {
  checkpoint: number;
  flags: readonly string[];
}

export const NO_PROGRESS: Progress = { checkpoint: -1, flags: [] };

export interface WorldParts {
  havok: Havok;
  components: ComponentSet;
  /** With `extends` already resolved. */
  prefabs: ReadonlyMap<string, Prefab>;
  schedule: readonly System<World>[];
  seed: number;
}

/** All the state of one simulation. Worlds share nothing, so any number can run side by side. */
export class World {
  readonly entities: Entities;
  readonly columns: Columns;
  readonly random: Random;
  readonly flags = new Set<string>();
  physics: Physics;
  tick = 0;
  outcome: Outcome = 'playing';
  progress = NO_PROGRESS;
  /** Whatever falls below this height has left the level. */
  bottom = -Infinity;
  intent: Intent = { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0 };
  /** What the latest tick gave rise to. */
  events: GameEvent[] = [];

  private readonly labels: { prefab: string; name?: string }[] = [];
  private readonly doomed = new Set<number>();
  private readonly systems: readonly { system: System<World>; ids: Selection }[];

  constructor(private readonly parts: WorldParts) {
    this.entities = new Entities(parts.components);
    this.columns = this.entities.columns;
    this.random = new Random(parts.seed);
    this.physics = new Physics(parts.havok, this.columns);
    this.systems = parts.schedule.map((system) => ({ system, ids: this.entities.select(system.with, system.without) }));
  }

  /** Whether `spawn` would throw for want of room. */
  get isFull(): boolean {
    return this.entities.count >= MOST_ENTITIES;
  }

  spawn(placement: Placement): number {
    const prefab = this.parts.prefabs.get(placement.prefab);
    if (!prefab) throw new Error(`There is no prefab "${placement.prefab}".`);
    const values = override(prefab, placement);
    const id = this.entities.create();
    this.labels[id] = { prefab: placement.prefab, name: placement.name };
    for (const name of componentsOf(values, this.parts.components)) {
      this.entities.attach(id, name, values[name as ComponentName]);
    }
    this.aim(id, values);
    if (this.has(id, 'collider')) this.physics.add(id, this.motionOf(id));
    return id;
  }

  /** Adds a component to a living entity. Colliders and bodies are fixed at spawn. */
  attach<Name extends ComponentName>(id: number, name: Name, value?: ComponentValues[Name]): void {
    this.entities.attach(id, name, value);
  }

  /** Takes effect at the end of the tick, so that every system sees the same entities. */
  destroy(id: number): void {
    this.doomed.add(id);
  }

  has(id: number, name: ComponentName): boolean {
    return this.entities.has(id, name);
  }

  /** The entities that have a component, oldest first. */
  having(name: ComponentName): Ids {
    return this.entities.select([name])();
  }

  serialOf(id: number): number {
    return this.entities.serialOf(id);
  }

  labelOf(id: number): { prefab: string; name?: string } {
    return this.labels[id];
  }

  /** What events call an entity: its placement's name, or else its prefab. */
  targetOf(id: number): string {
    return this.labels[id].name ?? this.labels[id].prefab;
  }

  emit(happening: Happening): void {
    this.events.push({ tick: this.tick, ...happening });
  }

  /** The first ending stands until a restart. */
  end(ending: Extract<Happening, { type: 'won' | 'lost' }>): void {
    if (this.outcome !== 'playing') return;
    this.outcome = ending.type;
    this.emit(ending);
  }

  beginTick(intent: Intent): void {
    this.tick++;
    this.intent = intent;
    this.events = [];
  }

  runSystems(dt: number, probe?: Probe): void {
    for (const { system, ids } of this.systems) {
      if (probe) probe(system.name, () => system.run(ids(), this.columns, dt, this));
      else system.run(ids(), this.columns, dt, this);
    }
    for (const id of this.doomed) {
      this.physics.remove(id);
      this.entities.remove(id);
    }
    this.doomed.clear();
  }

  /** Removes every entity and starts a new Havok world, so that nothing of the last attempt lingers in its caches. */
  clear(): void {
    this.physics.release();
    this.physics = new Physics(this.parts.havok, this.columns);
    for (const id of [...this.entities.all()].reverse()) this.entities.remove(id);
    this.doomed.clear();
    this.flags.clear();
    this.outcome = 'playing';
  }

  /** Frees Havok's memory. The world cannot be stepped afterwards. */
  dispose(): void {
    this.physics.release();
  }

  private aim(id: number, { yaw = 0, pitch = 0, roll = 0, rotation }: Placement): void {
    const isPlayer = this.has(id, 'player');
    if (isPlayer) {
      this.columns.player.yaw[id] = yaw;
      this.columns.player.pitch[id] = pitch;
    }
    if (!rotation) setQuaternion(this.columns.rotation, id, fromAngles(yaw, isPlayer ? 0 : pitch, roll));
  }

  private motionOf(id: number): Motion {
    if (this.has(id, 'body')) return 'dynamic';
    return this.has(id, 'velocity') || this.has(id, 'conveyor') ? 'kinematic' : 'static';
  }
}
