import { definePrefab } from './core/define';

/** A pressure plate. It is not solid, so lay it on a floor. Set `plate.sets`. */
export const plate = definePrefab({
  size: [2, 0.1, 2],
  plate: {},
  cable: {},
  renderable: { shape: 'plate', material: 'paint' },
});
