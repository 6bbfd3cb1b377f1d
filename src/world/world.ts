import { ActionSet } from '../components/core/actions';
import { quantise, type Intent } from '../components/core/intent';
import { setQuaternion, setVector } from '../ecs/field';
import type { Columns, ComponentName, ComponentValues, Environment, Ids, QueryName } from '../ecs/registry';
import type { Trait, Traits } from '../ecs/traits';
import { Random } from '../math/random';
import { wrapDegrees } from '../math/scalar';
import { fromTriple, toTriple, type Vector } from '../math/vector';
import type { Havok } from '../physics/havok';
import type { Physics } from '../physics/physics';
import { Bodies } from './bodies';
import { Checkpoints } from './checkpoints';
import { Echoes } from './echoes';
import { Entities, MOST_ENTITIES, type Aliases } from './entities';
import { EntityCopier } from './entity-copy';
import { markOwnEvent, type GameEvent, type Happening, type Undeclared } from './events';
import { applyImpulse } from './forces';
import type { Geometry, GeometrySource } from './geometry';
import { Labels, type Label } from './labels';
import { MarkedPoses } from './marked-poses';
import { orientationOf, orienting } from './orientation';
import { ALWAYS, componentsOf, override, type ComponentSet, type FlatPrefabs, type Placement } from './prefab';
import { NO_PROGRESS } from './progress';
import { overlapping, raycast, type RayHit } from './queries';
import { SceneryWatch } from './scenery-watch';
import { Scheduler } from './scheduler';
import type { Selection } from './selection';
import { Solids } from './solids';
import { globalsOf, setGlobals, type Outcome, type WorldState } from './state';
import type { Probe, System } from './system';

export type { Outcome };

/** Where something struck an entity in this tick, for other systems to handle. `impulse` is in newton seconds. */
export interface Hit {
  id: number;
  point: Vector;
  normal: Vector;
  direction: Vector;
  impulse: number;
  /** What struck it. Left out for a shot. */
  by?: string;
}

type Listed = readonly (readonly [component: string, value: unknown])[];

/** A placement with its prefab's values filled in, and the components and shape that those call for. */
interface Resolved {
  values: Placement;
  names: ReadonlySet<string>;
  geometry: Geometry | undefined;
}

interface WorldParts {
  havok: Havok;
  components: ComponentSet;
  aliases?: Aliases;
  actions: ActionSet;
  environment: Environment;
  /** With `extends` already resolved. */
  prefabs: FlatPrefabs;
  schedule: readonly System<World>[];
  seed: number;
  /** How many the level allows. */
  echoes?: number;
  /** Without one, models and generated things are plain boxes. */
  geometry?: GeometrySource;
  /** The components of each thing that the level places, or that those can go on to spawn. */
  archetypes?(): readonly ReadonlySet<string>[];
  /** Throws if a program's own code should not spawn this. The stock systems spawn only what the level's check has seen. */
  checkSpawn?(placement: Placement): void;
}

/** All the state of one simulation. Worlds share nothing, so any number can run side by side. */
export class World {
  readonly entities: Entities;
  readonly columns: Columns;
  readonly solids: Solids;
  readonly checkpoints: Checkpoints;
  /** The colliders that can move, except the players'. */
  readonly movers: Selection;
  /** Those of them that systems move, and that nothing can push. */
  readonly kinematics: Selection;
  /** Where things that move stood before they moved in this tick. */
  readonly motion: MarkedPoses;
  /** What has been kept from moving in this tick, because it would have crushed something. */
  readonly stalled = new Set<number>();
  readonly sceneryWatch: SceneryWatch;
  readonly random: Random;
  readonly echoes: Echoes;
  readonly bodies: Bodies;
  readonly flags = new Set<string>();
  tick = 0;
  outcome: Outcome = 'playing';
  /** Why it was lost, if that is known. No tick depends on it, so it is not in the hash. */
  cause: string | undefined;
  progress = NO_PROGRESS;
  /** Whatever falls below this height has left the level. */
  bottom = -Infinity;
  /** The height that nothing flies below: 0, or the lowest floor if that is lower. */
  ground = 0;
  /** The local player's input for this tick. A player entity with no intent of its own follows it. */
  input: Intent = { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0 };
  /** The events of the latest tick. */
  events: GameEvent[] = [];
  hits: Hit[] = [];
  /** An entity with this serial number or a higher one was spawned in the latest tick. */
  firstNewSerial = Infinity;
  /** Seconds of the world for each real second. */
  pace = 1;

