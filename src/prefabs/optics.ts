import { definePrefab } from './core/define';

/** Coloured glass that does not break. */
export const pane = definePrefab({ size: [2, 2, 0.05], pane: {}, collider: {} });

/** It reflects toward +Z. Tilt it with `pitch`. */
export const mirror = definePrefab({ size: [2, 2, 0.08], mirror: {}, collider: {}, renderable: { material: 'steel' } });

/** The surface of a pond. It is not solid. */
export const water = definePrefab({
  size: [10, 0.02, 10],
  mirror: { weight: 0.65, ripple: 0.5 },
  renderable: { material: 'matte', color: '#2f7f86' },
});
