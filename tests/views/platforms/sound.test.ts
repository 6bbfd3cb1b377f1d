import { heard, loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

test('a door is heard as one only if it is solid', () => {
  const slide = (prefab: string): string[] => heard([{ prefab, position: [0, 0, 0], door: {} }], 2);
  expect([slide('door'), slide('decor')]).toEqual([['door'], ['swish']]);
});

test('a belt is heard only while it runs', () => {
  const { world } = start([{ prefab: 'conveyor', position: [0, 0, 0] }]).idle(1);
  expect(loopsNamed(world, 'belt')).toMatchObject([{ gain: 1, pitch: 1 }]);
  world.columns.conveyor.running[world.having('conveyor')[0]] = 0;
  expect(loopsNamed(world, 'belt')).toEqual([]);
});
