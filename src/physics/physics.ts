import type { Columns, Ids } from '../ecs/registry';
import { fitted } from '../components/core/solid';
import { getScaled, getVector } from '../ecs/field';
import { IDENTITY } from '../math/quaternion';
import type { TriangleMesh } from '../math/triangle-mesh';
import { addScaled, dot, fromTriple, subtract, UP, vector, ZERO, type Vector } from '../math/vector';
import { Constraints } from './constraints';
import { ContactReader, type Collision, type Proximity } from './contacts';
import { DirectCalls, type Frame } from './direct';
import { GRAVITY } from './gravity';
import { unwrap, type Havok, type HP_BodyId, type HP_CollectorId, type HP_ShapeId, type HP_WorldId } from './havok';
import type { MeshShapes } from './mesh-shapes';
import { Mirror, type Marks } from './mirror';
import { Filters, type Passing } from './passing';
import type { ShapeCache } from './shapes';
import { disableStabiliser } from './stabiliser';

/**
 * A `kinematic` body follows the component arrays and is never blocked, and a `sliding` one has a moving surface too. A
 * `dynamic` one is moved by Havok and read back. A `standIn` is a proxy, for dynamic bodies to hit, of an entity that is
 * moved by swept tests.
 */
export type Motion = 'static' | 'kinematic' | 'sliding' | 'dynamic' | 'standIn';

/** A stand-in's base is raised by this fraction of its height, or it would pin down a body that it stands on. */
const STAND_IN_CLEARANCE = 0.1;

/** With this a body grips as well as what it stands on lets it. */
const GRIPPING = { friction: 10, bounce: 0 };
/** The widest gap under a stand-in that is closed, in metres. */
const STAND_IN_GAP = 0.04;
/** In 1/s. Havok's own 0.1 takes 3% off a rolling ball's speed each second. */
const SPHERE_DAMPING = 0.02;

type PhysicsColumns = Columns<'position' | 'rotation' | 'size' | 'collider' | 'body' | 'velocity' | 'spin'>;

interface Triangles {
  mesh?: TriangleMesh;
  convex?: boolean;
}

interface Handle {
  body: HP_BodyId;
  shape: HP_ShapeId;
  motion: Motion;
  triangles?: Triangles;
  gripping?: boolean;
  /** A stand-in's, while it has one. */
  mass?: number;
}

const MOST_CONTACTS = 16;
/** Two things in contact that close at under this many m/s are resting on each other. */
const RESTING_SPEED = 0.3;

/** One Havok world, mirroring the colliders of one set of arrays. While it has none, all that is asked of one is ignored. */
export class Physics {
  readonly constraints: Constraints;
  readonly filters = new Filters();
  private readonly world: HP_WorldId;
  private readonly collector: HP_CollectorId;
  private readonly direct: DirectCalls;
  private readonly mirror: Mirror;
  private readonly contacts: ContactReader;
  private readonly handles = new Map<number, Handle>();
  private readonly dynamic = new Set<number>();
  private readonly kinematic = new Set<number>();
  /** True while steps are skipped because there are no dynamic bodies. */
  private skippingSteps = false;
  private readonly began: Collision[] = [];
  private hasReadCollisions = false;
  /** The velocity that each dynamic body had before this world's first step. Undefined after its second. */
  private firstVelocities: Map<number, Vector> | undefined;
  private hasStepped = false;
  /** Whether a body has gone since the last step, which may have held others up. */
  private hasLostBody = false;
  private released = false;

  constructor(
    private readonly havok: Havok,
    private readonly columns: PhysicsColumns,
    private readonly shapes: ShapeCache,
    private readonly meshes: MeshShapes,
  ) {
    this.world = unwrap(havok, havok.HP_World_Create(), 'make a world');
    this.collector = unwrap(havok, havok.HP_QueryCollector_Create(MOST_CONTACTS), 'make a collector');
    this.direct = new DirectCalls(havok, this.world[0], columns);
    this.mirror = new Mirror(havok, this.direct, columns, (id) => this.setMass(id, columns.body.mass[id]));
    this.constraints = new Constraints(havok, this.world, this.direct, (id) => {
      const handle = this.handles.get(id);
      return handle?.motion === 'standIn' || handle?.motion === 'sliding' ? undefined : handle?.body;
    });
    this.contacts = new ContactReader(havok);
    havok.HP_World_SetGravity(this.world, [0, -GRAVITY, 0]);
  }

