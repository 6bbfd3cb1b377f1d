import type { Columns, Ids } from '../../ecs/registry';
import { getVector, setVector } from '../../ecs/field';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { add, addScaled, cross, dot, normalize, subtract, UP, ZERO, type Vector } from '../../math/vector';
import type { Contact } from '../../physics/contacts';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';

/** A surface this near counts as touched, in metres. It bridges the small hops at seams. */
const TOUCH = 0.06;
/** The least upward part of a normal that is ground: about 45 degrees of slope. */
export const GROUND_NORMAL = 0.7;
/** The least part of the steering that must point into a body for it to count as being pushed. */
const PUSHING = 0.3;
/** A body whose centre is this many metres above the cube's is not one it is hopping onto. */
const OVERHEAD = 0.25;

type Moving = Columns<'position' | 'velocity' | 'spin' | 'conveyor'>;
type Context = Pick<World, 'has'> & { physics: Pick<World['physics'], 'touching'> };

/** Finds what each cube stands on and what it is pushing. */
export function footing(
  ids: Ids,
  columns: Moving & Columns<'footing' | 'player' | 'body'>,
  _dt: number,
  world: Context,
): void {
  const { footing, player, body, position } = columns;
  for (const id of ids) {
    const heading = normalize(steeringOf(player, id));
    let ground: Contact | undefined;
    let load = 0;
    footing.towering[id] = 0;
    for (const contact of world.physics.touching(id, TOUCH)) {
      if (contact.normal.y > GROUND_NORMAL) {
        if (!ground || support(contact) > support(ground)) ground = contact;
      } else if (world.has(contact.other, 'body') && -dot(contact.normal, heading) > PUSHING) {
        load = Math.max(load, body.mass[contact.other]);
        if (position.y[contact.other] > position.y[id] + OVERHEAD) footing.towering[id] = 1;
      }
    }
    footing.grounded[id] = ground ? 1 : 0;
    footing.onMetal[id] = ground && world.has(ground.other, 'magnetic') ? 1 : 0;
    footing.load[id] = load;
    setVector(footing.normal, id, ground?.normal ?? UP);
    // In the air the last ground's motion stands, so a hop on a belt comes down where it took off.
    if (ground) setVector(footing.carry, id, surfaceVelocity(ground.other, ground.point, columns, world));
  }
}

/** Ranks the surfaces underfoot: the flattest first, and of two alike the higher. */
function support({ normal, point }: Contact): number {
  return normal.y + point.y;
}

/** How fast an entity's surface is moving at a point. */
export function surfaceVelocity(id: number, point: Vector, columns: Moving, world: Pick<World, 'has'>): Vector {
  const { position, velocity, spin, conveyor } = columns;
  let result: Vector = world.has(id, 'velocity') ? getVector(velocity, id) : ZERO;
  if (world.has(id, 'conveyor') && conveyor.running[id]) result = add(result, getVector(conveyor.velocity, id));
  // A crate's rocking would only feed back into whoever stands on it, so just a machine's turning counts.
  if (!world.has(id, 'spin') || world.has(id, 'body')) return result;
  return addScaled(result, cross(getVector(spin, id), subtract(point, getVector(position, id))), RADIANS_PER_DEGREE);
}
