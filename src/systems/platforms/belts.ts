import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { add, ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/** Starts and stops each conveyor by its condition. */
export function belts(ids: Ids, { conveyor }: Columns<'conveyor'>, _dt: number, { flags }: Pick<World, 'flags'>): void {
  for (const id of ids) conveyor.running[id] = holds(conveyor.when[id], flags) ? 1 : 0;
}

export function pushBelts(
  ids: Ids,
  { conveyor, velocity }: Columns<'conveyor' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has'>,
): void {
  for (const id of ids) {
    const surface = conveyor.running[id] ? getVector(conveyor.velocity, id) : ZERO;
    world.physics.slideSurface(id, world.has(id, 'velocity') ? add(surface, getVector(velocity, id)) : surface);
  }
}
