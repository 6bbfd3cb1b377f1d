import { definePrefab } from './core/define';

/** Someone who talks. Set `dialogue.lines`. It faces +Z. */
export const npc = definePrefab({
  size: [0.8, 1.8, 0.8],
  dialogue: {},
  collider: { shape: 'cylinder' },
  renderable: { shape: 'caretaker', material: 'paint' },
});
