import { MAX_SPEED } from '../../components/core/physical';
import type { Columns, Ids } from '../../ecs/registry';
import { IDENTITY } from '../../math/quaternion';
import { ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { rootOf } from './attachment';
import { brace } from './bracing';

type Context = Pick<World, 'physics' | 'motion'>;

/** A mover that goes more metres than this in a tick has been put somewhere else, and sweeps nothing along. */
const LONGEST_MOVE = MAX_SPEED / 60;

const ORIGIN = { position: ZERO, rotation: IDENTITY };

/** Notes where everything that systems move stands, before they do. */
export function marking(ids: Ids, _columns: unknown, _dt: number, { motion }: Pick<World, 'motion'>): void {
  motion.markAll(ids);
}

/** Takes a mover that has gone too far for a move as having stood in its new place all along. */
export function jumping(ids: Ids, _columns: unknown, _dt: number, { motion, physics }: Context): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (motion.distance(id) <= LONGEST_MOVE) continue;
    motion.mark(id);
    physics.place(id);
  }
}

/** Has Havok follow the lifts, doors and other colliders that systems move. Needed at rest too, or they drift on. */
export function pushMovers(ids: Ids, _columns: unknown, _dt: number, { physics }: Context): void {
  for (let i = 0; i < ids.length; i++) physics.follow(ids[i]);
}

/** Keeps a body from colliding with its own children, which would push it along for ever. */
export function exemptChildren(
  ids: Ids,
  columns: Columns<'attached'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has' | 'survivor'>,
): void {
  const { constraints } = world.physics;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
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
