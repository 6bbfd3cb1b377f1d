import type { Columns, Ids } from '../../ecs/registry';
import { setVector } from '../../ecs/field';
import { ZERO } from '../../math/vector';
import { carried, type Carriable, type CarryContext } from './carrying';

/** Makes a door wait, or a lift reverse, if it would crush a character in this tick. */
export function yielding(
  ids: Ids,
  columns: Carriable & Columns<'lift' | 'door'>,
  dt: number,
  world: CarryContext,
): void {
  const { lift, door, velocity } = columns;
  const moves = (id: number): boolean => velocity.x[id] !== 0 || velocity.y[id] !== 0 || velocity.z[id] !== 0;
  if (!world.having('lift').some(moves) && !world.having('door').some(moves)) return;
  for (const id of ids) {
    // Stopping one machine changes whether the next has room.
    for (let mover; (mover = carried(id, columns, dt, world, dt).crushers.at(0)) !== undefined;) {
      setVector(velocity, mover, ZERO);
      if (world.has(mover, 'door')) door.progress[mover] = door.before[mover];
      // The same position, on the other half of its cycle.
      if (world.has(mover, 'lift')) lift.time[mover] = lift.period[mover] - lift.before[mover];
    }
  }
}