  private readonly labels: Labels;
  /** By serial number. */
  private intents = new Map<number, Intent>();
  private readonly geometries = new Map<number, Geometry>();
  private readonly copier = new EntityCopier(this);
  private readonly pendingRemoval = new Set<number>();
  private readonly scheduler: Scheduler<World>;

  constructor(private readonly parts: WorldParts) {
    this.entities = new Entities(parts.components, parts.aliases);
    this.columns = this.entities.columns;
    this.labels = new Labels(this.entities);
    this.checkpoints = new Checkpoints(this.entities);
    this.solids = new Solids(this);
    this.movers = this.entities.select(['collider', 'velocity'], ['player', 'carried']);
    this.kinematics = this.entities.select(['collider', 'velocity'], ['weighs']);
    this.motion = new MarkedPoses(this.columns);
    this.sceneryWatch = new SceneryWatch(this.entities, (id, name, value) => this.attach(id, name, value));
    this.random = new Random(parts.seed);
    this.echoes = new Echoes(parts.echoes ?? 0, this);
    this.bodies = new Bodies(parts.havok, this.entities, (id) => this.geometryOf(id));
    this.scheduler = new Scheduler(parts.schedule, this.entities, this.sceneryWatch);
  }

  /** What `random` started from. */
  get seed(): number {
    return this.parts.seed;
  }

  /** Each keyframe replaces it. */
  get physics(): Physics {
    return this.bodies.physics;
  }

  /** Whether `spawn` would throw for want of room. */
  get isFull(): boolean {
    return this.entities.count >= MOST_ENTITIES;
  }

  /** Whether a program's own code runs in it, which may write to anything. */
  get hasOwnSystems(): boolean {
    return this.parts.schedule.some(({ foreign }) => foreign);
  }

  get environment(): Environment {
    return this.parts.environment;
  }

  /** The level's own and the stock ones, with `extends` resolved. */
  get prefabs(): FlatPrefabs {
    return this.parts.prefabs;
  }

  /** The player entity that the camera, the HUD and the ghost follow: the oldest that follows `input`. */
  get localPlayer(): number | undefined {
    const players = this.having('player');
    for (let i = 0; i < players.length; i++) {
      const id = players[i];
      if (this.isLive(id) && !this.intents.has(this.serialOf(id))) return id;
    }
    return undefined;
  }

  /** Whether an entity is a machine that is being played now: neither parked nor an echo. */
  isLive(id: number): boolean {
    const { parked, echo } = this.columns.player;
    return this.has(id, 'player') && parked[id] === 0 && echo[id] === 0;
  }

  get models(): readonly object[] {
    return this.parts.geometry?.models ?? [];
  }

  modelNamed(path: string): object | undefined {
    return this.parts.geometry?.modelNamed?.(path);
  }

  /** Each set of components that an entity may have, now or later. It resolves the level, so keep the result. */
  archetypes(): readonly ReadonlySet<string>[] {
    return this.parts.archetypes?.() ?? [];
  }

  spawn(placement: Placement): number {
    return this.place(placement, this.resolve(placement));
  }

  /**
   * Spawns `count` of one placement, or as many as there is room for, each where `poseOf` says. For a crowd, that is
   * much quicker than `spawn`. Players would all get the view of the first.
   */
  spawnAll(
    placement: Omit<Placement, 'position'>,
    count: number,
    poseOf: (index: number) => { position: Vector; yaw: number },
  ): number[] {
    if (count < 1 || this.isFull) return [];
    const pose = poseOf(0);
    const label = { prefab: placement.prefab, name: placement.name };
    const resolved = this.resolve({ ...placement, position: toTriple(pose.position), yaw: pose.yaw });
    const first = this.place(label, resolved);
    const copies = this.entities.duplicate(first, Math.min(count - 1, MOST_ENTITIES - this.entities.count));
    const orientation = orienting(resolved.values, resolved.names, this.parts.components);
    for (let i = 0; i < copies.length; i++) {
      const { position, yaw } = poseOf(i + 1);
      setVector(this.columns.position, copies[i], position);
      setQuaternion(this.columns.rotation, copies[i], orientation(yaw));
      this.admit(copies[i], label, resolved.geometry);
    }
    return [first, ...copies];
  }

