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
    if (!this.entities.has(id, 'collider') || this.entities.has(id, 'carried')) return;
    const [motion, geometry] = [this.motionOf(id), this.geometryOf(id)];
    const isHull = motion === 'dynamic' && geometry?.hullWhenLoose;
    this.physics.add(id, motion, isHull ? { mesh: geometry.mesh, convex: true } : geometry);
  }

  /** Adds a component to an entity, and replaces its body if that now moves in another way. */
  attach(id: number, name: ComponentName, value: unknown): void {
    const { entities } = this;
    const needed = MOTION_NEEDS[name];
    const before = needed && this.motionOf(id);
    for (const each of needed ?? []) if (!entities.has(id, each)) entities.attach(id, each);
    entities.attach(id, name, value);
    if (!needed || (name !== 'body' && before === this.motionOf(id))) return;
    this.physics.remove(id);
    this.add(id);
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

  private motionOf(id: number): Motion {
    const { entities } = this;
    if (entities.has(id, 'body')) return 'dynamic';
    if (entities.has(id, 'swept')) return 'standIn';
    if (entities.has(id, 'sliding')) return 'sliding';
    return entities.has(id, 'velocity') ? 'kinematic' : 'static';
  }
}
