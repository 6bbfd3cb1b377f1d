import { definePrefab } from './core/define';

/** A static box that a magnet holds on to. */
export const metal = definePrefab({ extends: 'block', magnetic: {}, renderable: { material: 'magnetic' } });
