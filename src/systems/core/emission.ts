import type { Columns, Ids } from '../../ecs/registry';
import { holds } from '../../ecs/condition';
import type { World } from '../../world/world';

/** Counts the whole particles that each emitter emits in this tick, and carries the fraction over. */
export function emission(ids: Ids, { emitter }: Columns<'emitter'>, dt: number, { flags }: Pick<World, 'flags'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const owed = holds(emitter.when[id], flags) ? emitter.owed[id] + emitter.rate[id] * dt : 0;
    emitter.due[id] = Math.floor(owed);
    emitter.owed[id] = owed - emitter.due[id];
  }
}
