import type { Columns, Ids } from '../../ecs/registry';

/** Carries each entity along its velocity for `dt` seconds. */
export function movement(ids: Ids, { position, velocity }: Columns<'position' | 'velocity'>, dt: number): void {
  const { x, y, z } = position;
  const { x: vx, y: vy, z: vz } = velocity;
  // An indexed loop, because an iterator is slower over many entities and can allocate.
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    x[id] += vx[id] * dt;
    y[id] += vy[id] * dt;
    z[id] += vz[id] * dt;
  }
}
