import { defineLevel, kit } from 'offcut';
import { coinPrefabs } from './coins';
import { tree } from './prefabs';

// The kit stands things on and beside each other.
const { on, box, room } = kit({ ...coinPrefabs, tree });

const [lawn, ...walls] = room({
  x: [-9, 9],
  y: [0, 2.4],
  z: [-6, 12],
  openings: [{ side: '+z', width: 3 }],
  floor: { renderable: { material: 'turf' } },
  walls: { renderable: { material: 'brick' } },
});
const lane = box({ prefab: 'block', renderable: { material: 'turf' } }, [-9.4, 9.4], [-0.4, 0], [12.4, 22]);
const stump = on(lawn, { prefab: 'block', size: [3, 0.8, 3], renderable: { material: 'timber' } }, [4, 3]);

export default defineLevel({
  format: 1,
  name: 'The Toll Gate',
  sun: { yaw: 140, pitch: 35 },
  prefabs: { tree },
  entities: [
    lawn,
    lane,
    stump,
    ...walls,
    on(lawn, { prefab: 'cube', name: 'player' }, [0, -5]),
    on(lawn, { prefab: 'coin' }, [0, -1]),
    on(lawn, { prefab: 'coin' }, [-5, 3]),
    on(stump, { prefab: 'coin' }),
    box(
      { prefab: 'door', name: 'gate', door: { when: 'paid', travel: [0, -2.5, 0] } },
      [-1.5, 1.5],
      [0, 2.4],
      [12.05, 12.35],
    ),
    on(lane, { prefab: 'goal' }),
    on(lane, { prefab: 'tree' }, [-6, 1]),
    on(lane, { prefab: 'tree', size: [5, 7, 5], renderable: { color: '#f2a7c3' } }, [6, 0]),
    on(lawn, { prefab: 'prompt', size: [6, 2, 4], prompt: { text: 'The gate takes three coins' } }, [0, -5]),
  ],
  route: [
    {
      steps: [
        { do: 'go', to: [0, 0.5, 2] },
        { do: 'go', to: [-5, 0.5, 6] },
        { do: 'hop', to: [4, 1.3, 6] },
        { do: 'go', to: [0, 0.5, 10] },
        { do: 'go', to: [0, 0.5, 17] },
      ],
    },
  ],
});
