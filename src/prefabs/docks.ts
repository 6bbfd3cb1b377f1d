import { definePrefab } from './core/define';

/** A pad that swaps the player for another machine. Set `dock.prefab`. */
export const dock = definePrefab({ size: [2, 2, 2], dock: {}, renderable: { shape: 'dock', material: 'paint' } });
