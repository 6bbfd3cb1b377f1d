import type { Columns } from '../ecs/registry';
import type { VectorColumn } from '../ecs/field';
import type { Quaternion } from '../math/quaternion';
import { RADIANS_PER_DEGREE } from '../math/trig';
import type { Vector } from '../math/vector';
import type { Havok } from './havok';

/** A place and a set of axes. */
export interface Frame {
  position: Vector;
  rotation: Quaternion;
}

/** An address in Havok's memory. */
type Pointer = number;

/** Havok's pointer-level calls. They are undocumented, but unlike the public ones they allocate nothing. */
interface Calls {
  _HP_Body_Create(out: Pointer): number;
  _HP_Body_Release(body: bigint): number;
  _HP_Body_SetShape(body: bigint, shape: bigint): number;
  _HP_Body_SetMotionType(body: bigint, type: number): number;
  _HP_World_AddBody(world: bigint, body: bigint, startsAsleep: number): number;
  _HP_World_RemoveBody(world: bigint, body: bigint): number;
  _HP_Body_SetLinearVelocity(body: bigint, velocity: Pointer): number;
  _HP_Body_SetAngularVelocity(body: bigint, spin: Pointer): number;
  _HP_Body_SetQTransform(body: bigint, pose: Pointer): number;
  _HP_Body_SetTargetQTransform(body: bigint, pose: Pointer): number;
  _HP_Body_SetPosition(body: bigint, position: Pointer): number;
  _HP_Body_SetActivationState(body: bigint, state: number): number;
  _HP_Body_SetGravityFactor(body: bigint, factor: number): number;
  _HP_World_SetIdealStepTime(world: bigint, dt: number): number;
  _HP_World_Step(world: bigint, dt: number): number;
  _HP_World_GetBodyBuffer(world: bigint, out: Pointer): number;
  _HP_World_ShapeProximityWithCollector(world: bigint, collector: bigint, query: Pointer): number;
  _HP_QueryCollector_GetNumHits(collector: bigint, out: Pointer): number;
  _HP_QueryCollector_GetShapeProximityResult(collector: bigint, hit: number, out: Pointer): number;
}

/** Room for the largest thing that is passed, which is a proximity result. */
const SCRATCH_BYTES = 256;
const [ACTIVE, OK] = [0, 0];
const MOTION_TYPES = { static: 1, kinematic: 2, dynamic: 4 };
/** Where the parts of a proximity query lie, in 4-byte words. */
const QUERY = { shape: 0, pose: 2, reach: 9, triggers: 10, ignored: 12 } as const;

/**
 * The calls that are made every tick, or for every body at a keyframe. They copy between the component arrays and Havok's memory without allocating.
 * Havok replaces its heap views when its memory grows, so they are never cached.
 */
export class DirectCalls {
  private readonly calls: Calls;
  private readonly scratch: Pointer;
  /** The address of `scratch`, in 4-byte words. */
  private readonly at: number;

  constructor(
    private readonly havok: Havok,
    readonly world: bigint,
    private readonly columns: Columns<'position' | 'rotation' | 'velocity' | 'spin'>,
  ) {
    this.calls = havok as unknown as Calls;
    this.scratch = havok._malloc(SCRATCH_BYTES);
    this.at = this.scratch >> 2;
  }

  /** Makes a body at an entity's pose, which is not in the world yet. */
  createBody(shape: bigint, type: keyof typeof MOTION_TYPES, id: number): bigint {
    const { calls } = this;
    if (calls._HP_Body_Create(this.scratch) !== OK) throw new Error('Havok could not make a body.');
    const body = this.handles[this.at >> 1];
    calls._HP_Body_SetShape(body, shape);
    calls._HP_Body_SetMotionType(body, MOTION_TYPES[type]);
    this.setPose(body, id);
    return body;
  }

  addBody(body: bigint, startsAsleep: boolean): void {
    if (this.calls._HP_World_AddBody(this.world, body, Number(startsAsleep)) !== OK)
      throw new Error('Havok could not add a body.');
  }

  releaseBody(body: bigint): void {
    this.calls._HP_World_RemoveBody(this.world, body);
    this.calls._HP_Body_Release(body);
  }

