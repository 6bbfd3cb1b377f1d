import { gateJustPassed } from '../../camera/course';
import { getQuaternion, getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { add, addScaled, fromTriple, length, scale, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { ParticlePool } from '../../render/effects/particle-pool';

/** A ship smokes once it has lost this share of its hull. */
const SMOKING = 0.5;
const GLITTER = 70;

/** Sparks from a ship's contacts, smoke from its hull, and the burst of a gate. */
export function feedFromFlight(pool: ParticlePool, world: World): void {
  const { hull, position, rotation, size, velocity } = world.columns;
  const player = world.having('player').at(0);
  // Whatever is not carried along with the ship is behind the camera before it has been seen.
  const carried = player === undefined || !world.has(player, 'velocity') ? ZERO : getVector(velocity, player);
  for (const event of world.events) {
    if (event.type !== 'contact') continue;
    const [point, normal] = [fromTriple(event.point), fromTriple(event.normal)];
    const count = Math.min(60, Math.floor(event.speed * 2 + length(carried) / 4));
    pool.emit('grit', point, count, addScaled(carried, normal, 2 + event.speed * 0.15));
    if (event.damage > 0) pool.emit('smoke', addScaled(point, normal, 0.3), 6, add(carried, normal));
  }
  for (const id of world.having('hull')) {
    const lost = hull.damage[id] / hull.strength[id];
    if (lost < SMOKING || pool.random.next() > lost * lost) continue;
    // From one engine, to the side of the way ahead.
    const vent = rotate(getQuaternion(rotation, id), vector(size.x[id] / 3, 0, -size.z[id] / 4));
    pool.emit('smoke', add(getVector(position, id), vent), 1, getVector(velocity, id));
    if (pool.random.next() < 0.3) pool.emit('grit', add(getVector(position, id), vent), 1, getVector(velocity, id));
  }
  const gate = gateJustPassed(world);
  if (gate !== undefined && player !== undefined) burst(pool, world, gate, getVector(position, player), carried);
}

/** A ring of glitter round the flyer, thrown on ahead of it. */
function burst(pool: ParticlePool, world: World, gate: number, centre: Vector, carried: Vector): void {
  const turned = getQuaternion(world.columns.rotation, gate);
  for (let i = 0; i < GLITTER; i++) {
    const angle = (2 * Math.PI * i) / GLITTER;
    const out = rotate(turned, vector(Math.cos(angle), Math.sin(angle), 0));
    pool.emit('glitter', addScaled(centre, out, 3), 1, addScaled(scale(carried, 1.6), out, 7));
  }
}
