import { definePrefab } from './define';

/** A volume that wins. */
export const goal = definePrefab({ size: [2, 2, 2], goal: {}, renderable: { shape: 'flag', material: 'paint' } });

/** A volume that loses, and burns crates. */
export const furnace = definePrefab({
  size: [2, 2, 2],
  hazard: {},
  renderable: { shape: 'coals', material: 'glow' },
  emitter: { effect: 'flames', rate: 40 },
  lamp: { color: '#ff8a2a', intensity: 2.5, range: 8 },
  sound: { loop: 'furnace' },
});

/** A volume that sets or clears a flag. */
export const trigger = definePrefab({ size: [2, 2, 2], trigger: {} });

/** A volume that `restart` returns to. */
export const checkpoint = definePrefab({ size: [2, 2, 2], checkpoint: {} });

/** A volume that shows a line of text. */
export const prompt = definePrefab({ size: [2, 2, 2], prompt: {} });