  private resolve(placement: Placement): Resolved {
    if (this.sceneryWatch.isWatching) this.parts.checkSpawn?.(placement);
    const prefab = this.parts.prefabs.get(placement.prefab);
    if (!prefab) throw new Error(`There is no prefab "${placement.prefab}".`);
    const values = override(prefab, placement);
    const names = componentsOf(values, this.parts.components);
    const geometry = this.parts.geometry?.of(values);
    if (geometry && !geometry.mesh?.count) names.delete('collider');
    if (geometry) Object.assign(values, { size: values.size ?? geometry.size });
    return { values, names, geometry };
  }

  private place(label: Label, { values, names, geometry }: Resolved): number {
    const { x, y, z, w } = orientationOf(values, names, this.parts.components);
    const id = this.create(
      label,
      [...names].map((name) => [name, name === 'rotation' ? [x, y, z, w] : values[name as ComponentName]]),
      geometry,
    );
    if (names.has('player')) {
      this.columns.player.yaw[id] = wrapDegrees(values.yaw ?? 0);
      this.columns.player.pitch[id] = values.pitch ?? 0;
    }
    return id;
  }

  /** The key for a stock component in a placement, which differs if a program's own has taken its name. */
  placementKey(name: ComponentName): string {
    for (const [key, alias] of this.parts.aliases ?? []) if (alias === name) return key;
    return name;
  }

  /** Makes an entity of exactly these components, as a save lists them. `shaped` is its geometry, or values to make that with. */
  assemble(label: Label, components: Listed, shaped: Geometry | ComponentValues = {}): number {
    const made =
      'bounds' in shaped ? shaped : this.parts.geometry?.of(override(Object.fromEntries(components), shaped));
    return this.create(label, components, made);
  }

  /** Adds a component to a living entity. A velocity or a spin sets scenery moving, and a body sets it loose. */
  attach<Name extends ComponentName>(id: number, name: Name, value?: ComponentValues[Name]): void {
    this.bodies.attach(id, name, value);
  }

  /** Takes a component from an entity, with any that need it. */
  detach(id: number, name: ComponentName): void {
    if (ALWAYS.some((each) => each === name)) throw new Error(`Every entity has a ${name}, so it cannot be detached.`);
    if (!this.has(id, name)) return;
    const { components } = this.parts;
    const key = this.placementKey(name);
    const needing = Object.keys(components).filter((each) => componentsOf({ [each]: {} }, components).has(key));
    this.bodies.unload(id, needing);
  }

  /** Takes a body out of the physics, to be carried. */
  takeUp(id: number): void {
    this.physics.remove(id);
    this.attach(id, 'carried');
  }

  /** Hands a carried body back to the physics, as the arrays have it. */
  putDown(id: number): void {
    this.entities.detach(id, 'carried');
    this.bodies.add(id);
  }

  /** Leaves an entity where it is, but without its collider or any component that needs one. */
  removeCollider(id: number): void {
    // With no body, nothing would ever slow it.
    if (this.has(id, 'body')) for (const motion of ['velocity', 'spin'] as const) this.attach(id, motion);
    this.detach(id, 'collider');
  }

  /** The id for a serial number, unless that entity has been removed or will be in this tick. */
  survivor(serial: number): number | undefined {
    const id = this.entities.idOf(serial);
    return id === undefined || this.pendingRemoval.has(id) ? undefined : id;
  }

  /** Takes effect at the end of the tick, so that every system sees the same entities. */
  destroy(id: number): void {
    this.pendingRemoval.add(id);
  }

  has(id: number, name: QueryName): boolean {
    return this.entities.has(id, name);
  }

  /** The entities that have a component, oldest first. */
  having(name: QueryName): Ids {
    return this.entities.having(name);
  }

  /** The arrays of the component that gives an entity this trait, if any does. */
  trait<Name extends Trait>(id: number, name: Name): Traits[Name] | undefined {
    return this.entities.trait(id, name);
  }

  /** Gives a player entity an intent of its own, which stands until the next. Undefined hands it back to `input`. */
  setIntent(id: number, intent: Intent | undefined): void {
    if (intent) this.intents.set(this.serialOf(id), quantise(intent));
    else this.intents.delete(this.serialOf(id));
  }

  intentOf(id: number): Intent {
    const { yaw, pitch, echo, parked } = this.columns.player;
    const own = parked[id] ? undefined : this.intents.get(this.serialOf(id));
    if (own || this.isLive(id)) return own ?? this.input;
    const recorded = echo[id] > 0 ? this.echoes.inputOf(echo[id]) : undefined;
    return recorded ?? { right: 0, forward: 0, yaw: yaw[id], pitch: pitch[id], held: 0 };
  }

  held(id: number, action: string): boolean {
    return this.has(id, 'player') && (this.columns.player.held[id] & this.parts.actions.mask(action)) !== 0;
  }

