import { definePrefab } from './core/define';

/** A pane that one shot breaks. */
export const glass = definePrefab({ size: [2, 2, 0.05], collider: {}, breakable: {} });

/** A capped cylinder along the longest side of its `size`. It leaks steam where it is shot. */
export const pipe = definePrefab({
  size: [0.5, 3, 0.5],
  collider: { shape: 'pipe' },
  pipe: {},
  renderable: { shape: 'pipe', material: 'paint', color: '#e9e2d4' },
});

/** A security camera, which is not solid. Name it, and a face of any block can show its picture. */
export const camera = definePrefab({
  size: [0.4, 0.36, 0.7],
  pitch: -25,
  watcher: {},
  renderable: { shape: 'camera', material: 'paint' },
});

/** A bull's-eye that faces +Z, and sets `latch.sets` when it is shot. */
export const target = definePrefab({
  size: [0.8, 0.8, 0.16],
  latch: {},
  renderable: { shape: 'target', material: 'paint' },
});

/** A tub of rivets that never runs out. */
export const rivets = definePrefab({ size: [1, 1.1, 1], refill: {}, renderable: { shape: 'tub', material: 'paint' } });

/** What a shot leaves where it hits. */
export const bulletHole = definePrefab({ size: [0.16, 0.16, 0.01], decal: {}, fade: { duration: 8 } });

/** What a shot leaves along its path. */
export const tracer = definePrefab({ streak: {}, fade: { duration: 0.3 } });

/** What a shot starts from a pipe. */
export const steamJet = definePrefab({
  size: [0.04, 0.04, 0.04],
  jet: {},
  emitter: { effect: 'jet' },
  sound: { loop: 'steam' },
});
