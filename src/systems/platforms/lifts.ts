import type { Columns, Ids } from '../../ecs/registry';
import { holds } from '../../ecs/condition';
import { setScaled } from '../../ecs/field';
import { cos } from '../../math/trig';
import type { World } from '../../world/world';

/** How much of its travel a lift has covered, from 0 to 1 and back. Easing keeps riders from being thrown. */
export function covered(time: number, period: number): number {
  return (1 - cos((360 * time) / period)) / 2;
}

/** Gives each lift the velocity that takes it to its next place. */
export function lifts(
  ids: Ids,
  { lift, velocity }: Columns<'lift' | 'velocity'>,
  dt: number,
  { flags }: Pick<World, 'flags'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const period = lift.period[id];
    const before = covered(lift.time[id], period);
    lift.before[id] = lift.time[id];
    if (holds(lift.when[id], flags)) lift.time[id] = (lift.time[id] + dt) % period;
    setScaled(velocity, id, lift.travel, (covered(lift.time[id], period) - before) / dt);
  }
}
