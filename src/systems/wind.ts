import type { Placed } from '../components/core/solid';
import { holds } from '../ecs/condition';
import { getScaled } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import type { World } from '../world/world';
import { forEachTouch, type TouchContext } from './core/touches';
import { turnAlong } from './core/turning';

/** Pushes what is in each wind for one tick. */
export function blowing(
  ids: Ids,
  columns: Columns<Placed | 'wind'>,
  dt: number,
  world: TouchContext & Pick<World, 'flags' | 'having' | 'impulse'>,
): void {
  const { wind } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    wind.running[id] = Number(holds(wind.when[id], world.flags));
  }
  turnAlong(ids, wind.force, world.motion);
  forEachTouch(ids, world.having('weighs'), columns, world, (id, thing) => {
    if (wind.running[id] && !world.has(thing, 'crowd')) world.impulse(thing, getScaled(wind.force, id, dt));
  });
}
