import { radiusOf } from '../../components/core/solid';
import { setQuaternion, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { boxesOverlap } from '../../math/solid';
import { dot, length, scale, type Vector } from '../../math/vector';
import type { Proximity } from '../../physics/contacts';
import type { World } from '../../world/world';
import { localMotion, placeChildren } from './attachment';
import { forEachPair } from './pairs';
import { canSlide } from './slide';
import { travelAt } from './surfaces';

export type Stallable = Columns<'position' | 'rotation' | 'size' | 'attached' | 'velocity' | 'spin'>;
export type StallContext = Pick<World, 'has' | 'survivor' | 'motion' | 'stalled' | 'entities' | 'kinematics'>;
type Backing = Pick<World, 'has' | 'motion'> & { physics: Pick<World['physics'], 'touching' | 'constraints'> };
type Sparing = StallContext & Backing & Pick<World, 'having' | 'geometryOf' | 'solids' | 'trait'>;

/** In metres: an overlap that Havok allows a body at rest, and one that shows it is held by something unseen, such as a joint. */
const SLOP = 0.004;
const JAMMED = 0.02;
/** A row of more bodies than this is taken to give way. It bounds the cost. */
const LONGEST_ROW = 24;

/** Takes back this tick's move of a mover, and of the parents that carry it. What drives them finds them in `world.stalled`. */
export function stall(mover: number, columns: Stallable, dt: number, world: StallContext): void {
  const { position, rotation, attached } = columns;
  let id: number | undefined = mover;
  while (id !== undefined && !world.stalled.has(id) && !world.has(id, 'weighs')) {
    world.stalled.add(id);
    if (world.has(id, 'parent')) {
      localMotion([id], columns, -dt, world);
      id = world.survivor(attached.parent[id]);
    } else {
      setVector(position, id, world.motion.position(id));
      setQuaternion(rotation, id, world.motion.rotation(id));
      id = undefined;
    }
  }
  placeChildren(world.entities.select(['parent', 'collider'])(), columns, dt, world);
}

/** Whether a body that is pushed `depth` metres along a unit `way` is stopped by something that will not give. */
export function isBacked(id: number, way: Vector, depth: number, world: Backing, seen = new Set<number>()): boolean {
  seen.add(id);
  const walls: Vector[] = [];
  for (const { other, point, normal, distance: gap } of world.physics.touching(id, depth + SLOP)) {
    const closing = dot(world.motion.travel(other, point), normal) - depth * dot(way, normal);
    if (seen.has(other) || closing <= Math.max(0, gap) || dot(way, normal) > -0.1) continue;
    const gives =
      world.has(other, 'body') &&
      !(gap < -JAMMED && world.physics.constraints.involves(other)) &&
      (seen.size >= LONGEST_ROW || !isBacked(other, scale(normal, -1), closing - Math.max(0, gap), world, seen));
    if (!gives) walls.push(normal);
  }
  return !canSlide(way, walls);
}

/** The farthest that any point of a mover has gone in this tick, in metres. */
export function greatestTravel(id: number, { size }: Columns<'size'>, { motion }: Pick<World, 'motion'>): number {
  // The vector part of a rotation is the sine of half its angle, and so half the chord.
  return motion.distance(id) + (motion.hasTurned(id) ? 2 * length(motion.turn(id)) * radiusOf(size, id) : 0);
}

/** A quick test: false only if a mover, which has gone `travel` metres at most, is certainly not pressing on a body. */
function mayPress(mover: number, body: number, travel: number, world: Pick<World, 'solids'>): boolean {
  return boxesOverlap(world.solids.peek(mover, travel + SLOP), world.solids.peek(body));
}

/** Whether the move of the other in a contact would squeeze the body against something. */
function isSqueezed(contact: Proximity, columns: Stallable, dt: number, world: Sparing): boolean {
  const { id: body, other, point, normal, distance: gap } = contact;
  const closing = dot(world.motion.travel(other, point), normal);
  const depth = closing - Math.max(0, gap);
  if (depth <= 1e-6 || world.stalled.has(other)) return false;
  if (gap < -JAMMED) {
    // One that has just landed may be as deep, but moves off with the mover. A jointed one only seems to.
    const keepsUp = dot(travelAt(body, point, columns, dt, world), normal) >= closing / 2;
    if (world.physics.constraints.involves(body) || !keepsUp) return true;
  }
  return isBacked(body, normal, depth, world, new Set([other]));
}

/** Stalls each mover that would squeeze a body against something. Havok still has them all as they were before the move. */
export function sparingBodies(ids: Ids, columns: Stallable, dt: number, world: Sparing): void {
  const { motion } = world;
  const bodies = world.having('body');
  const hasMoved = (id: number): boolean => motion.hasMoved(id);
  const moved = bodies.length > 0 ? ids.filter(hasMoved) : [];
  if (moved.length === 0) return;
  const reaches = new Map<number, number>();
  const near = (body: number, mover: number): void => {
    if (world.has(body, 'carried')) return;
    const travel = greatestTravel(mover, columns, world);
    if (!mayPress(mover, body, travel, world)) return;
    reaches.set(body, Math.max(reaches.get(body) ?? 0, travel));
  };
  forEachPair(bodies, moved, columns, world, 0, near);

  reaches.forEach((reach, body) => {
    const contacts = world.physics.touching(body, reach, hasMoved);
    for (let i = 0; i < contacts.length; i++)
      if (isSqueezed(contacts[i], columns, dt, world)) stall(contacts[i].other, columns, dt, world);
  });
}
