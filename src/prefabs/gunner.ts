import { definePrefab } from './core/define';

/** The offcut in a guard machine, seen in first person. */
export const gunner = definePrefab({
  size: [0.6, 1.8, 0.6],
  player: { light: 'night-vision' },
  character: {},
  collider: { friction: 0.1 },
  gun: {},
  focus: {},
  renderable: { shape: 'gunner', material: 'paint' },
});

/** A tub of rivets that never runs out. */
export const rivets = definePrefab({ size: [1, 1.1, 1], refill: {}, renderable: { shape: 'tub', material: 'paint' } });

/** What a shot leaves where it hits. */
export const bulletHole = definePrefab({ size: [0.16, 0.16, 0.01], decal: {}, fade: { duration: 8 } });

/** What a shot leaves along its path. */
export const tracer = definePrefab({ streak: {}, fade: { duration: 0.3 } });
