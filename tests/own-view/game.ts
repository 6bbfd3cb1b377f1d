// A game whose view uses a little of everything. tests/browser/own-view.spec.ts looks at it.
import { defineComponent, defineGame, defineLevel, defineMechanic, field } from 'offcut';

const coin = defineComponent({});
const gem = defineComponent({});
// A stock component has this name too.
const counter = defineComponent({ state: { coins: field.number(0) } });

declare module 'offcut' {
  interface OwnComponents {
    coin: typeof coin;
    gem: typeof gem;
    counter: typeof counter;
  }
  interface OwnPrefabs {
    coin: true;
    gem: true;
  }
  interface OwnEvents {
    collected: { point: { x: number; y: number; z: number }; total: number };
  }
}

const collecting = defineMechanic({
  components: { coin, gem, counter },
  prefabs: { coin: { coin: {}, renderable: { color: '#ffd000' } }, gem: { gem: {} } },
  materials: ['tiles'],
  shapes: ['tree'],
  effects: ['smoke'],
  music: ['theme'],
  systems: [
    {
      name: 'collecting',
      with: ['counter'],
      run([player], { position, counter }, _dt, world) {
        for (const id of world.having('coin')) {
          const point = { x: position.x[id], y: position.y[id], z: position.z[id] };
          if (Math.abs(point.x - position.x[player]) > 0.6 || Math.abs(point.z - position.z[player]) > 0.6) continue;
          world.destroy(id);
          world.destroy(world.named('wall') ?? id);
          world.emit({ type: 'collected', point, total: ++counter.coins[player] });
          world.emit({ type: 'unheard-of' });
          world.spawn({ prefab: 'block', position: [-6, 1, 3], size: [2, 2, 2], renderable: { color: '#00ffff' } });
          world.spawn({ prefab: 'wind', position: [6, 1, -3], size: [2, 2, 2], wind: { force: [0, 0, 40] } });
          world.spawn({ prefab: 'lamp', position: [-6, 1, -3], lamp: { color: '#ff0000', intensity: 9, range: 4 } });
          world.spawn({ prefab: 'sign', position: [0, 2, 5], yaw: 180, sign: { text: 'Well done', glows: true } });
        }
      },
    },
  ],
});

const arena = defineLevel({
  format: 1,
  name: 'Arena',
  soundtrack: { music: 'theme' },
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [24, 1, 16] },
    { prefab: 'block', position: [6, 1, 3], size: [2, 2, 2], renderable: { material: 'tiles' } },
    { prefab: 'crate', position: [3.5, 0.5, 3], renderable: { shape: 'box', material: 'tiles' } },
    { prefab: 'block', name: 'wall', position: [-3, 1, 3], size: [2, 2, 2], renderable: { color: '#ff8000' } },
    { prefab: 'decor', position: [9, 1.5, 0], size: [2, 3, 2], renderable: { shape: 'tree' } },
    { prefab: 'emitter', position: [9, 0.5, 4], emitter: { effect: 'smoke', rate: 30 } },
    { prefab: 'coin', position: [0, 0.8, 0] },
    { prefab: 'gem', position: [3, 1, 0] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, -3], yaw: 90, counter: {} },
    { prefab: 'goal', position: [0, 1, 6] },
  ],
});

export default defineGame({
  id: 'own-view',
  title: 'Own view',
  levels: { arena },
  mechanics: [collecting],
  views: () => import('./views'),
});
