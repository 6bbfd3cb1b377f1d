import { getQuaternion, getVector } from '../../ecs/field';
import { IDENTITY, inverse, multiply, rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { closestPoint, halfBounds, type Solid } from '../../math/solid';
import { add, addScaled, distance, normalize, scale, subtract, UP, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

export interface Pose {
  position: Vector;
  rotation: Quaternion;
}

/** A point on what holds a joint, and the way from there back to the joint. */
export interface Support {
  point: Vector;
  normal: Vector;
}

export const AXIS = vector(1, 0, 0);
export const ORIGIN: Pose = { position: ZERO, rotation: IDENTITY };
/** The longest bracket to the scenery, in metres. A joint that is further from any has none. */
const LONGEST_BRACKET = 8;
const WAYS = [vector(0, -1, 0), UP, AXIS, vector(-1, 0, 0), vector(0, 0, 1), vector(0, 0, -1)];

/** `inner` is given in the axes of `outer`. */
export function within(outer: Pose, inner: Pose): Pose {
  return {
    position: add(outer.position, rotate(outer.rotation, inner.position)),
    rotation: multiply(outer.rotation, inner.rotation),
  };
}

function poseOf({ columns }: World, id: number): Pose {
  return { position: getVector(columns.position, id), rotation: getQuaternion(columns.rotation, id) };
}

/** The joint's frame on its holder, which is the other placement or the world, and on its body. */
export function framesOf({ columns: { joint } }: World, id: number, holder: Pose, body: Pose): [Pose, Pose] {
  return [
    within(holder, { position: getVector(joint.anchor, id), rotation: getQuaternion(joint.anchorTurn, id) }),
    within(body, { position: getVector(joint.pivot, id), rotation: getQuaternion(joint.pivotTurn, id) }),
  ];
}

function seenFrom(frame: Pose, solid: Solid): Solid {
  return {
    ...solid,
    centre: unrotate(frame.rotation, subtract(solid.centre, frame.position)),
    rotation: multiply(inverse(frame.rotation), solid.rotation),
  };
}

/** What is round a joint, in the joint's own axes and as it started: the pivot is the origin and the axis is X. */
export class Site {
  readonly body: Solid;
  /** Half the body's extent along each of the joint's axes. */
  readonly half: Vector;
  readonly up: Vector;
  /** The thickness of a pin, in metres, by which every fitting is sized. */
  readonly gauge: number;
  /** Undefined for the world. */
  readonly holder: Solid | undefined;
  private readonly frame: Pose;

  constructor(
    private readonly world: World,
    id: number,
    other: number | undefined,
  ) {
    const [held, moving] = framesOf(world, id, other === undefined ? ORIGIN : poseOf(world, other), poseOf(world, id));
    this.frame = held;
    this.body = seenFrom(moving, world.solids.outline(id));
    this.holder = other === undefined ? undefined : seenFrom(held, world.solids.outline(other));
    this.half = this.body.shape === 'sphere' ? this.body.half : halfBounds(this.body);
    this.up = unrotate(getQuaternion(world.columns.joint.anchorTurn, id), UP);
    const { x, y, z } = this.body.half;
    const middle = 2 * [x, y, z].sort((a, b) => a - b)[1];
    this.gauge = clamp(0.12 * Math.sqrt(middle), 0.03, 0.6);
  }

  /** How far the scenery is along a ray, if it is in range and the joint is held to the world. */
  clearance(from: Vector, way: Vector, range: number): number | undefined {
    const { world, frame } = this;
    if (this.holder) return undefined;
    const origin = within(frame, { ...ORIGIN, position: from }).position;
    const isScenery = (id: number): boolean => !world.has(id, 'velocity') && world.has(id, 'renderable');
    return world.solids.cast(origin, rotate(frame.rotation, way), range, 0, isScenery)?.distance;
  }

  /** The nearest place to fix a bracket from this point. `allows` may rule out a direction. */
  support(from: Vector, allows: (way: Vector) => boolean = () => true): Support | undefined {
    if (this.holder) {
      const point = closestPoint(this.holder, from);
      const away = subtract(from, distance(point, from) > 1e-4 ? point : this.holder.centre);
      return { point, normal: distance(away, ZERO) > 1e-6 ? normalize(away) : this.up };
    }
    let [nearest, found] = [LONGEST_BRACKET, undefined as Support | undefined];
    for (const way of WAYS.map((each) => unrotate(this.frame.rotation, each)).filter(allows)) {
      const gap = this.clearance(from, way, nearest);
      if (gap === undefined || gap >= nearest) continue;
      [nearest, found] = [gap, { point: addScaled(from, way, gap), normal: scale(way, -1) }];
    }
    return found;
  }
}
