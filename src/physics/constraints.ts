import { rotate } from '../math/quaternion';
import { fromTriple, length, vector, type Vector } from '../math/vector';
import type { DirectCalls, Frame } from './direct';
import { unwrap, type Havok, type HP_BodyId, type HP_ConstraintId, type HP_WorldId } from './havok';
import { disableStabiliser } from './stabiliser';

export type Axis = keyof Havok['ConstraintAxis'] & `${'LINEAR' | 'ANGULAR'}_${string}`;

/** How one axis may move, in metres or radians. */
export interface Freedom {
  axis: Axis;
  limits?: readonly [min: number, max: number];
  friction: number;
  /** It pulls toward 0. On `LINEAR_DISTANCE` it softens the limit instead. */
  spring?: { stiffness: number; damping: number };
}

export interface ConstraintSpec {
  /** The entity that it is held to, or undefined for the world. */
  other: number | undefined;
  anchor: Frame;
  pivot: Frame;
  collides: boolean;
  /** The values that its maker worked it out from. */
  source?: readonly (number | null)[];
  locked: readonly Axis[];
  /** A motor drives the first. */
  free: readonly Freedom[];
}

interface Constraint {
  spec: ConstraintSpec;
  body: HP_BodyId;
  parent: HP_BodyId;
  /** Havok has one motor for each axis, so a spring is a second constraint. */
  parts: HP_ConstraintId[];
  keptAwake: boolean;
  hasMotor: boolean;
  speed: number;
  force: number;
}

type Triple = [number, number, number];

const array = ({ x, y, z }: Vector): Triple => [x, y, z];
const LARGEST_FORCE = 1e30;

/** Havok's constraints, one for each entity that is held. They are rebuilt from the arrays, and hold no state. */
export class Constraints {
  private readonly byId = new Map<number, Constraint>();
  /** For each entity, those that are held to it. */
  private readonly held = new Map<number, Set<number>>();
  /** Bodies with no shape, for the world and for entities that have no body to be held to. */
  private readonly anchors = new Map<number | undefined, HP_BodyId>();

  /** `bodyOf` is undefined for an entity whose body does not keep to its pose. */
  constructor(
    private readonly havok: Havok,
    private readonly world: HP_WorldId,
    private readonly direct: DirectCalls,
    private readonly bodyOf: (id: number) => HP_BodyId | undefined,
  ) {}

  has(id: number): boolean {
    return this.byId.has(id);
  }

  specOf(id: number): ConstraintSpec | undefined {
    return this.byId.get(id)?.spec;
  }

  /** Whether an entity is held, or holds another. */
  involves(id: number): boolean {
    return this.byId.has(id) || this.held.has(id);
  }

  add(id: number, spec: ConstraintSpec): void {
    const { havok } = this;
    const { ConstraintAxis: axes, ConstraintAxisLimitMode: modes } = havok;
    const { other } = spec;
    const body = this.bodyOf(id);
    if (!body) return;
    if (spec.free.length > 0) disableStabiliser(havok, this.world);
    const parent = (other === undefined ? undefined : this.bodyOf(other)) ?? this.anchorFor(other);
    const constraint: Constraint = {
      spec,
      body,
      parent,
      parts: [],
      keptAwake: false,
      hasMotor: false,
      speed: 0,
      force: 0,
    };
    const main = this.addPart(constraint);
    let springs: HP_ConstraintId | undefined;
    for (const axis of spec.locked) havok.HP_Constraint_SetAxisMode(main, axes[axis], modes.LOCKED);
    for (const { axis: name, limits, friction, spring } of spec.free) {
      const axis = axes[name];
      if (friction > 0) havok.HP_Constraint_SetAxisFriction(main, axis, friction);
      if (limits) {
        havok.HP_Constraint_SetAxisMode(main, axis, modes.LIMITED);
        havok.HP_Constraint_SetAxisMinLimit(main, axis, limits[0]);
        havok.HP_Constraint_SetAxisMaxLimit(main, axis, limits[1]);
      }
      if (spring && name === 'LINEAR_DISTANCE') {
        havok.HP_Constraint_SetAxisStiffness(main, axis, spring.stiffness);
        havok.HP_Constraint_SetAxisDamping(main, axis, spring.damping);
      } else if (spring) {
        springs ??= this.addPart(constraint);
        havok.HP_Constraint_SetAxisMotorType(springs, axis, havok.ConstraintMotorType.SPRING_FORCE);
        havok.HP_Constraint_SetAxisMotorStiffness(springs, axis, spring.stiffness);
        havok.HP_Constraint_SetAxisMotorDamping(springs, axis, spring.damping);
        havok.HP_Constraint_SetAxisMotorMaxForce(springs, axis, LARGEST_FORCE);
      }
    }
    for (const part of constraint.parts) havok.HP_Constraint_SetEnabled(part, 1);
    this.byId.set(id, constraint);
    if (other !== undefined) this.held.set(other, (this.held.get(other) ?? new Set<number>()).add(id));
  }

