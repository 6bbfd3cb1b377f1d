import type { Columns } from '../ecs/registry';
import type { Placed } from '../components/core/solid';
import { closestPoint } from '../math/solid';
import type { Vector } from '../math/vector';
import type { World } from '../world/world';

export type WaterColumns = Columns<Placed | 'mirror' | 'renderable'>;

/** Water is a matte mirror that ripples and is not solid. */
export function isWater(id: number, { mirror, renderable }: WaterColumns, world: Pick<World, 'has'>): boolean {
  if (!world.has(id, 'mirror') || world.has(id, 'collider')) return false;
  return mirror.ripple[id] > 0 && renderable.material[id] === 'matte';
}

export function watersOf(world: World): number[] {
  return world.having('mirror').filter((id) => isWater(id, world.columns, world));
}

/** The height of the water that is over or under a point. */
export function surfaceAt(
  point: Vector,
  columns: WaterColumns,
  world: Pick<World, 'has' | 'having'> & { solids: Pick<World['solids'], 'box'> },
): number | undefined {
  const mirrors = world.having('mirror');
  for (let i = 0; i < mirrors.length; i++) {
    const id = mirrors[i];
    if (!isWater(id, columns, world)) continue;
    const { x, y, z } = closestPoint(world.solids.box(id), point);
    if (Math.abs(x - point.x) + Math.abs(z - point.z) < 0.01) return y;
  }
  return undefined;
}
