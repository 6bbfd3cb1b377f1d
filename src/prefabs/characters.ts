import { definePrefab } from './core/define';

/** Stand it against a wall, with +Z away from it and its top level with the ledge. */
export const ladder = definePrefab({
  size: [0.8, 3, 0.2],
  ladder: {},
  renderable: { shape: 'ladder', material: 'paint' },
});
