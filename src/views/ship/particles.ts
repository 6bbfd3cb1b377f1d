import { getQuaternion, getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { add, addScaled, fromTriple, length, vector, ZERO } from '../../math/vector';
import { linear } from '../../render/colors';
import type { ParticlePool } from '../../render/effects/particle-pool';
import { FIRE, STILL, type ParticleRecipe } from '../../render/effects/recipes';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';

/** A ship smokes once it has lost this share of its hull. */
const SMOKING = 0.5;

export const GRIT: ParticleRecipe = {
  ...STILL,
  life: [0.25, 0.7],
  radius: [0.045, 0.015],
  launch: [0.65, 1],
  scatter: 6,
  gravity: 9,
  drag: 0.5,
  colors: FIRE,
  strength: 2,
  streak: 0.016,
};

const SMOKE: ParticleRecipe = {
  ...STILL,
  life: [0.6, 1.1],
  radius: [0.16, 0.8],
  launch: [0.8, 0.9],
  scatter: 0.9,
  gravity: -2.5,
  drag: 0.5,
  colors: [linear('#c9a488'), linear('#8b8890'), linear('#6d6c78')],
  strength: 0.5,
  mottle: 0.6,
  cover: 1,
};

/** Sparks from a ship's contacts, and smoke from its hull. */
export function emitShipParticles(pool: ParticlePool, world: World): void {
  const { hull, position, rotation, size, velocity } = world.columns;
  const player = world.localPlayer;
  // Whatever is not carried along with the ship is behind the camera before it has been seen.
  const carried = player === undefined || !world.has(player, 'velocity') ? ZERO : getVector(velocity, player);
  for (const event of stockEvents(world.events)) {
    if (event.type !== 'contact') continue;
    const [point, normal] = [fromTriple(event.point), fromTriple(event.normal)];
    const count = Math.min(60, Math.floor(event.speed * 2 + length(carried) / 4));
    pool.emit(GRIT, point, count, addScaled(carried, normal, 2 + event.speed * 0.15));
    if (event.damage > 0) pool.emit(SMOKE, addScaled(point, normal, 0.3), 6, add(carried, normal));
  }
  for (const id of world.having('hull')) {
    const lost = hull.damage[id] / hull.strength[id];
    if (lost < SMOKING || pool.random.next() > lost * lost) continue;
    // From one engine, to the side of the way ahead.
    const vent = rotate(getQuaternion(rotation, id), vector(size.x[id] / 3, 0, -size.z[id] / 4));
    pool.emit(SMOKE, add(getVector(position, id), vent), 1, getVector(velocity, id));
    if (pool.random.next() < 0.3) pool.emit(GRIT, add(getVector(position, id), vent), 1, getVector(velocity, id));
  }
}
