import { definePrefab } from './core/define';

const size = [1, 1, 0.24] as const;

/** A volume that keeps `sensor.sets` set for as long as it is occupied. */
export const sensor = definePrefab({ size: [2, 2, 2], sensor: {} });

/** A wall box that faces +Z, and sets a flag while a condition of other flags holds. */
export const relay = definePrefab({ size, relay: {}, cable: {}, renderable: { shape: 'relay', material: 'paint' } });

/** A wall box that faces +Z, and sets a flag once a condition has held for a while. */
export const delay = definePrefab({ size, delay: {}, cable: {}, renderable: { shape: 'delay', material: 'paint' } });

/** A wall box that faces +Z, and sets a flag for a while. */
export const timer = definePrefab({ size, timer: {}, cable: {}, renderable: { shape: 'timer', material: 'paint' } });

/** A wall box that faces +Z, and flips a flag at each press. */
export const toggle = definePrefab({ size, toggle: {}, cable: {}, renderable: { shape: 'toggle', material: 'paint' } });

/** A wall box that faces +Z, and sets a flag after a number of presses. */
export const counter = definePrefab({
  size,
  counter: {},
  cable: {},
  renderable: { shape: 'counter', material: 'paint' },
});

/** Sets one of `picker.flags`, chosen by the seed. It is not drawn. */
export const picker = definePrefab({ picker: {} });
