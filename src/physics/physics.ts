import type { Columns } from '../ecs/registry';
import { boxOf, fitted } from '../components/core/solid';
import type { TriangleMesh } from '../math/triangle-mesh';
import { vector, type Vector } from '../math/vector';
import { ContactReader, type Collision, type Contact } from './contacts';
import { DirectCalls } from './direct';
import { unwrap, type Havok, type HP_BodyId, type HP_CollectorId, type HP_ShapeId, type HP_WorldId } from './havok';
import type { MeshShapes } from './mesh-shapes';
import { Readback } from './readback';
import { ShapeCache } from './shapes';

export const GRAVITY = 9.81;

/**
 * A `kinematic` body follows the component arrays and is never blocked. A `dynamic` one is moved by Havok and read
 * back. A `standIn` is a kinematic proxy, for dynamic bodies to hit, of an entity that is moved by swept tests.
 */
export type Motion = 'static' | 'kinematic' | 'dynamic' | 'standIn';

/** A stand-in's base is raised by this fraction of its height, or it would pin down a body that it stands on. */
const STAND_IN_CLEARANCE = 0.1;

type PhysicsColumns = Columns<'position' | 'rotation' | 'size' | 'collider' | 'body' | 'velocity' | 'spin'>;

interface Triangles {
  mesh?: TriangleMesh;
  convex?: boolean;
}

interface Handle {
  body: HP_BodyId;
  shape: HP_ShapeId;
  /** Where the pose lies in the world's body buffer, in bytes. */
  offset: number;
}

const MOST_CONTACTS = 16;

/** One Havok world, mirroring the colliders of one set of arrays. */
export class Physics {
  private readonly world: HP_WorldId;
  private readonly shapes: ShapeCache;
  private readonly collector: HP_CollectorId;
  private readonly direct: DirectCalls;
  private readonly readback: Readback;
  private readonly contacts: ContactReader;
  private readonly handles = new Map<number, Handle>();
  private readonly dynamic = new Set<number>();
  private readonly kinematic = new Set<number>();
  private readonly deferred = new Map<number, Triangles>();
  /** True while steps are skipped because there are no dynamic bodies. */
  private skippingSteps = false;
  private readonly began: Collision[] = [];
  private released = false;

  constructor(
    private readonly havok: Havok,
    private readonly columns: PhysicsColumns,
    private readonly meshes: MeshShapes,
  ) {
    this.world = unwrap(havok, havok.HP_World_Create(), 'make a world');
    this.collector = unwrap(havok, havok.HP_QueryCollector_Create(MOST_CONTACTS), 'make a collector');
    this.shapes = new ShapeCache(havok);
    this.direct = new DirectCalls(havok, this.world[0], columns);
    this.readback = new Readback(havok, this.direct, columns, (id) => this.handle(id));
    this.contacts = new ContactReader(havok);
    havok.HP_World_SetGravity(this.world, [0, -GRAVITY, 0]);
  }

  get bodyCount(): number {
    return this.havok.HP_World_GetNumBodies(this.world)[1];
  }

  /** With `triangles`, those are its shape instead of its box. */
  add(id: number, motion: Motion, triangles?: Triangles): void {
    const { havok, columns } = this;
    // Havok is slow to build a large mesh shape, so a static one is deferred until there is a dynamic body.
    if (triangles?.mesh && motion === 'static' && this.dynamic.size === 0) this.deferred.set(id, triangles);
    if (this.deferred.has(id)) return;
    const body = unwrap(havok, havok.HP_Body_Create(), 'make a body');
    const solid = fitted(columns.collider.shape[id], boxOf(columns, id).half);
    if (motion === 'standIn') {
      solid.centre = vector(0, solid.half.y * STAND_IN_CLEARANCE, 0);
      solid.half.y -= solid.centre.y;
    }
    const surface = { friction: columns.collider.friction[id], bounce: columns.collider.bounce[id] };
    const shape = triangles?.mesh
      ? this.meshes.get(triangles.mesh, triangles.convex ?? false, surface)
      : this.shapes.get(solid, surface);
    const { STATIC, KINEMATIC, DYNAMIC } = havok.MotionType;
    havok.HP_Body_SetShape(body, shape);
    havok.HP_Body_SetMotionType(
      body,
      { static: STATIC, kinematic: KINEMATIC, standIn: KINEMATIC, dynamic: DYNAMIC }[motion],
    );
    this.direct.setPose(body[0], id);
    if (motion === 'dynamic') {
      const [centre, , inertia, axes] = unwrap(havok, havok.HP_Shape_BuildMassProperties(shape), 'weigh a body');
      havok.HP_Body_SetMassProperties(body, [centre, columns.body.mass[id], inertia, axes]);
      havok.HP_Body_SetEventMask(body, (havok.EventType.COLLISION_STARTED as unknown as { value: number }).value);
    }
    unwrap(havok, [havok.HP_World_AddBody(this.world, body, false), null], 'add a body');
    this.handles.set(id, { body, shape, offset: havok.HP_Body_GetWorldTransformOffset(body)[1] });
    this.contacts.register(body, id);
    if (motion === 'kinematic') this.kinematic.add(id);
    if (motion !== 'dynamic') return;
    this.dynamic.add(id);
    this.readback.invalidateList();
    this.pushMotion(id);
    if (this.skippingSteps) this.syncKinematicPoses();
    for (const [other, deferred] of this.deferred) {
      this.deferred.delete(other);
      this.add(other, 'static', deferred);
    }
  }

