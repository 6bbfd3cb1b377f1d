import { getScaled, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { closestPoint } from '../../math/solid';
import { dot, normalize, scale, UP, ZERO, type Vector } from '../../math/vector';
import type { Contact } from '../../physics/contacts';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';
import { obstaclesOf } from '../core/obstacles';
import { advance, asWall, isSteep, isWedged } from '../core/slide';
import { GROUND_NORMAL } from '../core/surfaces';
import { facesAt } from './faces';
import { FLUSH, isSeamOf } from './seams';

/** A surface this near counts as touched, in metres. It bridges the small hops at seams. */
const CONTACT_DISTANCE = 0.06;
/** The least part of the steering that must point into a body for it to count as being pushed. */
const MIN_STEERING = 0.3;
/** A body whose centre is this many metres above the cube's is not one it is hopping onto. */
const OVERHEAD = 0.25;
/** The cosine of the largest angle at which a contact's normal is still its face's. */
const SAME_WAY = 0.98;
/** The share of its width under which an edge must lie, for a cube to stand on it. */
const FOOTPRINT = 0.8;

type Needs = Columns<'footing' | 'drive' | 'player' | 'body' | 'position' | 'size'>;
type Context = Pick<World, 'has' | 'serialOf'> & {
  physics: Pick<World['physics'], 'touching'>;
  solids: Pick<World['solids'], 'pieces' | 'within' | 'meshOf' | 'blocks' | 'outline'>;
};

/** Finds what each cube stands on and what it is pushing. */
export function footing(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { footing, drive, player, body, position } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    let ground: Contact | undefined;
    let steep: Contact | undefined;
    const sides: Vector[] = [];
    let load = 0;
    footing.towering[id] = 0;
    const contacts = world.physics.touching(id, CONTACT_DISTANCE);
    for (let j = 0; j < contacts.length; j++) {
      const contact = contacts[j];
      if (contact.normal.y > GROUND_NORMAL) {
        if ((!ground || support(contact) > support(ground)) && bears(contact, contacts, columns, world))
          ground = contact;
        continue;
      }
      sides.push(contact.normal);
      if (!world.has(contact.other, 'body')) {
        if (isSteepFace(contact, world)) steep = contact;
      } else if (-dot(contact.normal, normalize(steeringOf(player, id))) > MIN_STEERING) {
        load = Math.max(load, body.mass[contact.other]);
        if (position.y[contact.other] > position.y[id] + OVERHEAD) footing.towering[id] = 1;
      }
    }
    if (ground && steep && isBelow(steep, columns, world)) steep = undefined;
    if (!ground && steep && isWedged(sides)) [ground, steep] = [{ ...steep, normal: UP }, undefined];
    if (ground && !footing.grounded[id]) setVector(footing.drift, id, ZERO);
    footing.grounded[id] = ground ? 1 : 0;
    footing.onMetal[id] = ground && world.has(ground.other, 'magnetic') ? 1 : 0;
    footing.load[id] = load;
    setVector(footing.normal, id, ground?.normal ?? UP);
    setVector(footing.steep, id, steep ? asWall(steep.normal) : ZERO);
    drive.lastSupport[id] = drive.support[id];
    drive.support[id] = ground ? world.serialOf(ground.other) : 0;
  }
}

/** Each block or triangle of a wall has a top edge, which Havok reports as if it were a ledge. */
function bears(contact: Contact, contacts: readonly Contact[], { position, size }: Needs, world: Context): boolean {
  if (!world.solids.meshOf(contact.other)) return !contacts.some((wall) => isSeamOf(wall, contact, world));
  if (facesAt(contact, world.solids).some(({ y }) => y > GROUND_NORMAL)) return true;
  const half = getScaled(size, contact.id, FOOTPRINT / 2);
  const core = { centre: getVector(position, contact.id), half };
  const drop = size.y[contact.id] / 2 - half.y + CONTACT_DISTANCE;
  const { bump } = advance(core, scale(UP, -drop), obstaclesOf(contact.other, core, drop, world));
  return bump !== undefined && bump.normal.y > GROUND_NORMAL;
}

/** Whether a solid is too low to be a wall, as the end of a ramp that goes down from the floor is. */
function isBelow({ id, other }: Contact, { position, size }: Needs, { solids }: Context): boolean {
  return closestPoint(solids.outline(other), getVector(position, id)).y < position.y[id] - size.y[id] / 2 + FLUSH;
}

function isSteepFace(contact: Contact, { solids }: Context): boolean {
  const { normal } = contact;
  return normal.y > 0.05 && facesAt(contact, solids).some((face) => isSteep(face) && dot(face, normal) > SAME_WAY);
}

/** Ranks the surfaces underfoot: the flattest first, and of two alike the higher. */
function support({ normal, point }: Contact): number {
  return normal.y + point.y;
}
