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

/** A bull's-eye that faces +Z, and sets `latch.sets` when it is shot. */
export const target = definePrefab({
  size: [0.8, 0.8, 0.16],
  latch: {},
  renderable: { shape: 'target', material: 'paint' },
});

/** What a shot starts from a pipe. */
export const steamJet = definePrefab({
  size: [0.04, 0.04, 0.04],
  jet: {},
  emitter: { effect: 'jet' },
  sound: { loop: 'steam' },
});
