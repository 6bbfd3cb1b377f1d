import { at, made } from '../kit/boxes';
import { defineLevel } from '../level';
import { breeds, route, START, waves } from './waves';

export default defineLevel({
  format: 1,
  name: 'Round-Up',
  camera: { fov: 72 },
  prefabs: breeds,
  entities: [
    { prefab: 'drone', name: 'player', position: START, pitch: -8, tally: { window: 3 } },
    ...waves,
    at('block', [0, -0.5, 0], [900, 1, 900], made('matte', '#8dbb62', 0)),
  ],
  route,
});
