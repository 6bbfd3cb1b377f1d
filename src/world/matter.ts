import { materialByMass, MATERIALS, type MaterialName } from '../components/materials';
import type { Substance } from '../components/substance';
import type { World } from './world';

type Inspectable = Pick<World, 'has'> & { columns: Pick<World['columns'], 'renderable' | 'body'> };

/** What an entity is made of, with `auto` resolved. */
export function materialOf(world: Inspectable, id: number): MaterialName {
  const named = world.has(id, 'renderable') ? world.columns.renderable.material[id] : 'auto';
  if (named !== 'auto') return named;
  return world.has(id, 'body') ? materialByMass(world.columns.body.mass[id]) : 'concrete';
}

export function substanceOf(world: Inspectable, id: number): Substance {
  if (world.has(id, 'breakable') && !world.has(id, 'renderable')) return 'glass';
  return MATERIALS[materialOf(world, id)];
}
