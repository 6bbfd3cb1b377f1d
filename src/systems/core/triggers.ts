import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';

type Context = Pick<World, 'flags' | 'emit'>;

export function setFlag(world: Context, flag: string): void {
  if (flag === '' || world.flags.has(flag)) return;
  world.flags.add(flag);
  world.emit({ type: 'flag', flag });
}

/** Sets and clears the flags of the triggers that a player is touching. */
export function triggers(
  ids: Ids,
  { trigger, volume }: Columns<'trigger' | 'volume'>,
  _dt: number,
  world: Context,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!volume.occupied[id]) continue;
    world.flags.delete(trigger.clears[id]);
    setFlag(world, trigger.sets[id]);
  }
}
