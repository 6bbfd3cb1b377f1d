import { definePrefab } from './core/define';

/** A 1 m rigid body. Its mass decides whether it looks and sounds like card, wood or steel. */
export const crate = definePrefab({ body: { mass: 10 }, collider: { friction: 0.5 }, renderable: { shape: 'crate' } });

/** A box whose surface moves. */
export const conveyor = definePrefab({
  size: [2, 0.5, 8],
  conveyor: {},
  collider: { friction: 1 },
  renderable: { shape: 'belt', material: 'rubber' },
  sound: { loop: 'belt' },
});

/** A box that eases away by `lift.travel` and back. */
export const lift = definePrefab({
  size: [3, 0.5, 3],
  lift: {},
  collider: { friction: 1 },
  renderable: { shape: 'lift', material: 'tread' },
  sound: { loop: 'lift' },
});

/** A box that slides by `door.travel` while `door.when` holds. */
export const door = definePrefab({
  size: [3, 3, 0.3],
  door: {},
  collider: {},
  renderable: { shape: 'shutter', material: 'paint' },
});

/** Drops one missing crate each period, from its own position. It is not solid. */
export const dispenser = definePrefab({
  size: [2, 2, 2],
  dispenser: {},
  renderable: { shape: 'hopper', material: 'paint' },
});
