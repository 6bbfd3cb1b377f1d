import type { Ids } from '../../ecs/registry';
import type { Traits } from '../../ecs/traits';
import type { World } from '../../world/world';
import { setFlag } from './triggers';

export type Drivers = Pick<World, 'flags' | 'emit' | 'survivor' | 'serialOf'> & {
  entities: Pick<World['entities'], 'withTrait'>;
};

/** A driver that is being removed is off. */
function isOn(id: number, { on }: Traits['drivesFlag'], world: Drivers): boolean {
  return on[id] !== 0 && world.survivor(world.serialOf(id)) !== undefined;
}

function liveFlags(world: Drivers): Set<string> {
  const live = new Set<string>();
  for (const { store, ids } of world.entities.withTrait('drivesFlag'))
    for (const id of ids) if (isOn(id, store, world)) live.add(store.sets[id]);
  return live;
}

/** Sets each driven flag that has a driver on, and clears the others. */
export function driveFlags(world: Drivers): void {
  let live: Set<string> | undefined;
  const drivers = world.entities.withTrait('drivesFlag');
  for (let kind = 0; kind < drivers.length; kind++) {
    const { store, ids } = drivers[kind];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const flag = store.sets[id];
      if (isOn(id, store, world)) setFlag(world, flag);
      else if (world.flags.has(flag) && !(live ??= liveFlags(world)).has(flag)) world.flags.delete(flag);
    }
  }
}

/** Keeps the flags of plates, timers and the like in step with them. */
export function drivenFlags(ids: Ids, _columns: unknown, _dt: number, world: Drivers): void {
  if (ids.length > 0) driveFlags(world);
}
