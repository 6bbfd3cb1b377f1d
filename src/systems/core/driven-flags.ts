import type { Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { setFlag } from './triggers';

export type Drivers = Pick<World, 'flags' | 'emit' | 'survivor' | 'serialOf'> & {
  entities: Pick<World['entities'], 'withTrait'>;
};

/** Sets each driven flag that has a driver on, and clears the others. A driver that is being removed is off. */
export function driveFlags(world: Drivers): void {
  const drivers = world.entities.withTrait('drivesFlag');
  const live = new Set<string>();
  for (const { store, ids } of drivers)
    for (const id of ids)
      if (store.on[id] && world.survivor(world.serialOf(id)) !== undefined) live.add(store.sets[id]);
  for (const { store, ids } of drivers)
    for (const id of ids) if (!live.has(store.sets[id])) world.flags.delete(store.sets[id]);
  for (const flag of live) setFlag(world, flag);
}

/** Keeps the flags of plates, timers and the like in step with them. */
export function drivenFlags(ids: Ids, _columns: unknown, _dt: number, world: Drivers): void {
  if (ids.length > 0) driveFlags(world);
}
