import { definePrefab } from './core/define';

/** Something light to throw. */
export const can = definePrefab({
  size: [0.26, 0.34, 0.26],
  body: { mass: 1 },
  collider: { friction: 0.8 },
  renderable: { shape: 'drum', material: 'paint' },
});
