import { getTriple } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import type { World } from '../world/world';
import { EXTRA_FLAG } from './core/endings';
import { setFlag } from './core/triggers';

/** Removes an extra once it is touched, or if it was collected before the last checkpoint. */
export function collecting(
  ids: Ids,
  { volume, position }: Columns<'volume' | 'position'>,
  _dt: number,
  world: Pick<World, 'flags' | 'emit' | 'destroy' | 'targetOf'>,
): void {
  for (const id of ids) {
    if (volume.occupied[id]) {
      setFlag(world, EXTRA_FLAG);
      world.emit({ type: 'found', target: world.targetOf(id), point: getTriple(position, id) });
    }
    if (world.flags.has(EXTRA_FLAG)) world.destroy(id);
  }
}
