import type { Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { forEachTouch, type TouchContext } from '../core/touches';
import { isNoticed, occupy } from '../core/volumes';

/** Marks the volumes that notice bodies and have a shy stray in them. */
export function noticing(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'player'>,
  _dt: number,
  world: TouchContext & Pick<World, 'flags' | 'having' | 'labelOf' | 'isLive'>,
): void {
  const { notices, when } = columns.volume;
  const volumes = world.having('volume').filter((id) => notices[id] !== 'players' && holds(when[id], world.flags));
  forEachTouch(volumes, ids, columns, world, (id, stray) => {
    if (isNoticed(stray, id, columns, world)) occupy(id, stray, columns, world);
  });
}
