import { definePrefab } from './core/define';

/** Drops one missing crate each period, from its own position. It is not solid. */
export const dispenser = definePrefab({
  size: [2, 2, 2],
  dispenser: {},
  renderable: { shape: 'hopper', material: 'paint' },
});
