import type { JointType } from '../../components/joints';
import { holds } from '../../ecs/condition';
import { getQuaternion, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { rotate } from '../../math/quaternion';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { cross, dot, toTriple, vector } from '../../math/vector';
import type { Axis, ConstraintSpec, Freedom } from '../../physics/constraints';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import { endsOf } from './ends';

const LINEAR: readonly Axis[] = ['LINEAR_X', 'LINEAR_Y', 'LINEAR_Z'];
const ANGULAR: readonly Axis[] = ['ANGULAR_X', 'ANGULAR_Y', 'ANGULAR_Z'];
const FREE_AXES: Record<JointType, readonly Axis[]> = {
  hinge: ['ANGULAR_X'],
  slider: ['LINEAR_X'],
  ball: ANGULAR,
  rope: ['LINEAR_DISTANCE'],
  fixed: [],
};
/** In degrees and metres: the other limit of a joint that has just one. Angles wrap at half a turn. */
const [WIDEST_TURN, LONGEST_SLIDE] = [175, 10_000];
/** What a motor with no `force` lifts, in weights of its body, at the end of its arm. */
const DEFAULT_LIFT = 20;

/** Slower than these, in m/s and degrees a second, a jointed body is at rest. */
const [LEAST_SPEED, LEAST_SPIN] = [0.003, 0.3];

type Needs = Columns<'joint' | 'body' | 'position' | 'rotation' | 'size' | 'velocity' | 'spin'>;
type Context = Pick<World, 'physics' | 'survivor' | 'flags' | 'has' | 'named' | 'serialOf'>;

function turns(type: JointType): boolean {
  return type === 'hinge' || type === 'ball';
}

function isMoving(id: number, { velocity, spin }: Needs): boolean {
  return (
    Math.abs(velocity.x[id]) + Math.abs(velocity.y[id]) + Math.abs(velocity.z[id]) > LEAST_SPEED ||
    Math.abs(spin.x[id]) + Math.abs(spin.y[id]) + Math.abs(spin.z[id]) > LEAST_SPIN
  );
}

/** The body's moment of inertia about the joint's axis, as a solid box, over its mass. In square metres. */
function gyrationSquared(id: number, { joint, size }: Needs): number {
  const axis = rotate(getQuaternion(joint.pivotTurn, id), vector(1, 0, 0));
  const { x, y, z } = getVector(size, id);
  const own = axis.x * axis.x * (y * y + z * z) + axis.y * axis.y * (x * x + z * z) + axis.z * axis.z * (x * x + y * y);
  const arm = cross(getVector(joint.pivot, id), axis);
  return own / 12 + dot(arm, arm);
}

function defaultForce(id: number, columns: Needs): number {
  const arm = turns(columns.joint.type[id]) ? Math.max(1, Math.sqrt(gyrationSquared(id, columns))) : 1;
  return DEFAULT_LIFT * GRAVITY * columns.body.mass[id] * arm;
}

function limitsOf(id: number, { joint }: Needs): Freedom['limits'] {
  const [type, min, max] = [joint.type[id], joint.min[id], joint.max[id]];
  if (type === 'rope') return [0, joint.length[id] ?? 0];
  if (min === null && max === null) return undefined;
  const [widest, unit] = turns(type) ? [WIDEST_TURN, RADIANS_PER_DEGREE] : [LONGEST_SLIDE, 1];
  return [(min ?? Math.min(-widest, max ?? 0)) * unit, (max ?? Math.max(widest, min ?? 0)) * unit];
}

function specOf(id: number, other: number | undefined, columns: Needs): ConstraintSpec {
  const { joint, body } = columns;
  const type = joint.type[id];
  const stiffness = joint.stiffness[id] / (turns(type) ? RADIANS_PER_DEGREE : 1);
  const inertia = body.mass[id] * (turns(type) ? gyrationSquared(id, columns) : 1);
  // Critical damping is 2 √(k m).
  const spring =
    stiffness > 0 ? { stiffness, damping: 2 * joint.damping[id] * Math.sqrt(stiffness * inertia) } : undefined;
  const free = FREE_AXES[type];
  return {
    other,
    source: [
      joint.length[id],
      joint.min[id],
      joint.max[id],
      joint.stiffness[id],
      joint.damping[id],
      joint.friction[id],
    ],
    anchor: { position: getVector(joint.anchor, id), rotation: getQuaternion(joint.anchorTurn, id) },
    pivot: { position: getVector(joint.pivot, id), rotation: getQuaternion(joint.pivotTurn, id) },
    collides: joint.collides[id] === 1,
    locked: type === 'rope' ? [] : [...LINEAR, ...ANGULAR].filter((axis) => !free.includes(axis)),
    free: free.map((axis) => ({ axis, limits: limitsOf(id, columns), friction: joint.friction[id], spring })),
  };
}

/** Whether a system has changed a field that the constraint was made from, as a winch does to a rope. */
function isOutdated({ source = [] }: ConstraintSpec, id: number, { joint }: Needs): boolean {
  return (
    source[0] !== joint.length[id] ||
    source[1] !== joint.min[id] ||
    source[2] !== joint.max[id] ||
    source[3] !== joint.stiffness[id] ||
    source[4] !== joint.damping[id] ||
    source[5] !== joint.friction[id]
  );
}

/** Has Havok hold each joint, and runs its motor. A joint whose other placement has gone is broken. */
export function holdingJoints(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { joint } = columns;
  const { constraints } = world.physics;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (joint.broken[id]) {
      joint.running[id] = 0;
      constraints.remove(id);
      continue;
    }
    const made = constraints.specOf(id);
    if (!made || isOutdated(made, id, columns)) {
      constraints.remove(id);
      if (!joint.made[id]) continue;
      // A dock replaces a machine with another of the same name.
      const named = world.survivor(joint.other[id]) === undefined ? world.named(joint.to[id]) : undefined;
      if (named !== undefined && world.has(named, 'player')) joint.other[id] = world.serialOf(named);
      if (endsOf(id, columns, world)) constraints.add(id, specOf(id, world.survivor(joint.other[id]), columns));
      else joint.broken[id] = 1;
    }
    constraints.keepAwake(id, (joint.running[id] === 1 && joint.speed[id] !== 0) || isMoving(id, columns));
    const hasMotor = joint.speed[id] !== 0 || joint.force[id] !== null;
    if (!hasMotor && !joint.running[id]) continue;
    const type = joint.type[id];
    const runs = hasMotor && (turns(type) || type === 'slider') && holds(joint.when[id], world.flags);
    joint.running[id] = Number(runs);
    const speed = joint.speed[id] * (turns(type) ? RADIANS_PER_DEGREE : 1);
    if (runs) constraints.drive(id, speed, joint.force[id] ?? defaultForce(id, columns));
    else constraints.drive(id, 0, 0);
  }
}

/** Parts each joint that has just carried more than it can. */
export function breakingJoints(
  ids: Ids,
  columns: Needs,
  dt: number,
  world: Context & Pick<World, 'emit' | 'targetOf' | 'motion'>,
): void {
  const { joint } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const breaks = joint.breaks[id];
    // For a body that is asleep, Havok gives the impulse of an earlier step, which may have been longer.
    if (breaks === null || joint.broken[id] || !world.motion.has(id)) continue;
    if (world.physics.constraints.impulseOf(id) <= breaks * dt) continue;
    const point = toTriple(endsOf(id, columns, world)?.pivot ?? getVector(columns.position, id));
    joint.broken[id] = 1;
    world.emit({ type: 'snapped', target: world.targetOf(id), point });
  }
}