  remove(id: number): void {
    this.deferred.delete(id);
    const handle = this.handles.get(id);
    if (!handle) return;
    this.havok.HP_World_RemoveBody(this.world, handle.body);
    this.havok.HP_Body_Release(handle.body);
    this.handles.delete(id);
    if (this.dynamic.delete(id)) this.readback.invalidateList();
    this.kinematic.delete(id);
    this.contacts.unregister(handle.body);
  }

  /** Copies the velocity and spin in the arrays to Havok, and wakes the body. */
  pushMotion(id: number): void {
    this.direct.pushMotion(this.bodyToModify(id), id);
  }

  /** Moves a body straight to the position in the arrays. */
  place(id: number): void {
    this.direct.setPosition(this.bodyToModify(id), id);
  }

  setWeightless(id: number, weightless: boolean): void {
    this.direct.setGravityFactor(this.bodyToModify(id), weightless ? 0 : 1);
  }

  /** Sends a kinematic body to the pose in the arrays during the next step, carrying whatever rides on it. */
  follow(id: number): void {
    this.direct.setTarget(this.bodyToModify(id), id);
  }

  /** Resets a kinematic body to its pose in the arrays and gives it a velocity, so that it acts as a conveyor. */
  slideSurface(id: number, velocity: Vector): void {
    this.direct.setPose(this.bodyToModify(id), id);
    this.direct.setVelocity(this.bodyToModify(id), velocity);
  }

  /** Gives a body an impulse, in newton seconds, at a point on it. */
  strike(id: number, point: Vector, impulse: Vector): void {
    const { body } = this.handle(id);
    this.readback.invalidateBody(id);
    this.havok.HP_Body_ApplyImpulse(body, [point.x, point.y, point.z], [impulse.x, impulse.y, impulse.z]);
    // A save holds only the arrays, and may be made before the next step.
    this.direct.pullMotion(body[0], id);
  }

  /** Sets the length of the next step. Call before `follow`, which derives a velocity from it. */
  expect(dt: number): void {
    this.direct.setStepTime(dt);
  }

  /** Skipped when there are no dynamic bodies, since Havok spends time even on static ones. */
  step(dt: number): void {
    this.began.length = 0;
    this.skippingSteps = this.dynamic.size === 0;
    if (!this.skippingSteps) this.direct.step(dt);
  }

  /** Copies the poses, velocities and spins of dynamic bodies into the arrays. */
  pull(ids: readonly number[]): void {
    this.readback.pull(ids);
  }

  /** The collisions that began in the last step, with the impulse of each in newton seconds. */
  collisions(): readonly Collision[] {
    const { havok, world, began: found } = this;
    if (this.skippingSteps) return found;
    // Havok reports each event only once, so they are kept until the next step.
    let event = havok.HP_World_GetCollisionEvents(world)[1];
    for (; event; event = havok.HP_World_GetNextCollisionEvent(Number(world[0]), event)) {
      const collision = this.contacts.collision(event);
      if (collision) found.push(collision);
    }
    return found;
  }

  /** Everything within `reach` metres of an entity's collider. Changes nothing. */
  touching(id: number, reach: number): Contact[] {
    const { body, shape } = this.handle(id);
    const collector = this.collector[0];
    const count = this.direct.queryProximity(collector, body[0], shape[0], id, reach);
    const found: Contact[] = [];
    for (let hit = 0; hit < count; hit++) {
      const contact = this.contacts.contact(this.direct.proximityHit(collector, hit), id);
      if (contact) found.push(contact);
    }
    return found;
  }

  /** Safe to call twice. */
  release(): void {
    if (this.released) return;
    this.released = true;
    for (const id of [...this.handles.keys()].reverse()) this.remove(id);
    this.shapes.release();
    this.havok.HP_QueryCollector_Release(this.collector);
    this.havok.HP_World_Release(this.world);
    this.direct.release();
  }

  /** Teleports kinematic bodies after skipped steps. Otherwise they would cover the whole distance in one step. */
  private syncKinematicPoses(): void {
    for (const id of this.kinematic) this.direct.setPose(this.bodyToModify(id), id);
  }

  /** An entity's body, for a call that changes it. */
  private bodyToModify(id: number): bigint {
    this.readback.invalidateBody(id);
    return this.handle(id).body[0];
  }

  private handle(id: number): Handle {
    const handle = this.handles.get(id);
    if (!handle) throw new Error(`Entity ${id} has no collider.`);
    return handle;
  }
}
