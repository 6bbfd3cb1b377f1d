import { definePrefab } from './define';

/** A static box. */
export const block = definePrefab({ collider: {}, renderable: {} });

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

/** A 1 m rigid body. Its mass decides whether it looks and sounds like card, wood or steel. */
export const crate = definePrefab({ body: { mass: 10 }, collider: { friction: 0.5 }, renderable: { shape: 'crate' } });

/** A 1 m, 10 kg solid sphere that rolls. */
export const ball = definePrefab({
  body: { mass: 10 },
  collider: { shape: 'sphere' },
  renderable: { shape: 'sphere' },
});

/** An OBJ or glTF file. Set `model.file`. Its `position` is the file's origin, and a `size` stretches it. */
export const model = definePrefab({ model: {}, collider: {} });
