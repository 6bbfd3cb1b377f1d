import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { clings } from './grip';

/** Takes gravity off each cube that clings or is being raised over a seam, and gives grip to one that is resting. */
export function pushCubes(
  ids: Ids,
  { footing, magnet, drive }: Columns<'footing' | 'magnet' | 'drive'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    world.physics.setWeightless(id, footing.raised[id] > 0 || clings(id, { magnet }, world));
    world.physics.setGripping(id, drive.resting[id] === 1);
  }
}
