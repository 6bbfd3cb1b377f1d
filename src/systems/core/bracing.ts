import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { dot, length, scale, subtract } from '../../math/vector';
import type { World } from '../../world/world';
import { isBacked } from './crushing';

// Havok's solver passes a blow on through a light body only a little at a time. A heavy body sinks into a light one that
// is backed by the floor, and is then thrown out again. The light one cannot move that way, so its mass makes no
// difference to the true result, and for the step of the blow it is given the heavy one's.

/** Smaller ratios of mass, and slower blows in m/s, Havok solves well enough. */
const LEAST_RATIO = 3;
const LEAST_SPEED = 1;

type Context = Parameters<typeof isBacked>[3] & { physics: Pick<World['physics'], 'setMass'> };

/** Returns the bodies whose mass it has raised, if there are any. */
export function brace(
  ids: Ids,
  { body, velocity }: Columns<'body' | 'velocity'>,
  dt: number,
  world: Context,
): Set<number> | undefined {
  let lightest = Infinity;
  for (let i = 0; i < ids.length; i++) lightest = Math.min(lightest, body.mass[ids[i]]);
  let braced: Set<number> | undefined;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const mass = body.mass[id];
    if (mass <= LEAST_RATIO * lightest) continue;
    if (Math.abs(velocity.x[id]) + Math.abs(velocity.y[id]) + Math.abs(velocity.z[id]) < LEAST_SPEED) continue;
    const own = getVector(velocity, id);
    for (const { other, normal, distance } of world.physics.touching(id, 2 * length(own) * dt)) {
      if (!world.has(other, 'body') || mass <= LEAST_RATIO * body.mass[other]) continue;
      const speed = dot(subtract(getVector(velocity, other), own), normal);
      if (speed < LEAST_SPEED || distance > 2 * speed * dt) continue;
      const row = new Set([id]);
      if (!isBacked(other, scale(normal, -1), speed * dt, world, row)) continue;
      for (const each of row) {
        if (body.mass[each] >= mass) continue;
        world.physics.setMass(each, mass);
        (braced ??= new Set()).add(each);
      }
    }
  }
  return braced;
}
