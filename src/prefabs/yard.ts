import { definePrefab } from './core/define';

/** Someone who talks. Set `dialogue.lines`. It faces +Z. */
export const npc = definePrefab({
  size: [0.8, 1.8, 0.8],
  dialogue: {},
  collider: { shape: 'cylinder' },
  renderable: { shape: 'caretaker', material: 'paint' },
});

/** Stand it against a wall, with +Z away from it and its top level with the ledge. */
export const ladder = definePrefab({
  size: [0.8, 3, 0.2],
  ladder: {},
  renderable: { shape: 'ladder', material: 'paint' },
});

/** Something light to throw. */
export const can = definePrefab({
  size: [0.26, 0.34, 0.26],
  body: { mass: 1 },
  collider: { friction: 0.8 },
  renderable: { shape: 'drum', material: 'paint' },
});

/** Something to fetch, which cannot be lost. A socket takes it. */
export const fuse = definePrefab({
  size: [0.28, 0.5, 0.28],
  body: { mass: 2 },
  collider: { friction: 0.9 },
  keepsake: {},
  renderable: { shape: 'fuse', material: 'paint' },
});

/** A volume that takes fuses. */
export const socket = definePrefab({ size: [2, 2, 2], socket: {} });

/** A machine on a spring that boxes with any player who comes near. */
export const sparringMachine = definePrefab({
  size: [1, 1.9, 1],
  sparring: {},
  collider: { shape: 'cylinder' },
  renderable: { shape: 'sparring', material: 'paint' },
});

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
