import { definePrefab } from './core/define';

/** A pad that throws what lands on it. It is not solid, so lay it on a floor. */
export const launcher = definePrefab({
  size: [2, 0.1, 2],
  launcher: {},
  renderable: { shape: 'launcher', material: 'paint' },
});
