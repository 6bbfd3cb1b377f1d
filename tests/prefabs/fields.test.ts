import { start } from '../support/start';
import { checkLevel } from '../support/stock';
import { FLOOR, levelOf } from '../support/trial';

const field = (y, spawner = {}, side = 10) => ({
  prefab: 'stray-spawner',
  position: [0, y, 0],
  size: [side, 1, side],
  spawner,
});

test.each([
  [10, 30],
  [20, 120],
])('a %i m field starts with all of its %i strays', (side, initial) => {
  const { world } = start([FLOOR, field(0, { initial, limit: initial }, side)]);
  expect(world.having('stray')).toHaveLength(initial);
});

test('a field that is a stray, or that spawns players, is refused', () => {
  const check = (placement) => () => checkLevel(levelOf([placement]), 'a.json');
  expect(check({ ...field(0), stray: { slowest: 1 } })).toThrow(
    /entities\[0\].stray would make the field itself a stray/,
  );
  expect(check(field(0, { prefab: 'walker' }))).toThrow(/entities\[0\].spawner.prefab names a player/);
});
