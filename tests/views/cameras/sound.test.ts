import { loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

test('one alarm sounds, rising with the highest camera', () => {
  const { world } = start([
    { prefab: 'camera', position: [5, 3, 0] },
    { prefab: 'camera', position: [-5, 3, 0] },
  ]);
  const [first, second] = world.having('watcher');
  const { alarm } = world.columns.watcher;
  expect(loopsNamed(world, 'alarm')).toEqual([]);
  alarm[first] = 0.3;
  const [low] = loopsNamed(world, 'alarm');
  alarm[second] = 0.1;
  expect(loopsNamed(world, 'alarm')).toEqual([low]);
  alarm[second] = 0.9;
  const [high] = loopsNamed(world, 'alarm');
  expect(high.pitch).toBeGreaterThan(low.pitch);
  expect(high.gain).toBeGreaterThan(low.gain);
});