  /** How many `collisions` has given since the last step. */
  get collisionCount(): number {
    return this.began.length;
  }

  get bodyCount(): number {
    return this.havok.HP_World_GetNumBodies(this.world)[1];
  }

  /** How many dynamic bodies moved in the last step. */
  get awakeCount(): number {
    return this.mirror.movedCount;
  }

  /** Whether a body is asleep, and nothing has happened since the last step that would wake it. Making a constraint does. */
  isSettled(id: number): boolean {
    return !this.hasLostBody && this.dynamic.has(id) && !this.constraints.involves(id) && this.mirror.isAsleep(id);
  }

  /** With `triangles`, those are its shape instead of its box. */
  add(id: number, motion: Motion, triangles?: Triangles, isAsleep = false): void {
    const { havok, columns } = this;
    const shape = this.shapeOf(id, motion === 'standIn' ? 'raised' : 'plain', triangles);
    const type = motion === 'static' || motion === 'dynamic' ? motion : 'kinematic';
    const body: HP_BodyId = [this.direct.createBody(shape[0], type, id)];
    if (motion === 'dynamic') {
      this.weigh(body, shape, columns.body.mass[id]);
      if (columns.collider.shape[id] === 'sphere') {
        havok.HP_Body_SetAngularDamping(body, SPHERE_DAMPING);
        disableStabiliser(havok, this.world);
      }
      havok.HP_Body_SetEventMask(body, (havok.EventType.COLLISION_STARTED as unknown as { value: number }).value);
    }
    this.direct.addBody(body[0], isAsleep);
    this.handles.set(id, { body, shape, motion, triangles });
    this.contacts.register(body, id);
    if (motion === 'kinematic') this.kinematic.add(id);
    if (motion !== 'dynamic') return;
    this.dynamic.add(id);
    this.mirror.add(id, body[0], havok.HP_Body_GetWorldTransformOffset(body)[1], isAsleep);
    if (this.skippingSteps) this.syncKinematicPoses();
  }

  remove(id: number): void {
    this.constraints.removeAround(id);
    const handle = this.handles.get(id);
    if (!handle) return;
    this.hasLostBody = true;
    this.direct.releaseBody(handle.body[0]);
    this.handles.delete(id);
    this.dynamic.delete(id);
    this.kinematic.delete(id);
    this.contacts.unregister(handle.body);
  }

  /** Moves a body straight to the pose in the arrays. */
  place(id: number): void {
    if (!this.isEmpty) this.direct.setPose(this.bodyOf(id), id);
  }

  /** Changes the mass that Havok solves with, and leaves the arrays' own. */
  setMass(id: number, mass: number): void {
    const { body, shape } = this.handle(id);
    this.weigh(body, shape, mass);
  }

  /** Lets a dynamic box grip as well as what it touches allows, or gives it back its own friction. */
  setGripping(id: number, gripping: boolean): void {
    const handle = this.handle(id);
    if ((handle.gripping ?? false) === gripping || handle.triangles?.mesh) return;
    handle.gripping = gripping;
    handle.shape = this.shapeOf(id, gripping ? 'gripping' : 'plain');
    this.havok.HP_Body_SetShape(handle.body, handle.shape);
    this.setMass(id, this.columns.body.mass[id]);
  }

  /** Lets these entities pass through one another, and makes any that did before solid again. */
  setPassing(passing: Passing | undefined): void {
    if (!passing && this.filters.isEmpty) return;
    for (const id of this.filters.update(passing)) if (this.handles.has(id)) this.reshape(id);
  }

  setWeightless(id: number, weightless: boolean): void {
    this.direct.setGravityFactor(this.bodyOf(id), weightless ? 0 : 1);
  }

  /** Sends a kinematic body to the pose in the arrays during the next step, carrying whatever rides on it. */
  follow(id: number): void {
    if (!this.isEmpty) this.direct.setTarget(this.bodyOf(id), id);
  }

