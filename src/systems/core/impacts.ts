import { getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { addScaled, dot, scale, subtract, toTriple, ZERO, type Vector } from '../../math/vector';
import type { Collision } from '../../physics/contacts';
import { MOST_ENTITIES } from '../../world/entities';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';

/** Softer bumps than this, in m/s, make no event. */
const MIN_IMPACT_SPEED = 0.7;

/** Havok reports each corner of a flat landing apart. This adds up the impulses between each two entities. */
function byPair(collisions: readonly Collision[]): Collision[] {
  const pairs = new Map<number, Collision>();
  for (const each of collisions) {
    const key = each.id * (MOST_ENTITIES + 1) + each.other;
    const first = pairs.get(key);
    if (first) first.impulse += each.impulse;
    else pairs.set(key, { ...each });
  }
  return [...pairs.values()];
}

/** Turns the collisions that just began into events, the hardest one for each body. */
export function impacts(
  _ids: Ids,
  { body, velocity }: Columns<'body' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has' | 'columns' | 'emit' | 'targetOf'>,
): void {
  const began = world.physics.collisions();
  if (began.length === 0) return;
  const velocityOf = (id: number): Vector => (world.has(id, 'velocity') ? getVector(velocity, id) : ZERO);
  const heard = new Set<number>();
  for (const contact of byPair(began).sort((a, b) => b.impulse - a.impulse)) {
    const [id, other] = world.has(contact.id, 'body') ? [contact.id, contact.other] : [contact.other, contact.id];
    const mass = body.mass[id];
    // An impulse changes the closing speed by itself over each mass that is free to move.
    const lost = contact.impulse * (1 / mass + (world.has(other, 'body') ? 1 / body.mass[other] : 0));
    // One that only just arrived in this step loses the rest of its speed in the next.
    const left = dot(subtract(velocityOf(contact.other), velocityOf(contact.id)), contact.normal);
    const speed = lost + Math.max(0, left);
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
  const collisions = world.physics.collisions();
  for (let i = 0; i < collisions.length; i++) {
    const { id, other, normal, impulse } = collisions[i];
    if (collider.bounce[id] + collider.bounce[other] === 0 || world.has(id, 'body') === world.has(other, 'body'))
      continue;
    const [loose, out] = world.has(id, 'body') ? [id, normal] : [other, scale(normal, -1)];
    const [own, lost] = [getVector(velocity, loose), impulse / body.mass[loose]];
    if (-dot(own, out) > lost) setVector(velocity, loose, addScaled(own, out, -lost));
  }
}
