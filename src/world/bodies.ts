import type { ComponentName } from '../ecs/registry';
import type { Havok } from '../physics/havok';
import { MeshShapes } from '../physics/mesh-shapes';
import { Physics, type Motion } from '../physics/physics';
import type { Entities } from './entities';
import type { Geometry } from './geometry';

/** The components that change how an entity moves, and what each needs with it. */
const MOTION_NEEDS: Partial<Record<ComponentName, readonly ComponentName[]>> = {
  velocity: [],
  spin: ['velocity'],
  body: ['velocity', 'spin', 'collider'],
};

/** Gives each solid entity the kind of body in Havok that its components call for. */
export class Bodies {
  physics: Physics;
  private readonly meshShapes: MeshShapes;

  constructor(
    private readonly havok: Havok,
    private readonly entities: Entities,
    private readonly geometryOf: (id: number) => Geometry | undefined,
  ) {
    this.meshShapes = new MeshShapes(havok);
    this.physics = new Physics(havok, entities.columns, this.meshShapes);
  }

  /** Does nothing for an entity that is not solid. */
  add(id: number): void {
    if (!this.isSolid(id)) return;
    const [motion, geometry] = [this.motionOf(id), this.geometryOf(id)];
    const isHull = motion === 'dynamic' && geometry?.hullWhenLoose;
    this.physics.add(id, motion, isHull ? { mesh: geometry.mesh, convex: true } : geometry);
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

  /** Starts a new Havok world, so that nothing of the last attempt stays in its caches. */
  reset(): void {
    this.physics.release();
    this.physics = new Physics(this.havok, this.entities.columns, this.meshShapes);
  }

  release(): void {
    this.physics.release();
    this.meshShapes.release();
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