  /** Resets a sliding body to `from`, or to its pose in the arrays, and sets it moving, so that it acts as a conveyor. */
  slideSurface(id: number, velocity: Vector, radiansPerSecond: Vector, from?: Frame): void {
    if (this.isEmpty) return;
    if (from) this.direct.setFrame(this.bodyOf(id), from);
    else this.place(id);
    this.direct.setVelocity(this.bodyOf(id), velocity);
    this.direct.setSpin(this.bodyOf(id), radiansPerSecond);
  }

  /**
   * Resets a stand-in to its pose in the arrays, with this velocity. With a `mass`, it weighs on its `ground` and is
   * pushed by bodies during the step. With none, nothing can move it.
   */
  placeStandIn(id: number, velocity: Vector = ZERO, mass?: number, ground?: number): void {
    if (this.isEmpty) return;
    const handle = this.handle(id);
    const body = handle.body[0];
    if (handle.mass !== mass) this.weighStandIn(id, handle, mass);
    this.place(id);
    this.direct.setVelocity(body, velocity);
    if (mass === undefined) return;
    this.direct.wake(body);
    // Havok rounds a box's edges, which on a slope leaves a gap that one step's fall does not close.
    const under = this.touching(id, STAND_IN_GAP).find(({ other, normal }) => other === ground && normal.y > 0.5);
    if (!under) return;
    const position = addScaled(getVector(this.columns.position, id), UP, -under.distance / under.normal.y);
    this.direct.setFrame(body, { position, rotation: IDENTITY });
  }

  hasMass(standIn: number): boolean {
    return this.handles.get(standIn)?.mass !== undefined;
  }

  /** What the last step left of a stand-in's velocity. */
  velocityOf(id: number): Vector {
    return fromTriple(this.havok.HP_Body_GetLinearVelocity(this.handle(id).body)[1]);
  }

  /** Gives a dynamic body an impulse, in newton seconds, at a point. */
  strike(id: number, point: Vector, impulse: Vector): void {
    const { body } = this.handle(id);
    this.mirror.push([id]);
    this.havok.HP_Body_ApplyImpulse(body, [point.x, point.y, point.z], [impulse.x, impulse.y, impulse.z]);
    this.mirror.pullMotion(id);
  }

  /** Sets the length of the next step. Call before `follow`, which derives a velocity from it. */
  expect(dt: number): void {
    this.direct.setStepTime(dt);
  }

  /**
   * Takes what systems have written to these dynamic bodies, moves them, and copies them back into the arrays. It is
   * skipped when there are none, since Havok spends time even on static ones.
   */
  step(ids: Ids, dt: number, marks: Marks): void {
    this.began.length = 0;
    this.hasReadCollisions = false;
    this.skippingSteps = this.dynamic.size === 0;
    if (this.skippingSteps) return;
    this.firstVelocities = this.hasStepped
      ? undefined
      : new Map(ids.map((id) => [id, getVector(this.columns.velocity, id)]));
    this.hasStepped = true;
    this.hasLostBody = false;
    this.mirror.push(ids);
    this.constraints.followAnchors();
    this.direct.step(dt);
    this.mirror.pull(ids, marks);
  }

  /** The collisions that began in the last step, with the impulse of each in newton seconds. */
  collisions(): readonly Collision[] {
    const { havok, world, began: found } = this;
    if (this.skippingSteps || this.hasReadCollisions) return found;
    this.hasReadCollisions = true;
    // Havok reports each event only once, so they are kept until the next step.
    let event = havok.HP_World_GetCollisionEvents(world)[1];
    for (; event; event = havok.HP_World_GetNextCollisionEvent(Number(world[0]), event)) {
      const collision = this.contacts.collision(event);
      if (collision && !this.wasTouching(collision)) found.push(collision);
    }
    return found;
  }

  /** Everything that `isWanted` within `reach` metres of an entity's collider. Changes nothing. One that Havok does not have, such as a carried one, touches nothing. */
  touching(id: number, reach: number, isWanted?: (other: number) => boolean): Proximity[] {
    if (this.isEmpty || !this.handles.has(id)) return [];
    const { body, shape } = this.handle(id);
    const collector = this.collector[0];
    const count = this.direct.queryProximity(collector, body[0], shape[0], id, reach);
    const found: Proximity[] = [];
    for (let hit = 0; hit < count; hit++) {
      const contact = this.contacts.proximity(this.direct.proximityHit(collector, hit), id, isWanted);
      if (contact) found.push(contact);
    }
    return found;
  }

