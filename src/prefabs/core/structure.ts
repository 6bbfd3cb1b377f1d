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

/** The air of a room. Fill the inside of the walls with it. */
export const room = definePrefab({ room: {} });

/** A doorway or window through which a room is seen. */
export const portal = definePrefab({ portal: {} });

/** Shafts of sunlight from an opening. */
export const sunbeam = definePrefab({ sunbeam: {} });

/** A source of particles. */
export const emitter = definePrefab({ emitter: {} });

/** A sound that plays in one place. */
export const sound = definePrefab({ sound: {} });
