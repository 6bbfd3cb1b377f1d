import type { Columns, Ids } from '../../ecs/registry';
import { progressOf, readKept } from '../../world/progress';
import type { World } from '../../world/world';
import { setFlag } from './triggers';
import { isReached } from './volumes';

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
  let reached = world.progress.checkpoint;
  for (let index = reached + 1; index < ids.length; index++) {
    const id = ids[index];
    if (id === undefined || !isReached(volume, id)) continue;
    for (const flag of checkpoint.flags[id]) setFlag(world, flag);
    reached = index;
    world.emit({ type: 'checkpoint', target: world.targetOf(id) });
  }
  if (reached === world.progress.checkpoint) return;
  world.progress = progressOf({ checkpoint: reached, flags: [...world.flags].sort(), kept: readKept(world.entities) });
}
