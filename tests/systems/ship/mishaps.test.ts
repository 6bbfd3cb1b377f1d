import type { ComponentValues } from '../../../src/ecs/registry';
import { getVector, setVector } from '../../../src/ecs/field';
import { vector, ZERO, type Triple } from '../../../src/math/vector';
import { dent } from '../../../src/systems/ship/damage';
import { towing } from '../../../src/systems/ship/towing';
import { DT, repeat } from '../../support/arrays';
import { ship } from '../../support/flight';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { block } from '../../support/trial';

test('several knocks in one crash cost only as much as the worst', () => {
  const world = new SmallWorld({ hull: { safeSpeed: 10, fragility: 1 } });
  expect([20, 15, 25].map((speed) => dent(1, speed, world.columns, world))).toEqual([10, 0, 5]);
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
