import type { Columns, Ids } from '../../ecs/registry';
import { holds } from '../../ecs/condition';
import type { World } from '../../world/world';

/** Starts and stops each conveyor by its condition. */
export function belts(ids: Ids, { conveyor }: Columns<'conveyor'>, _dt: number, { flags }: Pick<World, 'flags'>): void {
  for (const id of ids) conveyor.running[id] = holds(conveyor.when[id], flags) ? 1 : 0;
}
