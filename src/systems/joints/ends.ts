import { getQuaternion, getVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { multiply, rotate } from '../../math/quaternion';
import { add, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** A joint as it stands, in world coordinates. */
export interface Ends {
  /** Where it is held: on the other placement, or in the world. */
  anchor: Vector;
  /** Where it holds the body. It leaves `anchor` only on a slider or a rope. */
  pivot: Vector;
  axis: Vector;
}

/** Undefined for a joint that is broken, or has lost what it was held to. */
export function endsOf(
  id: number,
  { joint, position, rotation }: Columns<'joint' | 'position' | 'rotation'>,
  world: Pick<World, 'survivor'>,
): Ends | undefined {
  const other = world.survivor(joint.other[id]);
  if (!joint.made[id] || joint.broken[id] || (joint.other[id] !== 0 && other === undefined)) return undefined;
  const inWorld = (owner: number, point: Vector): Vector =>
    add(getVector(position, owner), rotate(getQuaternion(rotation, owner), point));
  const [anchor, turn] = [getVector(joint.anchor, id), getQuaternion(joint.anchorTurn, id)];
  return {
    anchor: other === undefined ? anchor : inWorld(other, anchor),
    pivot: inWorld(id, getVector(joint.pivot, id)),
    axis: rotate(other === undefined ? turn : multiply(getQuaternion(rotation, other), turn), vector(1, 0, 0)),
  };
}

/** Whether a joint holds this entity, or holds another to it. */
export function isJointed(id: number, { joint }: Columns<'joint'>, world: Pick<World, 'having' | 'serialOf'>): boolean {
  return world
    .having('joint')
    .some((each) => !joint.broken[each] && (each === id || joint.other[each] === world.serialOf(id)));
}
