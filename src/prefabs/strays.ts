import { definePrefab } from './core/define';

/** A cleaning robot that has wandered off. Any player catches it by touch. It is not solid. */
export const stray = definePrefab({ size: [1, 0.5, 1], stray: {} });

/** A field that strays appear in. */
export const straySpawner = definePrefab({ size: [20, 1, 20], spawner: {} });
