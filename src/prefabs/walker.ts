import { definePrefab } from './core/define';

/** The offcut in a walking machine, seen from behind. */
export const walker = definePrefab({
  size: [0.6, 1.8, 0.6],
  pitch: -12,
  character: { speed: 4.8 },
  hands: {},
  kick: {},
  collider: { friction: 0.1 },
  renderable: { shape: 'walker', material: 'paint' },
});
