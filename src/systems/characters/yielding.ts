import type { Columns, Ids } from '../../ecs/registry';
import { setVector } from '../../ecs/field';
import { ZERO } from '../../math/vector';
import { carried, type Carriable, type Machinery } from './carrying';

/** Nobody gets hurt: rather than crush a character this tick, a door waits and a lift turns back. */
export function yielding(ids: Ids, columns: Carriable & Columns<'lift' | 'door'>, dt: number, world: Machinery): void {
  const { lift, door, velocity } = columns;
  const moves = (id: number): boolean => velocity.x[id] !== 0 || velocity.y[id] !== 0 || velocity.z[id] !== 0;
  if (!world.having('lift').some(moves) && !world.having('door').some(moves)) return;
  for (const id of ids) {
    // With one machine stopped, the next may have room after all, or have none.
    for (let mover; (mover = carried(id, columns, dt, world, dt).crushers.at(0)) !== undefined;) {
      setVector(velocity, mover, ZERO);
      if (world.has(mover, 'door')) door.progress[mover] = door.before[mover];
      // The same place, on the other half of its round.
      if (world.has(mover, 'lift')) lift.time[mover] = lift.period[mover] - lift.before[mover];
    }
  }
}
