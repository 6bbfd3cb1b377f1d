import { isStockMaterial, materialByMass, MATERIALS, type MaterialName } from '../components/core/materials';
import type { Substance } from '../components/core/substance';
import type { Columns } from '../ecs/registry';
import type { World } from './world';

type Needs = Columns<'renderable' | 'body' | 'collider'>;

/** The least `collider.bounce` that shows. */
const BOUNCY = 0.3;

/** What an entity is made of, with `auto` resolved. */
export function materialOf(id: number, columns: Needs, world: Pick<World, 'has'>): MaterialName {
  const named = world.has(id, 'renderable') ? columns.renderable.material[id] : 'auto';
  if (named !== 'auto') return named;
  if (world.has(id, 'collider') && columns.collider.bounce[id] >= BOUNCY) return 'bouncy';
  return world.has(id, 'body') ? materialByMass(columns.body.mass[id]) : 'concrete';
}

export function substanceOf(id: number, columns: Needs, world: Pick<World, 'has'>): Substance {
  if (world.has(id, 'fragile') && !world.has(id, 'renderable')) return 'glass';
  const material = materialOf(id, columns, world);
  return isStockMaterial(material) ? MATERIALS[material] : 'stone';
}

/** Whether a solid hides what is behind it. Glass, grilles and what is not drawn do not. */
export function isOpaque(id: number, { collider }: Columns<'collider'>, world: Pick<World, 'has'>): boolean {
  if (collider.opaque[id]) return true;
  if (collider.grille[id] || world.has(id, 'transparent')) return false;
  return world.has(id, 'renderable') || world.has(id, 'model') || world.has(id, 'visible');
}