  /** Safe to call twice. */
  release(): void {
    if (this.released) return;
    this.released = true;
    this.constraints.release();
    for (const { body } of [...this.handles.values()].reverse()) this.direct.releaseBody(body[0]);
    this.handles.clear();
    this.havok.HP_QueryCollector_Release(this.collector);
    this.havok.HP_World_Release(this.world);
    this.direct.release();
  }

  private get isEmpty(): boolean {
    return this.handles.size === 0;
  }

  /** To a new world every contact is new. Two things that were not closing had met before it was built. */
  private wasTouching({ id, other, normal }: Collision): boolean {
    const { firstVelocities, kinematic, columns } = this;
    if (!firstVelocities) return false;
    const velocityOf = (each: number): Vector =>
      firstVelocities.get(each) ?? (kinematic.has(each) ? getVector(columns.velocity, each) : ZERO);
    return dot(subtract(velocityOf(other), velocityOf(id)), normal) < RESTING_SPEED;
  }

  /** Teleports kinematic bodies after skipped steps. Otherwise they would cover the whole distance in one step. */
  private syncKinematicPoses(): void {
    for (const id of this.kinematic) this.place(id);
  }

  private reshape(id: number): void {
    const handle = this.handle(id);
    const { body, motion, mass, gripping, triangles } = handle;
    if (mass !== undefined) {
      this.weighStandIn(id, handle, mass);
      return;
    }
    handle.shape = this.shapeOf(id, motion === 'standIn' ? 'raised' : gripping ? 'gripping' : 'plain', triangles);
    this.havok.HP_Body_SetShape(body, handle.shape);
    if (motion === 'dynamic') this.setMass(id, this.columns.body.mass[id]);
  }

  private weighStandIn(id: number, handle: Handle, mass: number | undefined): void {
    const { havok } = this;
    const { body } = handle;
    handle.mass = mass;
    handle.shape = this.shapeOf(id, mass === undefined ? 'raised' : 'gripping');
    havok.HP_Body_SetShape(body, handle.shape);
    havok.HP_Body_SetMotionType(body, mass === undefined ? havok.MotionType.KINEMATIC : havok.MotionType.DYNAMIC);
    // Havok takes an inertia of 0 as infinite.
    if (mass !== undefined) havok.HP_Body_SetMassProperties(body, [[0, 0, 0], mass, [0, 0, 0], [0, 0, 0, 1]]);
  }

  private shapeOf(id: number, kind: 'plain' | 'raised' | 'gripping', triangles?: Triangles): HP_ShapeId {
    const { collider, size } = this.columns;
    const surface = {
      friction: kind === 'gripping' ? GRIPPING.friction : collider.friction[id],
      bounce: kind === 'gripping' ? GRIPPING.bounce : collider.bounce[id],
      filter: this.filters.of(id),
    };
    if (triangles?.mesh) return this.meshes.get(triangles.mesh, triangles.convex ?? false, surface);
    const solid = fitted(collider.shape[id], getScaled(size, id, 0.5));
    if (kind === 'raised') {
      solid.centre = vector(0, solid.half.y * STAND_IN_CLEARANCE, 0);
      solid.half.y -= solid.centre.y;
    }
    return this.shapes.get(solid, surface);
  }

  private weigh(body: HP_BodyId, shape: HP_ShapeId, mass: number): void {
    const { havok } = this;
    const [centre, , inertia, axes] = unwrap(havok, havok.HP_Shape_BuildMassProperties(shape), 'weigh a body');
    havok.HP_Body_SetMassProperties(body, [centre, mass, inertia, axes]);
  }

  private bodyOf(id: number): bigint {
    return this.handle(id).body[0];
  }

  private handle(id: number): Handle {
    const handle = this.handles.get(id);
    if (!handle) throw new Error(`Entity ${id} has no collider.`);
    return handle;
  }
}
