import { solidOf, type Placed } from '../../components/core/solid';
import { getLength, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { closestPoint, distanceTo } from '../../math/solid';
import { addScaled, alongPlane, dot, length, subtract, UP } from '../../math/vector';
import type { Contact } from '../../physics/contacts';
import type { World } from '../../world/world';
import { GROUND_NORMAL, surfaceVelocity, type MotionContext } from '../core/surfaces';

// Havok smooths the seams between static boxes, but a cube stubs on the edge of a belt, lift or crate that is flush with
// its floor: the solver sees the edge coming and stops the cube short of it. From a height h and a distance d, a step of
// s reaches that edge only if d² + h² < s d, which never holds once h is s / 2. So for the one step that crosses such a
// seam the cube floats that high, and is then put back. No other system sees it off the ground.

/** An edge within this many metres of the cube's underside is flush with it. */
export const FLUSH = 0.02;
/** Added to the look ahead and to the height, in metres. */
const MARGIN = 0.01;
/** The speed of an oncoming belt that the look ahead allows for, in m/s. */
const ONCOMING_SPEED = 4;
/** A contact whose normal is this close to the ground's is already underfoot. */
const UNDERFOOT = 0.9999;

/** A ledge that stands out from a wall by less than this many metres is part of the wall. */
const NARROWEST_LEDGE = 0.04;

type Needs = Columns<Placed | 'footing' | 'collider' | 'velocity' | 'spin' | 'attached'>;
type Shifted = Columns<'position' | 'footing'>;
type Context = MotionContext & {
  physics: Pick<World['physics'], 'touching'>;
  solids: Pick<World['solids'], 'meshOf'>;
};

/** Raises each cube that is about to cross onto something that can move. */
export function raiseOverSeams(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { footing } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    footing.raised[id] = footing.grounded[id] ? heightNeeded(id, columns, dt, world) : 0;
    shift(id, footing.raised[id], columns);
  }
}

export function lowerFromSeams(ids: Ids, columns: Shifted): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    shift(id, -columns.footing.raised[id], columns);
  }
}

/** Whether a contact is on the top edge of a solid that a wall stands on, flush with that edge. A loose body is no wall. */
export function isSeamOf(
  wall: Contact,
  { other, point }: Contact,
  world: Pick<World, 'has'> & { solids: Pick<World['solids'], 'meshOf' | 'outline'> },
): boolean {
  const { solids } = world;
  if (wall.other === other || Math.abs(wall.normal.y) > GROUND_NORMAL) return false;
  if (world.has(wall.other, 'body') || solids.meshOf(wall.other)) return false;
  if (distanceTo(solids.outline(wall.other), addScaled(point, UP, 2 * NARROWEST_LEDGE)) > NARROWEST_LEDGE) return false;
  const before = addScaled(addScaled(point, wall.normal, 2 * NARROWEST_LEDGE), UP, -FLUSH);
  return distanceTo(solids.outline(other), before) > NARROWEST_LEDGE;
}

function heightNeeded(id: number, columns: Needs, dt: number, world: Context): number {
  const canMove = (other: number): boolean => world.has(other, 'velocity') || world.has(other, 'conveyor');
  const reach = (getLength(columns.velocity, id) + ONCOMING_SPEED) * dt + MARGIN;
  const contacts = world.physics.touching(id, reach, canMove);
  if (contacts.length === 0) return 0;
  const up = getVector(columns.footing.normal, id);
  const centre = getVector(columns.position, id);
  const velocity = getVector(columns.velocity, id);
  let height = 0;
  for (const { other, point, normal } of contacts) {
    if (dot(normal, up) > UNDERFOOT) continue;
    const isMesh = world.solids.meshOf(other) !== undefined;
    const edge = isMesh ? point : closestPoint(solidOf(columns, other), centre);
    // In the arrays a lift has already taken this tick's step, and the cube has not.
    const drop = dot(subtract(centre, edge), up) + (isMesh ? 0 : dot(world.motion.travel(other, point), up));
    const step = alongPlane(subtract(velocity, surfaceVelocity(other, point, columns, dt, world)), up);
    if (Math.abs(drop - columns.size.y[id] / 2) > FLUSH || dot(step, normal) > -MARGIN) continue;
    height = Math.max(height, (length(step) * dt) / 2 + MARGIN);
  }
  return height;
}

function shift(id: number, height: number, { position, footing }: Shifted): void {
  if (height === 0) return;
  setVector(position, id, addScaled(getVector(position, id), getVector(footing.normal, id), height));
}
