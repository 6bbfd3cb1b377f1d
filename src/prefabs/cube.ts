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
