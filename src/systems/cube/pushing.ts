import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { clings } from './grip';

/** Sends the velocities that the cube's systems set to Havok. */
export function pushDriven(
  ids: Ids,
  { footing, magnet }: Columns<'footing' | 'magnet'>,
  _dt: number,
  world: Pick<World, 'physics' | 'has'>,
): void {
  for (const id of ids) {
    world.physics.pushMotion(id);
    world.physics.setWeightless(id, footing.raised[id] > 0 || clings(id, { magnet }, world));
  }
}
