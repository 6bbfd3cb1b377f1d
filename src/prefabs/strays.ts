import { definePrefab } from './core/define';

/** A cleaning robot that has wandered off. Any player catches it by touch. It is not solid. */
export const stray = definePrefab({ size: [1, 0.5, 1], stray: {} });

/** A mop that runs from players. Herd it, corner it or outrun it. */
export const shyStray = definePrefab({ size: [1, 0.9, 1], stray: { slowest: 0.6, fastest: 1.4 }, shy: {} });

/** A field that strays appear in. */
export const straySpawner = definePrefab({ size: [20, 1, 20], spawner: {} });
