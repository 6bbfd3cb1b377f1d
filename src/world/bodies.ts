import type { ComponentName } from '../ecs/registry';
import type { Havok } from '../physics/havok';
import { MeshShapes } from '../physics/mesh-shapes';
import { Physics, type Motion } from '../physics/physics';
import { ShapeCache } from '../physics/shapes';
import type { Entities } from './entities';
import type { Geometry } from './geometry';

/** The components that change how an entity moves, and what each needs with it. */
const MOTION_NEEDS: Partial<Record<ComponentName, readonly ComponentName[]>> = {
  velocity: [],
  spin: ['velocity'],
  body: ['velocity', 'spin', 'collider'],
};

/**
 * Gives each solid entity the kind of body in Havok that its components call for. Havok's world is built from the arrays,
 * oldest entity first, and is left empty for as long as there is no rigid body. So two builds from equal arrays go on alike.
 */
export class Bodies {
  physics: Physics;
  private readonly meshShapes: MeshShapes;
  private readonly shapes: ShapeCache;
  /** Once `built`, Havok follows every change. Until then it is `discarded`, or `waiting` for a rigid body. */
  private stage: 'discarded' | 'waiting' | 'built' = 'discarded';

  constructor(
    private readonly havok: Havok,
    private readonly entities: Entities,
    private readonly geometryOf: (id: number) => Geometry | undefined,
  ) {
    this.meshShapes = new MeshShapes(havok);
    this.shapes = new ShapeCache(havok);
    this.physics = new Physics(havok, entities.columns, this.shapes, this.meshShapes);
  }

  /** Whether Havok may have anything in its caches. */
  get isBuilt(): boolean {
    return this.stage === 'built';
  }

  /** The serial numbers of the bodies that can start asleep in a new build. */
  sleepers(): number[] {
    const { entities, physics } = this;
    return entities.having('body').flatMap((id) => (physics.isSettled(id) ? entities.serialOf(id) : []));
  }

  /** Throws Havok's world away, with all that it remembers. */
  discard(): void {
    if (this.stage === 'built') {
      this.physics.release();
      this.physics = new Physics(this.havok, this.entities.columns, this.shapes, this.meshShapes);
    }
    this.physics.filters.clear();
    this.stage = 'discarded';
  }

  /** Has Havok follow the entities, unless it does already. `asleep` lists serial numbers. */
  build(asleep?: readonly number[]): void {
    if (this.stage !== 'discarded') return;
    this.stage = 'waiting';
    if (this.entities.having('body').length > 0) this.addAll(new Set(asleep));
  }

  /** Does nothing for an entity that is not solid. */
  add(id: number): void {
    if (this.stage === 'built') this.addOne(id, false);
    else if (this.stage === 'waiting' && this.entities.has(id, 'body')) this.addAll(new Set());
  }

  /** Adds a component to an entity, and replaces its body if that has changed. */
  attach(id: number, name: ComponentName, value: unknown): void {
    const { entities } = this;
    const needed = MOTION_NEEDS[name];
    const before = needed && this.motionOf(id);
    for (const each of needed ?? []) if (!entities.has(id, each)) entities.attach(id, each);
    entities.attach(id, name, value);
    if (entities.gives(name, 'constrained')) this.physics.constraints.remove(id);
    if (name === 'body' || name === 'collider' || (needed && before !== this.motionOf(id))) this.replace(id);
  }

  /** Takes components from an entity, by the names that levels use, and has Havok follow. */
  unload(id: number, names: readonly string[]): void {
    const { entities } = this;
    const kindOf = (): Motion | undefined => (this.isSolid(id) ? this.motionOf(id) : undefined);
    const [kind, wasConstrained] = [kindOf(), entities.has(id, 'constrained')];
    for (const name of names) entities.unload(id, name);
    if (kind !== kindOf()) this.replace(id);
    else if (wasConstrained && !entities.has(id, 'constrained')) this.physics.constraints.remove(id);
  }

  release(): void {
    this.physics.release();
    this.shapes.release();
    this.meshShapes.release();
  }

  private addAll(asleep: ReadonlySet<number>): void {
    const { entities } = this;
    this.stage = 'built';
    for (const id of entities.having('collider')) this.addOne(id, asleep.has(entities.serialOf(id)));
    this.shapes.releaseUnused();
  }

  private addOne(id: number, isAsleep: boolean): void {
    if (!this.isSolid(id)) return;
    const motion = this.motionOf(id);
    const geometry = this.geometryOf(id);
    const isHull = motion === 'dynamic' && geometry?.hullWhenLoose;
    this.physics.add(id, motion, isHull ? { mesh: geometry.mesh, convex: true } : geometry, isAsleep);
  }

  private replace(id: number): void {
    this.physics.remove(id);
    this.add(id);
  }

  private isSolid(id: number): boolean {
    return this.entities.has(id, 'collider') && !this.entities.has(id, 'carried');
  }

  private motionOf(id: number): Motion {
    const { entities } = this;
    if (entities.has(id, 'body')) return 'dynamic';
    if (entities.has(id, 'swept')) return 'standIn';
    if (entities.has(id, 'sliding')) return 'sliding';
    return entities.has(id, 'velocity') ? 'kinematic' : 'static';
  }
}
