import { defineLevel } from '../../document/level';
import { dispatch } from './dispatch';
import { hall } from './hall';
import { highRoad } from './high-road';
import { hints } from './hints';
import { outside } from './outside';
import { packing } from './packing';
import { route } from './route';
import { sawmill } from './sawmill';

export default defineLevel({
  format: 1,
  name: 'The Works',
  soundtrack: { music: 'morning', ambience: 'factory' },
  sun: { yaw: 112, pitch: 41 },
  prefabs: {
    offcut: {
      extends: 'crate',
      size: [0.8, 0.5, 0.6],
      yaw: 25,
      body: { mass: 3 },
      renderable: { shape: 'box', material: 'timber' },
    },
    saw: { dispenser: { prefab: 'offcut', period: 3.1, count: 9 } },
  },
  entities: [
    { prefab: 'magnet-cube', name: 'player', position: [-4, 1.3, 8], yaw: 22, magnet: { when: 'frame' } },
    { prefab: 'saw', position: [-4, 1.6, 1.4] },
    ...[4.2, 12.2, 15, 17.6].map(
      (z, i) => ({ prefab: 'offcut', position: [i % 2 ? -3.75 : -4.2, 1.05, z], yaw: i * 37 }) as const,
    ),
    // Checkpoints count in this order.
    ...sawmill,
    ...hall,
    ...packing,
    ...highRoad,
    ...dispatch,
    ...outside,
  ],
  hints,
  route,
});
