import { at, made } from '../kit/boxes';
import { defineLevel, type Level } from '../level';

/** Free play among `count` strays, on a square field with one to every 10 m². */
export function swarm(count: number): Level {
  const side = Math.round(Math.sqrt(count * 10));
  return defineLevel({
    format: 1,
    name: 'Swarm',
    camera: { fov: 72 },
    entities: [
      { prefab: 'drone', name: 'player', position: [0, 4, 0], pitch: -15 },
      at('stray-spawner', [0, 0, 0], [side, 1, side], { spawner: { limit: count, initial: count } }),
      at('block', [0, -0.5, 0], [side + 900, 1, side + 900], made('matte', '#8dbb62', 0)),
    ],
    route: [{ steps: [{ do: 'chase', seconds: 30 }] }],
  });
}
