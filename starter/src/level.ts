import { defineLevel } from 'offcut';
import { parcel, tree } from './prefabs';

// Metres and degrees, with Y up. A position is a thing's centre, and the player starts out facing +Z.
export default defineLevel({
  format: 1,
  name: 'Special Delivery',
  sun: { yaw: 140, pitch: 35 },
  prefabs: { parcel, tree },
  entities: [
    { prefab: 'cube', name: 'player', position: [0, 0.5, -2] },
    { prefab: 'parcel', name: 'parcel', position: [0, 0.5, 2] },
    { prefab: 'block', name: 'ledge', position: [0, 1, 10], size: [8, 2, 6], renderable: { material: 'brick' } },
    { prefab: 'goal', position: [0, 3, 10] },
    {
      prefab: 'prompt',
      position: [0, 1, 0],
      size: [8, 2, 8],
      prompt: { text: 'Push the parcel to the ledge, then {jump} up' },
    },

    // The garden.
    { prefab: 'block', position: [0, -0.5, 6], size: [26, 1, 28], renderable: { material: 'turf' } },
    { prefab: 'decor', position: [0, 0, 1], size: [3, 0.02, 12], renderable: { color: '#8d97a3' } },
    { prefab: 'decor', position: [0, 2, 10], size: [8.2, 0.04, 6.2], renderable: { material: 'timber' } },
    { prefab: 'sign', position: [0, 1.5, 6.98], size: [4, 0.6, 0.02], yaw: 180, sign: { text: 'DELIVERIES' } },
    { prefab: 'tree', position: [-7.5, 2.5, 8] },
    { prefab: 'tree', position: [8, 2.5, 5], yaw: 70 },
    { prefab: 'tree', position: [6, 3.5, 16], size: [5, 7, 5], renderable: { color: '#f2a7c3' } },
    { prefab: 'tree', position: [-5, 4, 17], size: [2.5, 8, 2.5], renderable: { shape: 'poplar', color: '#3f9a7a' } },
    { prefab: 'tree', position: [-4.8, 0.6, 5.5], size: [1.8, 1.2, 1.8], renderable: { shape: 'bush' } },
    { prefab: 'tree', position: [4.8, 0.5, 6], size: [1.5, 1, 1.5], renderable: { shape: 'bush' } },
  ],
  // How the autopilot wins, which is the level's test.
  route: [
    {
      steps: [
        { do: 'push', to: [0, 0.5, 6.4] },
        { do: 'mount' },
        { do: 'hop', to: [0, 2.5, 8] },
        { do: 'go', to: [0, 2.5, 10] },
      ],
    },
  ],
});
