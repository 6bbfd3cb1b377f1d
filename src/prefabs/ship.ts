import { definePrefab } from './core/define';

/** The offcut in a ship. What touches things is its contact volumes, not its box. */
export const ship = definePrefab({
  size: [2, 1, 4],
  ship: {},
  hull: {},
  collider: { friction: 0.1 },
  renderable: { shape: 'ship', material: 'paint' },
});
