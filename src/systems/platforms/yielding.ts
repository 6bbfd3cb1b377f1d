import { setVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/** Makes a door that has been stalled wait, and a lift turn back. */
export function yielding(
  _ids: unknown,
  { lift, door, velocity }: Columns<'lift' | 'door' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'stalled' | 'has'>,
): void {
  if (world.stalled.size === 0) return;
  for (const id of world.stalled) {
    const [isDoor, isLift] = [world.has(id, 'door'), world.has(id, 'lift')];
    if (isDoor || isLift) setVector(velocity, id, ZERO);
    if (isDoor) door.progress[id] = door.before[id];
    // The same position, on the other half of its cycle.
    if (isLift && lift.time[id] !== lift.before[id]) lift.time[id] = lift.period[id] - lift.before[id];
  }
}
