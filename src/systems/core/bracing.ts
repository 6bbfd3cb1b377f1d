import { mayMeet } from '../../components/core/solid';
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

/** Looking through this many bodies costs less than one question to Havok. */
const FEW = 100;

type Context = Parameters<typeof isBacked>[3] & { physics: Pick<World['physics'], 'setMass'> };

function isNearLighter(id: number, reach: number, ids: Ids, columns: Columns<'body' | 'position' | 'size'>): boolean {
  const { mass } = columns.body;
  for (let i = 0; i < ids.length; i++) {
    const other = ids[i];
    if (mass[id] > LEAST_RATIO * mass[other] && mayMeet(columns, id, other, reach)) return true;
  }
  return false;
}

/** Returns the bodies whose mass it has raised, if there are any. */
export function brace(
  ids: Ids,
  columns: Columns<'body' | 'velocity' | 'position' | 'size'>,
  dt: number,
  world: Context,
): Set<number> | undefined {
  const { body, velocity } = columns;
  const { mass: masses } = body;
  let lightest = Infinity;
  let heaviest = 0;
  for (let i = 0; i < ids.length; i++) {
    if (masses[ids[i]] < lightest) lightest = masses[ids[i]];
    if (masses[ids[i]] > heaviest) heaviest = masses[ids[i]];
  }
  if (heaviest <= LEAST_RATIO * lightest) return undefined;
  let braced: Set<number> | undefined;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const mass = body.mass[id];
    if (mass <= LEAST_RATIO * lightest) continue;
    if (Math.abs(velocity.x[id]) + Math.abs(velocity.y[id]) + Math.abs(velocity.z[id]) < LEAST_SPEED) continue;
    const own = getVector(velocity, id);
    const reach = 2 * length(own) * dt;
    if (ids.length <= FEW && !isNearLighter(id, reach, ids, columns)) continue;
    for (const { other, normal, distance } of world.physics.touching(id, reach)) {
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
