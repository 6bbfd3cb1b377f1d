import type { Columns, Ids } from '../../components';
import { holds } from '../../components/condition';
import { toTriple } from '../../math/vector';
import type { World } from '../../world/world';
import { setFlag } from '../level/triggers';
import type { Course, Surveyor } from './course';
import { findSpots } from './placing';
import { startStray } from './starting';

/** Tries in one tick. What still finds no room waits for the next. */
const MOST_ROUNDS = 24;

type Needs = Course & Columns<'spawner'>;
type Context = Surveyor &
  Pick<World, 'flags' | 'random' | 'crowd' | 'having' | 'spawn' | 'sizeOf' | 'serialOf' | 'isFull' | 'emit'>;

/** Fills each field: its initial strays at once, then one each period, up to its limit. */
export function fieldSpawn(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { period, limit, initial, when, sets, waited, appeared, caught } = columns.spawner;
  for (const id of ids) {
    if (!holds(when[id], world.flags)) continue;
    if (caught[id] >= limit[id]) setFlag(world, sets[id]);
    if (appeared[id] >= limit[id]) continue;
    place(id, Math.min(initial[id], limit[id]) - appeared[id], columns, world);

    waited[id] += dt;
    const due = Math.min(Math.floor(waited[id] / period[id] + 1e-9), limit[id] - appeared[id]);
    const placed = place(id, due, columns, world);
    // With no room it stays due, but does not save up a burst.
    waited[id] = placed < due ? period[id] : Math.max(0, waited[id] - due * period[id]);
  }
}

function place(id: number, count: number, columns: Needs, world: Context): number {
  const { prefab, appeared } = columns.spawner;
  let placed = 0;
  for (let round = 0; round < MOST_ROUNDS && placed < count; round++) {
    const spots = findSpots(id, count - placed, world.sizeOf(prefab[id]), world.having('stray'), columns, world);
    for (const { centre, yaw } of spots) {
      if (world.isFull) return placed;
      const spawned = world.spawn({ prefab: prefab[id], position: toTriple(centre), yaw, stray: {} });
      startStray(spawned, world.serialOf(id), columns, world);
      columns.stray.spawned[spawned] = 1;
      appeared[id]++;
      placed++;
    }
    if (spots.length === 0) break;
  }
  return placed;
}
