import { MAX_SPEED } from '../../components/core/physical';
import { getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { IDENTITY } from '../../math/quaternion';
import { addScaled, dot, scale, toTriple, ZERO } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { rootOf } from './attachment';
import { brace } from './bracing';

type Context = Pick<World, 'physics' | 'motion'>;

/** Softer bumps than this, in m/s, make no event. */
const MIN_IMPACT_SPEED = 0.7;

/** A mover that goes more metres than this in a tick has been put somewhere else, and sweeps nothing along. */
const LONGEST_MOVE = MAX_SPEED / 60;

const ORIGIN = { position: ZERO, rotation: IDENTITY };

/** Notes where everything that systems move stands, before they do. */
export function marking(ids: Ids, _columns: unknown, _dt: number, { motion }: Pick<World, 'motion'>): void {
  motion.markAll(ids);
}

/** Takes a mover that has gone too far for a move as having stood in its new place all along. */
export function jumping(ids: Ids, _columns: unknown, _dt: number, { motion, physics }: Context): void {
  for (const id of ids) {
    if (motion.distance(id) <= LONGEST_MOVE) continue;
    motion.mark(id);
    physics.place(id);
  }
}

/** Has Havok follow the lifts, doors and other colliders that systems move. Needed at rest too, or they drift on. */
export function pushMovers(ids: Ids, _columns: unknown, _dt: number, { physics }: Context): void {
  for (const id of ids) physics.follow(id);
}

/** Keeps a body from colliding with its own children, which would push it along for ever. */
export function exemptChildren(
  ids: Ids,
  columns: Columns<'attached'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has' | 'survivor'>,
): void {
  const { constraints } = world.physics;
  for (const id of ids) {
    const other = rootOf(id, columns, world);
    if (other === id || !world.has(other, 'body') || constraints.has(id)) continue;
    constraints.add(id, { other, anchor: ORIGIN, pivot: ORIGIN, collides: false, locked: [], free: [] });
  }
}

/** Hands Havok what systems have written to its bodies, steps it, and copies them back into the arrays. */
export function rigidBodies(
  ids: Ids,
  columns: Columns<'body' | 'velocity' | 'position' | 'size'>,
  dt: number,
  world: Context & Pick<World, 'has'>,
): void {
  const braced = brace(ids, columns, dt, world);
  world.physics.step(ids, dt, world.motion);
  if (braced) for (const id of braced) world.physics.setMass(id, columns.body.mass[id]);
}

/**
 * When a body only just reaches a bouncy surface in a step, Havok slows it a little and bounces it in the next step from
 * that lower speed. This gives back what it took.
 */
export function rebounding(
  _ids: Ids,
  { collider, body, velocity }: Columns<'collider' | 'body' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has'>,
): void {
  for (const { id, other, normal, impulse } of world.physics.collisions()) {
    if (collider.bounce[id] + collider.bounce[other] === 0 || world.has(id, 'body') === world.has(other, 'body'))
      continue;
    const [loose, out] = world.has(id, 'body') ? [id, normal] : [other, scale(normal, -1)];
    const [own, lost] = [getVector(velocity, loose), impulse / body.mass[loose]];
    if (-dot(own, out) > lost) setVector(velocity, loose, addScaled(own, out, -lost));
  }
}

/** Turns the collisions that just began into events, the hardest one for each body. */
export function impacts(
  _ids: Ids,
  { body }: Columns<'body'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has' | 'columns' | 'emit' | 'targetOf'>,
): void {
  const began = world.physics.collisions();
  if (began.length === 0) return;
  const heard = new Set<number>();
  for (const contact of began.toSorted((a, b) => b.impulse - a.impulse)) {
    const [id, other] = world.has(contact.id, 'body') ? [contact.id, contact.other] : [contact.other, contact.id];
    const mass = body.mass[id];
    // An impulse changes the closing speed by itself over each mass that is free to move.
    const speed = contact.impulse * (1 / mass + (world.has(other, 'body') ? 1 / body.mass[other] : 0));
    if (speed < MIN_IMPACT_SPEED || heard.has(id)) continue;
    heard.add(id);
    world.emit({
      type: 'impact',
      target: world.targetOf(id),
      point: toTriple(contact.point),
      substance: substanceOf(id, world.columns, world),
      surface: substanceOf(other, world.columns, world),
      mass,
      speed,
    });
  }
}