  /** Whether a player began to hold an action this tick. */
  pressed(id: number, action: string): boolean {
    return this.has(id, 'player') && (this.columns.player.pressed[id] & this.parts.actions.mask(action)) !== 0;
  }

  /** The nearest solid along a ray, leaving out any that the ray starts inside. */
  raycast(from: Vector, direction: Vector, range: number): RayHit | undefined {
    return raycast(from, direction, range, this.solids);
  }

  /** The bodies and machines that touch an entity's box, oldest first. */
  overlapping(id: number): number[] {
    return overlapping(id, this.entities, this.solids);
  }

  /** Pushes a body or a machine, in newton seconds: at its centre, or else at `point`. */
  impulse(id: number, impulse: Vector, point?: Vector): void {
    this.bodies.build();
    applyImpulse(id, impulse, point, this);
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

  emit<Type extends string>(happening: Happening | Undeclared<Type>): void {
    const event = { tick: this.tick, ...(happening as Happening) };
    if (this.sceneryWatch.isWatching) markOwnEvent(event);
    this.events.push(event);
  }

  /** The first ending holds until a restart. */
  end(ending: Happening<'won' | 'lost'>): void {
    if (this.outcome !== 'playing') return;
    this.outcome = ending.type;
    if (ending.type === 'lost') this.cause = ending.cause;
    this.emit(ending);
  }

  /** Call once the level's own entities are there. */
  start(): void {
    this.scheduler.setUp(this);
    this.flushRemovals();
  }

  beginTick(input: Intent): void {
    this.tick++;
    this.firstNewSerial = this.entities.nextSerial;
    this.input = quantise(input);
    this.events = [];
    this.hits = [];
    this.motion.clear();
    if (this.stalled.size > 0) this.stalled.clear();
  }

  runSystems(dt: number, probe?: Probe): void {
    if (this.outcome === 'playing') this.echoes.record(this.input);
    this.bodies.build();
    this.physics.expect(dt);
    this.scheduler.run(this, dt, probe);
    this.flushRemovals();
  }

  /** Changes nothing. */
  capture(): WorldState {
    return {
      globals: globalsOf(this),
      entities: this.copier.copy(),
      attempts: this.echoes.attempts,
      intents: new Map(this.intents),
      destroyed: [...this.pendingRemoval].map((id) => this.serialOf(id)),
    };
  }

  /** Goes to another tick of this run. Havok has nothing until the next tick, or until `bodies.build`. */
  restore({ globals, entities, attempts, intents, destroyed }: WorldState): void {
    this.bodies.discard();
    this.copier.restore(entities);
    this.solids.refresh();
    setGlobals(this, globals);
    this.echoes.attempts = attempts;
    this.intents = new Map(intents);
    this.pendingRemoval.clear();
    for (const serial of destroyed) this.pendingRemoval.add(this.entities.idOf(serial) ?? -1);
    this.motion.clear();
  }

  /** Removes what has been destroyed, as the end of a tick does. */
  flushRemovals(): void {
    if (this.pendingRemoval.size === 0) return;
    for (const id of this.pendingRemoval) {
      this.physics.remove(id);
      this.entities.remove(id);
    }
    this.pendingRemoval.clear();
  }

  /** Removes every entity, but for any that the caller will renumber. */
  clear(spared?: ReadonlySet<number>): void {
    this.bodies.discard();
    this.copier.forget();
    for (const id of [...this.entities.all()].reverse()) if (!spared?.has(id)) this.entities.remove(id);
    this.pendingRemoval.clear();
    this.intents.clear();
    this.flags.clear();
    this.outcome = 'playing';
    this.cause = undefined;
    this.pace = 1;
  }

  /** Frees Havok's memory. The world cannot be stepped afterwards. */
  dispose(): void {
    this.bodies.release();
  }

  private create({ prefab, name }: Label, components: Listed, geometry: Geometry | undefined): number {
    const id = this.entities.create();
    for (const [component, value] of components) this.entities.load(id, component, value);
    this.admit(id, { prefab, name }, geometry);
    return id;
  }

  /** Tells the rest of the world of a new entity, which has its components. */
  private admit(id: number, label: Label, geometry: Geometry | undefined): void {
    this.labels.add(id, label);
    this.motion.forget(id);
    this.sceneryWatch.include(id);
    if (geometry) this.geometries.set(id, geometry);
    else this.geometries.delete(id);
    this.bodies.add(id);
  }
}
