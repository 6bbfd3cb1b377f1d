import type { ComponentValues } from '../../../src/ecs/registry';
import { getVector, setVector } from '../../../src/ecs/field';
import { vector, ZERO, type Triple } from '../../../src/math/vector';
import { applyDamage } from '../../../src/systems/ship/damage';
import { towing } from '../../../src/systems/ship/towing';
import { type Placement } from '../../../src/world/prefab';
import { attempt } from '../../../tools/fuzz/inputs';
import { DT, repeat } from '../../support/arrays';
import { sharedHavok } from '../../support/havok';
import { expectBetween, near } from '../../support/near';
import { ship } from '../../support/ship';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { block, crate, FLOOR, levelOf } from '../../support/trial';

test('several knocks in one crash cost only as much as the worst', () => {
  const world = new SmallWorld({ hull: { safeSpeed: 10, fragility: 1 } });
  expect([20, 15, 25].map((speed) => applyDamage(1, speed, world.columns, world))).toEqual([10, 0, 5]);
});

test('a roll that has no room stops', () => {
  const gap = [block([0, -1.06, 0], [9, 1, 9]), block([0, 1.06, 0], [9, 1, 9])];
  const trial = start([...gap, ship([0, 0, 0], { ship: { assist: false }, spin: [0, 0, 200] })]).idle(20);
  expect(getVector(trial.world.columns.spin, trial.all('player')[0])).toEqual(ZERO);
});

describe('towing', () => {
  const SIDES: Triple[] = [
    [6.2, 0, 0],
    [-6.2, 0, 0],
    [0, 5.7, 0],
    [0, -5.7, 0],
    [0, 0, 7.2],
    [0, 0, -7.2],
  ];
  const CAGE = SIDES.map((position): ComponentValues => ({ collider: {}, position, size: [10, 10, 10] }));

  /** The ship's place and velocity after two seconds against a wall. It was last free 20 m up. */
  function afterStruggling(walls: ComponentValues[], forward: number): unknown {
    const world = new SmallWorld({ ship: {}, size: [2, 1, 4], velocity: [0, 0, 1] }, ...walls);
    const { ship, player, position, velocity } = world.columns;
    [ship.struck[1], ship.toClear[1], player.forward[1]] = ['nose', 4, forward];
    setVector(ship.freeAt, 1, vector(0, 20, 0));
    repeat(120, () => towing([1], world.columns, DT, world));
    return [getVector(position, 1), getVector(velocity, 1)];
  }

  test('takes a caged ship back to where it was free, and leaves it at rest', () => {
    expect(afterStruggling(CAGE, 1)).toEqual([vector(0, 20, 0), ZERO]);
  });

  test('leaves alone one that could back out, or is not trying to', () => {
    expect(afterStruggling(CAGE.slice(0, -1), 1)).toEqual([ZERO, vector(0, 0, 1)]);
    expect(afterStruggling(CAGE, 0)).toEqual([ZERO, vector(0, 0, 1)]);
  });
});

test('a crate rides a ship, where that now is', () => {
  const trial = start([ship(), crate(1, [20, 1.2, 0])]);
  trial.world.columns.position.x[trial.all('player')[0]] = 20;
  expectBetween(trial.idle(30).position('crate').y, 0.8, 1.1);
  expect(trial.velocity('crate')).toEqual(near([0, 0, 0], 1));
  expect(trial.world.physics.touching(trial.all('crate')[0], 0.05)).not.toEqual([]);
});

test.each<[Partial<Placement>, string]>([
  [{ ship: { mass: 5e-324 } }, 'entities[0].ship.mass must be at least 1e-50'],
  [{ size: [1e-300, 1, 1e-300] }, 'entities[0].size is too small for a ship'],
])('a ship too small to fly is refused (%#)', (values, message) => {
  expect(() => levelOf([ship([0, 0, 0], values)])).toThrow(message);
});

test('a flat ship plays with finite values', async () => {
  const level = levelOf([FLOOR, ship([0, 0, 0], { size: [2, 1e-300, 4] })], {
    route: [{ steps: [{ do: 'go', to: [0, 1, 4] }] }],
  });
  const input = { reader: 'level', seed: 0, file: 'f.json', bytes: Buffer.from(JSON.stringify(level)) } as const;
  expect(await attempt(input, { havok: await sharedHavok() })).toBe('loaded');
});
