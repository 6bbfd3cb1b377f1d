import { definePrefab } from './core/define';

/** Something to fetch, which cannot be lost. A socket takes it. */
export const fuse = definePrefab({
  size: [0.28, 0.5, 0.28],
  body: { mass: 2 },
  collider: { friction: 0.9 },
  keepsake: {},
  renderable: { shape: 'fuse', material: 'paint' },
});

/** A volume that takes fuses. */
export const socket = definePrefab({ size: [2, 2, 2], socket: {} });
