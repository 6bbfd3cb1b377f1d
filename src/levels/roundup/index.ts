import { at, made } from '../kit/boxes';
import { defineLevel } from '../level';

export default defineLevel({
  format: 1,
  name: 'Round-Up',
  camera: { fov: 72 },
  entities: [
    { prefab: 'drone', name: 'player', position: [0, 2, -14], pitch: -10 },
    at('stray-spawner', [0, 0, 0], [20, 1, 20], { spawner: { limit: 8, sets: 'done' } }),
    { prefab: 'goal', position: [0, 0, 0], volume: { everywhere: true, when: 'done' }, renderable: null },
    at('block', [0, -0.5, 0], [900, 1, 900], made('matte', '#8dbb62', 0)),
  ],
});
