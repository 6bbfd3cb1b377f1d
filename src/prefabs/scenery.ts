import { definePrefab } from './core/define';

/** An OBJ or glTF file. Set `model.file`. Its `position` is the file's origin, and a `size` stretches it. */
export const model = definePrefab({ model: {}, collider: {} });

/** A whole town from a seed, solid triangle by triangle. `size` sets its width and depth, in steps of 200 m. */
export const city = definePrefab({ size: [1400, 300, 1400], city: {} });

/** Rolling ground from a seed. */
export const terrain = definePrefab({
  size: [64, 1, 64],
  terrain: {},
  collider: { friction: 0.9 },
  renderable: { material: 'turf' },
});
