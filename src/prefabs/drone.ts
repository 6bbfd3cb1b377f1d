import { definePrefab } from './core/define';

/** The offcut in a flying machine, seen in first person. */
export const drone = definePrefab({
  size: [0.6, 0.6, 0.6],
  character: { speed: 8, stepHeight: 0, mass: 12 },
  flight: {},
  tally: {},
  collider: { friction: 0.1 },
  renderable: { shape: 'drone', material: 'paint' },
});
