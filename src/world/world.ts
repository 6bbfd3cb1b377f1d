import type { Columns, ComponentName, ComponentValues, Ids } from '../ecs/registry';
import type { Intent } from '../components/core/intent';
import { Random } from '../math/random';
import { wrapDegrees } from '../math/scalar';
import { fromTriple, type Vector } from '../math/vector';
import type { Havok } from '../physics/havok';
import { MeshShapes } from '../physics/mesh-shapes';
import { Physics, type Motion } from '../physics/physics';
import { Entities, MOST_ENTITIES, type Selection } from './entities';
import { Checkpoints } from './checkpoints';
import { Crowd } from '../systems/strays/crowd';
import type { GameEvent, Happening } from './events';
import type { Geometry, GeometrySource } from './geometry';
import { Labels, type Label } from './labels';
import { orientationOf } from './orientation';
import { Solids } from './solids';
import { componentsOf, override, type ComponentSet, type Placement, type Prefab } from './prefab';
import type { Probe, System } from './system';

export type Outcome = 'playing' | 'won' | 'lost';

/** The last checkpoint reached, counted in the order they are placed, and the flags as they stood then. */
export interface Progress {
  checkpoint: number;
  flags: readonly string[];
}

/** Where a shot, a foot or something thrown met an entity. `impulse` is in newton seconds. */
export interface Hit {
  id: number;
  point: Vector;
  normal: Vector;
  direction: Vector;
  impulse: number;
  /** Left out for a shot. */
  by?: 'kick' | 'throw';
}

interface Scheduled {
  system: System<World>;
  ids: Selection;
}

type Listed = readonly (readonly [component: string, value: unknown])[];

export const NO_PROGRESS: Progress = { checkpoint: -1, flags: [] };

export interface WorldParts {
  havok: Havok;
  components: ComponentSet;
  /** With `extends` already resolved. */
  prefabs: ReadonlyMap<string, Prefab>;
  schedule: readonly System<World>[];
  seed: number;
  /** Without one, models and generated things are plain boxes. */
  geometry?: GeometrySource;
}

/** All the state of one simulation. Worlds share nothing, so any number can run side by side. */
export class World {
  readonly entities: Entities;
  readonly columns: Columns;
  readonly solids: Solids;
  readonly checkpoints: Checkpoints;
  readonly crowd = new Crowd();
  /** The colliders that can move, but for the players'. */
  readonly movers: Selection;
  readonly random: Random;
  readonly flags = new Set<string>();
  physics: Physics;
  tick = 0;
  outcome: Outcome = 'playing';
  /** Why it was lost, if that is known. No tick depends on it, so it is not in the hash. */
  cause: string | undefined;
  progress = NO_PROGRESS;
  /** Whatever falls below this height has left the level. */
  bottom = -Infinity;
  /** The height that nothing flies below: 0, or the lowest floor if that is lower. */
  ground = 0;
  intent: Intent = { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0 };
  /** What the latest tick gave rise to. */
  events: GameEvent[] = [];
  hits: Hit[] = [];
  /** Seconds of the world for each real second. */
  pace = 1;
  /** The level's limits: how many jets there can be, and the particles in each. */
  steam = { jets: 0, particles: 0 };

  private readonly labels: Labels;
  private readonly geometries = new Map<number, Geometry>();
  private readonly meshShapes: MeshShapes;
  private readonly doomed = new Set<number>();
  private readonly systems: readonly Scheduled[];

  constructor(private readonly parts: WorldParts) {
    this.entities = new Entities(parts.components);
    this.columns = this.entities.columns;
    this.labels = new Labels(this.entities);
    this.checkpoints = new Checkpoints(this.entities);
    this.solids = new Solids(this);
    this.movers = this.entities.select(['collider', 'velocity'], ['player', 'carried']);
    this.random = new Random(parts.seed);
    this.meshShapes = new MeshShapes(parts.havok);
    this.physics = new Physics(parts.havok, this.columns, this.meshShapes);
    this.systems = parts.schedule.map((system) => ({ system, ids: this.entities.select(system.with, system.without) }));
  }

  /** Whether `spawn` would throw for want of room. */
  get isFull(): boolean {
    return this.entities.count >= MOST_ENTITIES;
  }

  get models(): readonly object[] {
    return this.parts.geometry?.models ?? [];
  }

  spawn(placement: Placement): number {
    const prefab = this.parts.prefabs.get(placement.prefab);
    if (!prefab) throw new Error(`There is no prefab "${placement.prefab}".`);
    const values = override(prefab, placement);
    const names = componentsOf(values, this.parts.components);
    const geometry = this.parts.geometry?.of(values);
    if (geometry && !geometry.mesh?.count) names.delete('collider');
    if (geometry) Object.assign(values, { size: values.size ?? geometry.size });
    const { x, y, z, w } = orientationOf(values, names);
    const id = this.create(
      placement,
      [...names].map((name) => [name, name === 'rotation' ? [x, y, z, w] : values[name as ComponentName]]),
      geometry,
    );
    if (names.has('player')) {
      this.columns.player.yaw[id] = wrapDegrees(values.yaw ?? 0);
      this.columns.player.pitch[id] = values.pitch ?? 0;
    }
    return id;
  }

