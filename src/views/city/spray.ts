import { depthInRiver } from '../../generators/city/river-depth';
import { getVector } from '../../ecs/field';
import { addScaled, fromTriple, length, scale, UP, vector } from '../../math/vector';
import { linear } from '../../render/colors';
import type { ParticlePool } from '../../render/effects/particle-pool';
import { STILL, type ParticleRecipe } from '../../render/effects/recipes';
import { undersideOf } from '../../systems/river';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';

const SPRAY: ParticleRecipe = {
  ...STILL,
  life: [0.5, 1.1],
  radius: [0.12, 0.3],
  launch: [0.6, 1],
  scatter: 8,
  gravity: 11,
  drag: 0.8,
  colors: [linear('#ffffff', 1.3), linear('#9fd4ff', 1.1)],
  strength: 0.8,
  cover: 1,
};

/** Spray where something goes into a river, and a wake while it moves there. */
export function emitSpray(pool: ParticlePool, world: World): void {
  const cities = world.having('city');
  if (cities.length === 0) return;
  for (const event of stockEvents(world.events)) {
    if (event.type !== 'splashed') continue;
    pool.emit(SPRAY, fromTriple(event.point), Math.min(70, Math.round(10 + 2 * event.speed)), vector(0, 8, 0));
  }
  for (const id of world.having('weighs')) {
    const underside = undersideOf(id, world.columns);
    const depth = depthInRiver(underside, cities, world.columns);
    if (depth === 0) continue;
    const velocity = getVector(world.columns.velocity, id);
    // Carried along, or it would be behind the camera before it was seen.
    const way = addScaled({ ...scale(velocity, 0.8), y: 0 }, UP, 7);
    pool.emit(SPRAY, addScaled(underside, UP, depth), Math.min(12, Math.floor(length(velocity) / 2)), way);
  }
}
