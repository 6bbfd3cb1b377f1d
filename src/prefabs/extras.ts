import { definePrefab } from './core/define';

/** A brass screw to hide, or to put out of easy reach. It is not solid. */
export const extra = definePrefab({
  size: [0.8, 0.8, 0.8],
  extra: {},
  spin: [0, 140, 0],
  renderable: { shape: 'screw', material: 'paint' },
});
