import { definePrefab } from './core/define';

/** Rolling ground from a seed. */
export const terrain = definePrefab({
  size: [64, 1, 64],
  terrain: {},
  collider: { friction: 0.9 },
  renderable: { material: 'turf' },
});
