import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import type { World } from '../../world/world';

/** Fades each entity out over its duration, then removes it. */
export function fade(ids: Ids, { fade }: Columns<'fade'>, dt: number, world: Pick<World, 'destroy'>): void {
  for (const id of ids) {
    fade.opacity[id] = countDown(fade.opacity[id], dt / fade.duration[id]);
    if (fade.opacity[id] === 0) world.destroy(id);
  }
}