  /** Makes an entity of exactly these components, as a save lists them. */
  assemble(label: Label, components: Listed): number {
    return this.create(label, components, this.parts.geometry?.of(Object.fromEntries(components)));
  }

  /** Adds a component to a living entity. Colliders and bodies are fixed at spawn. */
  attach<Name extends ComponentName>(id: number, name: Name, value?: ComponentValues[Name]): void {
    this.entities.attach(id, name, value);
  }

  /** Takes a body out of the physics, to be carried. */
  takeUp(id: number): void {
    this.physics.remove(id);
    this.entities.detach(id, 'thrown');
    this.attach(id, 'carried');
  }

  /** Hands a carried body back to the physics, as the arrays have it. */
  putDown(id: number): void {
    this.entities.detach(id, 'carried');
    this.addBody(id);
  }

  /** Leaves an entity where it is, but without its collider or any component that needs one. */
  removeCollider(id: number): void {
    this.physics.remove(id);
    // With no body, nothing would ever slow it.
    if (this.has(id, 'body')) for (const motion of ['velocity', 'spin'] as const) this.attach(id, motion);
    for (const name of Object.keys(this.parts.components)) {
      if (componentsOf({ [name]: {} }, this.parts.components).has('collider'))
        this.entities.detach(id, name as ComponentName);
    }
  }

  /** The id that a serial number stands for, unless that entity is gone or goes this tick. */
  survivor(serial: number): number | undefined {
    const id = this.entities.idOf(serial);
    return id === undefined || this.doomed.has(id) ? undefined : id;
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
    return this.entities.having(name);
  }

  /** The oldest entity with this placement name. */
  named(name: string): number | undefined {
    return this.labels.find(name);
  }

  sizeOf(prefab: string): Vector {
    return fromTriple(this.parts.prefabs.get(prefab)?.size ?? [1, 1, 1]);
  }

  serialOf(id: number): number {
    return this.entities.serialOf(id);
  }

  /** Undefined for an entity that is just its box. */
  geometryOf(id: number): Geometry | undefined {
    return this.geometries.get(id);
  }

  labelOf(id: number): Label {
    return this.labels.of(id);
  }

  /** What events call an entity: its placement's name, or else its prefab. */
  targetOf(id: number): string {
    return this.labels.of(id).name ?? this.labels.of(id).prefab;
  }

  emit(happening: Happening): void {
    this.events.push({ tick: this.tick, ...happening });
  }

  /** The first ending stands until a restart. */
  end(ending: Extract<Happening, { type: 'won' | 'lost' }>): void {
    if (this.outcome !== 'playing') return;
    this.outcome = ending.type;
    if (ending.type === 'lost') this.cause = ending.cause;
    this.emit(ending);
  }

  /** Call once the level's own entities are there. */
  start(): void {
    for (const { system, ids } of this.systems) if (system.atStart) system.run(ids(), this.columns, 0, this);
    this.removeDoomed();
  }

  beginTick(intent: Intent): void {
    this.tick++;
    this.intent = intent;
    this.events = [];
    this.hits = [];
  }

  runSystems(dt: number, probe?: Probe): void {
    this.physics.expect(dt);
    const run = ({ system, ids }: Scheduled): void => system.run(ids(), this.columns, dt, this);
    this.systems.forEach(probe ? (each) => probe(each.system.name, () => run(each)) : run);
    this.removeDoomed();
  }

  /** Removes every entity and starts a new Havok world, so that nothing of the last attempt lingers in its caches. */
  clear(): void {
    this.physics.release();
    this.physics = new Physics(this.parts.havok, this.columns, this.meshShapes);
    for (const id of [...this.entities.all()].reverse()) this.entities.remove(id);
    this.doomed.clear();
    this.flags.clear();
    this.outcome = 'playing';
    this.cause = undefined;
    this.pace = 1;
  }

  /** Frees Havok's memory. The world cannot be stepped afterwards. */
  dispose(): void {
    this.physics.release();
    this.meshShapes.release();
  }

  private create({ prefab, name }: Label, components: Listed, geometry: Geometry | undefined): number {
    const id = this.entities.create();
    this.labels.add(id, { prefab, name });
    for (const [component, value] of components) this.entities.attach(id, component, value);
    if (geometry) this.geometries.set(id, geometry);
    else this.geometries.delete(id);
    if (this.has(id, 'collider') && !this.has(id, 'carried')) this.addBody(id);
    return id;
  }

  private addBody(id: number): void {
    const [motion, geometry] = [this.motionOf(id), this.geometryOf(id)];
    // Havok runs out of memory where the triangles of two loose cities meet, so it gets their hulls.
    const isLooseCity = geometry && motion === 'dynamic' && this.has(id, 'city');
    this.physics.add(id, motion, isLooseCity ? { mesh: geometry.mesh, convex: true } : geometry);
  }

  private removeDoomed(): void {
    if (this.doomed.size === 0) return;
    for (const id of this.doomed) {
      this.physics.remove(id);
      this.entities.remove(id);
    }
    this.doomed.clear();
  }

  private motionOf(id: number): Motion {
    if (this.has(id, 'body')) return 'dynamic';
    if (this.has(id, 'character') || this.has(id, 'ship')) return 'standIn';
    return this.has(id, 'velocity') || this.has(id, 'conveyor') ? 'kinematic' : 'static';
  }
}
