import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { alongPlane, length, normalize, scale, subtract, ZERO, type Vector } from '../../math/vector';
import { isBacked, stall, type Stallable, type StallContext } from '../core/crushing';
import { endsOf } from './ends';

type Needs = Stallable & Columns<'joint'>;
type Context = StallContext & Parameters<typeof isBacked>[3];

/** How far a joint has to pull its body, now that what it is held to has moved. */
function pullOn(id: number, mover: number, columns: Needs, world: Context): Vector {
  const { joint, position } = columns;
  const ends = endsOf(id, columns, world);
  if (!ends) return ZERO;
  const apart = subtract(ends.anchor, ends.pivot);
  switch (joint.type[id]) {
    case 'fixed':
      return world.motion.travel(mover, getVector(position, id));
    case 'slider':
      return alongPlane(apart, ends.axis);
    case 'rope':
      return joint.stiffness[id] > 0
        ? ZERO
        : scale(normalize(apart), Math.max(0, length(apart) - (joint.length[id] ?? 0)));
    default:
      return apart;
  }
}

/** Stalls each mover that would drag a body through something by its joint. One that can break is left to break. */
export function sparingJoints(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { joint } = columns;
  if (world.entities.select(['velocity'], ['weighs', 'crowd'])().length === 0) return;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const mover = joint.other[id] === 0 ? undefined : world.survivor(joint.other[id]);
    if (mover === undefined || !world.motion.hasMoved(mover) || joint.breaks[id] !== null) continue;
    const pull = pullOn(id, mover, columns, world);
    if (length(pull) > 1e-6 && isBacked(id, normalize(pull), length(pull), world, new Set([mover])))
      stall(mover, columns, dt, world);
  }
}
