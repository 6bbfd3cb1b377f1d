import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { clings } from './grip';

/** Takes gravity off each cube that clings, or is being raised over a seam. */
export function weightlessness(
  ids: Ids,
  { footing, magnet }: Columns<'footing' | 'magnet'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has'>,
): void {
  for (const id of ids) world.physics.setWeightless(id, footing.raised[id] > 0 || clings(id, { magnet }, world));
}
