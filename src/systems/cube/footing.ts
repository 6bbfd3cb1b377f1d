import { setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { dot, normalize, UP } from '../../math/vector';
import type { Contact } from '../../physics/contacts';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';
import { GROUND_NORMAL, surfaceVelocity, type Moving } from '../core/surfaces';

/** A surface this near counts as touched, in metres. It bridges the small hops at seams. */
const CONTACT_DISTANCE = 0.06;
/** The least part of the steering that must point into a body for it to count as being pushed. */
const MIN_STEERING = 0.3;
/** A body whose centre is this many metres above the cube's is not one it is hopping onto. */
const OVERHEAD = 0.25;

type Context = Pick<World, 'has' | 'trait'> & { physics: Pick<World['physics'], 'touching'> };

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
    for (const contact of world.physics.touching(id, CONTACT_DISTANCE)) {
      if (contact.normal.y > GROUND_NORMAL) {
        if (!ground || support(contact) > support(ground)) ground = contact;
      } else if (world.has(contact.other, 'body') && -dot(contact.normal, heading) > MIN_STEERING) {
        load = Math.max(load, body.mass[contact.other]);
        if (position.y[contact.other] > position.y[id] + OVERHEAD) footing.towering[id] = 1;
      }
    }
    footing.grounded[id] = ground ? 1 : 0;
    footing.onMetal[id] = ground && world.has(ground.other, 'magnetic') ? 1 : 0;
    footing.load[id] = load;
    setVector(footing.normal, id, ground?.normal ?? UP);
    // In the air it keeps the last ground's velocity, so a hop on a belt lands where it took off.
    if (ground) setVector(footing.carry, id, surfaceVelocity(ground.other, ground.point, columns, world));
  }
}

/** Ranks the surfaces underfoot: the flattest first, and of two alike the higher. */
function support({ normal, point }: Contact): number {
  return normal.y + point.y;
}
