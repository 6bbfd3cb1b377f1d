import type { Columns, Ids } from '../../ecs/registry';
import { progressOf, readKept } from '../../world/progress';
import type { World } from '../../world/world';
import { setFlag } from './triggers';

/** Records a checkpoint, with the flags and kept fields as they stand, when a player touches one later than the last. */
export function checkpoints(
  _ids: Ids,
  { checkpoint, volume }: Columns<'checkpoint' | 'volume'>,
  _dt: number,
  world: Pick<World, 'flags' | 'emit' | 'progress' | 'outcome' | 'targetOf' | 'entities'> & {
    checkpoints: Pick<World['checkpoints'], 'ids'>;
  },
): void {
  if (world.outcome !== 'playing') return;
  const { ids } = world.checkpoints;
  for (let index = world.progress.checkpoint + 1; index < ids.length; index++) {
    const id = ids[index];
    if (id === undefined || !volume.occupied[id]) continue;
    for (const flag of checkpoint.flags[id]) setFlag(world, flag);
    world.progress = progressOf({ checkpoint: index, flags: [...world.flags].sort(), kept: readKept(world.entities) });
    world.emit({ type: 'checkpoint', target: world.targetOf(id) });
  }
}
