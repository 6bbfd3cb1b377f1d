import { definePrefab } from './core/define';

/** The offcut: a 1 m, 10 kg block of pine. Its drive does the gripping, so it has little friction of its own. */
export const cube = definePrefab({
  pitch: -12,
  body: { mass: 10 },
  collider: { friction: 0.1 },
  boost: {},
  renderable: { shape: 'cube', material: 'timber' },
});

/** The offcut in its metal frame. */
export const magnetCube = definePrefab({ extends: 'cube', magnet: {} });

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

/** The offcut in a flying machine, seen in first person. */
export const drone = definePrefab({
  size: [0.6, 0.6, 0.6],
  character: { speed: 8, stepHeight: 0 },
  flight: {},
  tally: {},
  collider: { friction: 0.1 },
  renderable: { shape: 'drone', material: 'paint' },
});

/** The offcut in a ship. What touches things is its contact volumes, not its box. */
export const ship = definePrefab({
  size: [2, 1, 4],
  ship: {},
  hull: {},
  collider: { friction: 0.1 },
  renderable: { shape: 'ship', material: 'paint' },
});
