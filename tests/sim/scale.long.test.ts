import { ZERO } from '../../src/math/vector';
import { MOST_ENTITIES } from '../../src/world/entities';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { crate } from '../support/trial';

test('a world at the entity limit runs, with more bodies than 16 bits count, and its dispenser waits for room', () => {
  const blocks = Array.from({ length: 66_000 }, (_, i): Placement => {
    return { prefab: 'barrier', position: [i % 300, -0.5, Math.floor(i / 300)] };
  });
  const dispenser: Placement = { prefab: 'dispenser', position: [0, 3, 0], dispenser: { period: 0.1 } };
  const trial = start({ format: 1, name: 'Full', entities: [...blocks, crate(10, [299, 1, 219], 'last'), dispenser] });
  const { entities } = trial.world;
  // Bare entities fill the rest, which is much quicker than placing them.
  const spare = entities.create();
  while (entities.count < MOST_ENTITIES) entities.create();
  expect(() => entities.create()).toThrow('A world holds at most 262144 entities.');

  expect(trial.idle(40).ticksOf('dispensed')).toEqual([]);
  const { x, y, z } = trial.world.columns.position;
  const [last] = trial.world.having('body');
  expect({ x: x[last], y: y[last], z: z[last] }).toEqual(near([299, 0.5, 219], 1));
  trial.world.destroy(spare);
  expect(trial.idle(20).ticksOf('dispensed')).toEqual([42]);
});

test('a crowd is spawned only as far as the world has room', () => {
  const { world } = start([]);
  while (world.entities.count < MOST_ENTITIES - 3) world.entities.create();
  const spawn = (): number[] => world.spawnAll({ prefab: 'stray' }, 10, () => ({ position: ZERO, yaw: 0 }));
  expect([spawn().length, spawn().length]).toEqual([3, 0]);
});

test('a lift that moved while there was no body is in its place for the first one', () => {
  const lift: Placement = { prefab: 'lift', position: [0, 0, 0], lift: { travel: [0, 10, 0], period: 8 } };
  const trial = start([lift, { prefab: 'dispenser', position: [0, 10.8, 0], dispenser: { period: 4, count: 1 } }]);
  trial.idle(240).idle(120, () => expect(trial.position('crate').y - trial.position('lift').y).toBeCloseTo(0.77, 1));
});
