import { definePrefab } from 'offcut';

/** A prefab is data: the one it extends, and the fields that differ. */
export const parcel = definePrefab({
  extends: 'crate',
  body: { mass: 4 },
  renderable: { color: '#ff9d76' },
});

export const tree = definePrefab({
  extends: 'decor',
  size: [3.5, 5, 3.5],
  renderable: { shape: 'oak', material: 'matte', color: '#5fae4e' },
});