  setStepTime(dt: number): void {
    this.calls._HP_World_SetIdealStepTime(this.world, dt);
  }

  step(dt: number): void {
    this.calls._HP_World_Step(this.world, dt);
  }

  /** The address of the bodies' poses. Adding a body can change it. */
  bodyBuffer(): Pointer {
    this.calls._HP_World_GetBodyBuffer(this.world, this.scratch);
    return this.havok.HEAPU32[this.at];
  }

  setPose(body: bigint, id: number): void {
    this.writePose(this.at, id);
    this.calls._HP_Body_SetQTransform(body, this.scratch);
  }

  setFrame(body: bigint, { position: { x, y, z }, rotation }: Frame): void {
    this.havok.HEAPF32.set([x, y, z, rotation.x, rotation.y, rotation.z, rotation.w], this.at);
    this.calls._HP_Body_SetQTransform(body, this.scratch);
  }

  setTarget(body: bigint, id: number): void {
    this.writePose(this.at, id);
    this.calls._HP_Body_SetTargetQTransform(body, this.scratch);
  }

  setPosition(body: bigint, id: number): void {
    this.write(this.at, this.columns.position, id);
    this.calls._HP_Body_SetPosition(body, this.scratch);
  }

  setVelocity(body: bigint, velocity: Vector): void {
    this.writeVector(velocity);
    this.calls._HP_Body_SetLinearVelocity(body, this.scratch);
  }

  /** In radians a second. */
  setSpin(body: bigint, spin: Vector): void {
    this.writeVector(spin);
    this.calls._HP_Body_SetAngularVelocity(body, this.scratch);
  }

  wake(body: bigint): void {
    this.calls._HP_Body_SetActivationState(body, ACTIVE);
  }

  setGravityFactor(body: bigint, factor: number): void {
    this.calls._HP_Body_SetGravityFactor(body, factor);
  }

  /** Copies an entity's velocity and spin to Havok, and wakes its body. */
  pushMotion(body: bigint, id: number): void {
    this.write(this.at, this.columns.velocity, id);
    this.calls._HP_Body_SetLinearVelocity(body, this.scratch);
    this.write(this.at, this.columns.spin, id, RADIANS_PER_DEGREE);
    this.calls._HP_Body_SetAngularVelocity(body, this.scratch);
    this.wake(body);
  }

  /** Runs a proximity query for bodies within `reach` metres of entity `id`, and returns the number of hits. */
  queryProximity(collector: bigint, body: bigint, shape: bigint, id: number, reach: number): number {
    const { at, havok, handles } = this;
    handles[(at + QUERY.shape) >> 1] = shape;
    handles[(at + QUERY.ignored) >> 1] = body;
    this.writePose(at + QUERY.pose, id);
    havok.HEAPF32[at + QUERY.reach] = reach;
    havok.HEAPU32[at + QUERY.triggers] = 0;
    this.calls._HP_World_ShapeProximityWithCollector(this.world, collector, this.scratch);
    this.calls._HP_QueryCollector_GetNumHits(collector, this.scratch);
    return havok.HEAPU32[at];
  }

  /** The address of one hit of the last query. It is valid until the next call of any method. */
  proximityHit(collector: bigint, hit: number): Pointer {
    this.calls._HP_QueryCollector_GetShapeProximityResult(collector, hit, this.scratch);
    return this.scratch;
  }

  release(): void {
    this.havok._free(this.scratch);
  }

  private get handles(): BigUint64Array {
    return (this.havok as unknown as { HEAPU64: BigUint64Array }).HEAPU64;
  }

  private writeVector({ x, y, z }: Vector): void {
    const heap = this.havok.HEAPF32;
    heap[this.at] = x;
    heap[this.at + 1] = y;
    heap[this.at + 2] = z;
  }

  private write(at: number, { x, y, z }: VectorColumn, id: number, factor = 1): void {
    const heap = this.havok.HEAPF32;
    heap[at] = x[id] * factor;
    heap[at + 1] = y[id] * factor;
    heap[at + 2] = z[id] * factor;
  }

  private writePose(at: number, id: number): void {
    const { position, rotation } = this.columns;
    this.write(at, position, id);
    this.write(at + 3, rotation, id);
    this.havok.HEAPF32[at + 6] = rotation.w[id];
  }
}
