import { definePrefab } from './core/define';

/** A security camera, which is not solid. Name it, and a face of any block can show its picture. */
export const camera = definePrefab({
  size: [0.4, 0.36, 0.7],
  pitch: -25,
  watcher: {},
  renderable: { shape: 'camera', material: 'paint' },
});
