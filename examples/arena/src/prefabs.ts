import { definePrefab } from 'offcut';

const CLIPS = { idle: 'idle', run: 'run', blend: 0.08 };

export const prefabs = {
  penguin: definePrefab({
    size: [0.8, 1.3, 0.8],
    hero: {},
    character: { speed: 6.2, stepHeight: 0, jumpHeight: 0, mass: 80 },
    model: { file: 'models/penguin.glb', scale: 1.45 },
    animation: CLIPS,
  }),

  // A foe is a ball with no friction, so Havok slides it round posts and other foes.
  sweeper: definePrefab({
    size: [1.2, 1.2, 1.2],
    foe: {},
    body: { mass: 20 },
    collider: { shape: 'sphere', friction: 0 },
    model: { file: 'models/sweeper.glb', collider: 'shape' },
    animation: CLIPS,
  }),
  scooter: definePrefab({ extends: 'sweeper', size: [0.8, 0.8, 0.8], foe: { speed: 4.8, hits: 1 } }),
  blower: definePrefab({
    extends: 'sweeper',
    foe: { speed: 2.2, hits: 3, range: 7, bubbles: 1 },
    model: { file: 'models/blower.glb' },
  }),
  plough: definePrefab({
    extends: 'sweeper',
    size: [2.4, 2.4, 2.4],
    foe: { speed: 1.9, hits: 26, bubbles: 10, drops: 'cocoa' },
    body: { mass: 70 },
    model: { file: 'models/plough.glb' },
  }),

  snowball: definePrefab({
    size: [0.5, 0.5, 0.5],
    bolt: {},
    fade: { duration: 0.8 },
    renderable: { shape: 'ball', material: 'marking', color: '#ffffff' },
  }),
  soap: definePrefab({ size: [0.8, 0.8, 0.8], bolt: {}, bubble: {}, fade: { duration: 5 } }),
  // It sinks into the ice until it is removed.
  snowman: definePrefab({
    velocity: [0, -0.45, 0],
    fade: { duration: 3 },
    renderable: { shape: 'snowman', material: 'matte', color: '#ffffff' },
  }),

  cocoa: definePrefab({
    size: [1.3, 1.3, 1.3],
    treat: { energy: 0.4 },
    spin: [0, 120, 0],
    renderable: { shape: 'mug', material: 'marking', color: '#f0364a' },
  }),
  fish: definePrefab({
    extends: 'cocoa',
    treat: { energy: 0, fed: 7 },
    renderable: { shape: 'fish', color: '#ffd23c' },
  }),
  hatch: definePrefab({ size: [2, 0.1, 2], hatch: {}, renderable: { shape: 'cylinder', material: 'hazard' } }),
  wave: definePrefab({ wave: {} }),
};

declare module 'offcut' {
  interface OwnPrefabs extends Record<keyof typeof prefabs, true> {}
}
