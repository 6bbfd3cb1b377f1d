import { type Loop, loopsOf } from '../../src/audio';
import { vector } from '../../src/math/vector';
import type { World } from '../../src/world/world';
import { start } from '../support/start';

function worldWith(player: 'cube' | 'gunner'): World {
  return start([
    { prefab: player, position: [0, 1, 0] },
    { prefab: 'camera', position: [5, 3, 0] },
    { prefab: 'camera', position: [-5, 3, 0] },
    { prefab: 'sound', position: [0, 3, 0], sound: { loop: 'night' } },
  ]).game.world;
}

function heard(world: World, name: Loop['sound']): Loop[] {
  return loopsOf(world, vector()).filter(({ sound }) => sound === name);
}

test.each([
  ['cube', 1],
  ['gunner', 0],
] as const)('a moving %s makes %i sliding sounds', (player, count) => {
  const world = worldWith(player);
  const [id] = world.having('player');
  world.columns.footing.grounded[id] = 1;
  world.columns.velocity.x[id] = 3;
  expect(heard(world, 'slide')).toHaveLength(count);
});

test('one alarm sounds, rising with the highest camera', () => {
  const world = worldWith('gunner');
  const [first, second] = world.having('watcher');
  const { alarm } = world.columns.watcher;
  expect(heard(world, 'alarm')).toEqual([]);
  alarm[first] = 0.3;
  const [low] = heard(world, 'alarm');
  alarm[second] = 0.1;
  expect(heard(world, 'alarm')).toEqual([low]);
  alarm[second] = 0.9;
  const [high] = heard(world, 'alarm');
  expect(high.pitch).toBeGreaterThan(low.pitch);
  expect(high.gain).toBeGreaterThan(low.gain);
});

test('a slow pace lowers loops', () => {
  const world = worldWith('gunner');
  expect(heard(world, 'night')[0].pitch).toBe(1);
  world.pace = 0.2;
  expect(heard(world, 'night')[0].pitch).toBeLessThan(0.7);
});