  /** Runs the motor at `speed` metres or radians a second. A `force` of 0 switches it off. */
  drive(id: number, speed: number, force: number): void {
    const constraint = this.byId.get(id);
    if (!constraint || (constraint.speed === speed && constraint.force === force)) return;
    const { havok } = this;
    const [main] = constraint.parts;
    const axis = havok.ConstraintAxis[constraint.spec.free[0].axis];
    // Changing the type of a motor that exists corrupts Havok's memory, so it is set once.
    if (!constraint.hasMotor) havok.HP_Constraint_SetAxisMotorType(main, axis, havok.ConstraintMotorType.VELOCITY);
    Object.assign(constraint, { speed, force, hasMotor: true });
    havok.HP_Constraint_SetAxisMotorTarget(main, axis, speed);
    havok.HP_Constraint_SetAxisMotorMaxForce(main, axis, force);
    this.direct.wake(constraint.body[0]);
  }

  /** Havok would put a body to sleep that swings or is driven slowly, and leave it short of where it comes to rest. */
  keepAwake(id: number, isMoving: boolean): void {
    const constraint = this.byId.get(id);
    if (!constraint || constraint.keptAwake === isMoving) return;
    constraint.keptAwake = isMoving;
    const { ALWAYS_ACTIVE, SIMULATION_CONTROLLED } = this.havok.ActivationControl;
    this.havok.HP_Body_SetActivationControl(constraint.body, isMoving ? ALWAYS_ACTIVE : SIMULATION_CONTROLLED);
  }

  /** The linear impulse that a constraint gave in the last step, in newton seconds. */
  impulseOf(id: number): number {
    const parts = this.byId.get(id)?.parts ?? [];
    const each = parts.map((part) => length(fromTriple(this.havok.HP_Constraint_GetAppliedImpulses(part)[1])));
    return Math.sqrt(each.reduce((sum, impulse) => sum + impulse * impulse, 0));
  }

  /** Sends each anchor after its entity during the next step. */
  followAnchors(): void {
    if (this.anchors.size === 0) return;
    this.anchors.forEach((body, id) => {
      if (id !== undefined) this.direct.setTarget(body[0], id);
    });
  }

  remove(id: number): void {
    const constraint = this.byId.get(id);
    if (!constraint) return;
    const { havok } = this;
    const { other } = constraint.spec;
    this.keepAwake(id, false);
    this.byId.delete(id);
    for (const part of constraint.parts) {
      havok.HP_Constraint_SetEnabled(part, 0);
      havok.HP_Constraint_Release(part);
    }
    this.direct.wake(constraint.body[0]);
    this.direct.wake(constraint.parent[0]);
    const siblings = other === undefined ? undefined : this.held.get(other);
    if (other === undefined || !siblings?.delete(id) || siblings.size > 0) return;
    this.held.delete(other);
    this.removeAnchor(other);
  }

  /** Call before an entity or its body goes. */
  removeAround(id: number): void {
    this.remove(id);
    for (const each of this.held.get(id) ?? []) this.remove(each);
  }

  release(): void {
    for (const id of this.byId.keys()) this.remove(id);
    this.removeAnchor(undefined);
  }

  private addPart({ spec, body, parent, parts }: Constraint): HP_ConstraintId {
    const { havok } = this;
    const frame = ({ position, rotation }: Frame): [Triple, Triple, Triple] => [
      array(position),
      array(rotate(rotation, vector(1, 0, 0))),
      array(rotate(rotation, vector(0, 1, 0))),
    ];
    const part = unwrap(havok, havok.HP_Constraint_Create(), 'make a joint');
    havok.HP_Constraint_SetParentBody(part, parent);
    havok.HP_Constraint_SetChildBody(part, body);
    havok.HP_Constraint_SetAnchorInParent(part, ...frame(spec.anchor));
    havok.HP_Constraint_SetAnchorInChild(part, ...frame(spec.pivot));
    havok.HP_Constraint_SetCollisionsEnabled(part, Number(spec.collides));
    parts.push(part);
    return part;
  }

  private anchorFor(id: number | undefined): HP_BodyId {
    const known = this.anchors.get(id);
    if (known) return known;
    const { havok } = this;
    const body = unwrap(havok, havok.HP_Body_Create(), 'make a body');
    havok.HP_Body_SetMotionType(body, id === undefined ? havok.MotionType.STATIC : havok.MotionType.KINEMATIC);
    if (id !== undefined) this.direct.setPose(body[0], id);
    unwrap(havok, [havok.HP_World_AddBody(this.world, body, false), null], 'add a body');
    this.anchors.set(id, body);
    return body;
  }

  private removeAnchor(id: number | undefined): void {
    const body = this.anchors.get(id);
    if (!body) return;
    this.anchors.delete(id);
    this.havok.HP_World_RemoveBody(this.world, body);
    this.havok.HP_Body_Release(body);
  }
}
