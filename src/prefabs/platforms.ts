import { definePrefab } from './core/define';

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
