import { definePrefab } from './define';

/** A static box. */
export const block = definePrefab({ collider: {}, renderable: {} });

/** A static box that a magnet holds on to. */
export const metal = definePrefab({ extends: 'block', magnetic: {}, renderable: { material: 'magnetic' } });

/** Drawn, but not solid. */
export const decor = definePrefab({ renderable: { material: 'paint' } });

/** Solid, but not drawn. */
export const barrier = definePrefab({ collider: {} });

/** Lettering that faces +Z. Set `sign.text`. */
export const sign = definePrefab({ size: [3, 0.6, 0.02], sign: {} });

/** Light with no fitting of its own. */
export const lamp = definePrefab({ lamp: {} });

/** A cone of light that marks the way on. Aim it with `yaw` and `pitch`. */
export const spotlight = definePrefab({ pitch: -90, spotlight: {} });

export const room = definePrefab({ room: {} });
export const portal = definePrefab({ portal: {} });
export const sunbeam = definePrefab({ sunbeam: {} });
export const emitter = definePrefab({ emitter: {} });
export const sound = definePrefab({ sound: {} });
