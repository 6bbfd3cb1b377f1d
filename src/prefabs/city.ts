import { definePrefab } from './core/define';

/** A whole town from a seed, solid triangle by triangle but for its river. `size` sets its width and depth, in steps of 200 m. */
export const city = definePrefab({ size: [1400, 300, 1400], city: {} });
