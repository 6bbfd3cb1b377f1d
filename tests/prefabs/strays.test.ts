import { boxOf } from '../../src/components/core/solid';
import { length } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { StrayRules } from '../support/stray-rules';
import { block, cube, field, FLOOR, FORWARD, gunner, stray, type Trial } from '../support/trial';

const count = (trial: Trial): number => trial.world.having('stray').length;

describe('a field', () => {
  test('starts empty, and spawns one each period up to its limit', () => {
    const trial = start([field(20, { period: 0.5, limit: 3 })]);
    expect([0, 29, 1, 29, 1, 30, 200].map((ticks) => count(trial.idle(ticks)))).toEqual([0, 0, 1, 1, 2, 3, 3]);
  });

  test.each([
    [{ initial: 2, limit: 3 }, [2, 2, 3, 3]],
    [{ initial: 9, limit: 3 }, [3, 3, 3, 3]],
    [{ initial: 2, limit: 0 }, [0, 0, 0, 0]],
    [{ period: 1 / 120, limit: 200 }, [0, 118, 120, 200]],
  ])('counts %j as %j', (spawner, counts) => {
    const trial = start([field(80, spawner)]);
    expect([0, 59, 1, 120].map((ticks) => count(trial.idle(ticks)))).toEqual(counts);
  });

  test('spreads a large initial crowd over all of itself at once', () => {
    const { world } = start([field(120, { initial: 2000, limit: 2000 })]);
    const { x, z } = world.columns.position;
    for (const quarter of [0, 1, 2, 3])
      expectBetween(world.having('stray').filter((id) => +(x[id] > 0) + 2 * +(z[id] > 0) === quarter).length, 430, 570);
  });

  test.each<[string, Placement[], number]>([
    ['smaller than a stray', [field(0.9, { initial: 1e6, limit: 1e6, period: 1e-9 })], 0],
    ['under a block', [field(50, { initial: 1e6, limit: 1e6 }), block([0, 1, 0], [50, 2, 50])], 0],
    ['with room for one', [field(1.9, { initial: 1e6, limit: 1e6, period: 1e-300 })], 1],
  ])('%s waits, however many it owes', (_, entities, strays) => {
    expect(count(start(entities).idle(120))).toBe(strays);
  });

  test('spawns once there is room, and has saved up no burst', () => {
    const trial = start([field(20, { period: 0.5 }), block([0, 1, 0], [20, 2, 20], { fade: { duration: 3 } })]);
    expect([179, 3, 20, 10].map((ticks) => count(trial.idle(ticks)))).toEqual([0, 1, 1, 2]);
  });
});

describe('a stray placed by hand', () => {
  test('goes along its yaw at a speed from its range', () => {
    const trial = start([FLOOR, stray(0, 0, { yaw: 90, stray: {} })]).idle(60);
    const speed = length(trial.velocity('stray'));
    expectBetween(speed, 0.8, 2.2);
    expect(trial.position('stray')).toEqual(near([speed, 0.25, 0], 6));
  });

  test('keeps a velocity that it is given, level, and keeps to its floor', () => {
    const floor = block([0, -0.5, 0], [6, 1, 6], { name: 'floor' });
    const trial = start([floor, stray(0, 0, { velocity: [3, 1, -4], stray: { fastest: 5 } })]);
    expect(trial.velocity('stray')).toEqual(near([3, 0, -4], 9));
    const rules = new StrayRules(trial.world, boxOf(trial.world.columns, trial.all('floor')[0]));
    trial.idle(300, () => rules.check());
    expect([rules.reversals > 3, rules.veers]).toEqual([true, 0]);
  });

  test('still moves if it overhangs the edge', () => {
    expect(
      start([field(10, { limit: 0 }), stray(4.8, 0, { velocity: [0, 0, 2] })])
        .idle(60)
        .position('stray').z,
    ).toBeCloseTo(2);
  });

  test('finds its way along a corridor that it was put across', () => {
    const walls = [-1.25, 1.25].map((x) => block([x, 1, 0], [1, 2, 40]));
    const trial = start([FLOOR, ...walls, stray(0, 0, { velocity: [2, 0, 0] })]);
    trial.playUntil({ ticks: 1200 }, () => Math.abs(trial.position('stray').z) > 0.5);
    expect(trial.world.tick).toBeLessThan(1200);
  });
});

describe('catching', () => {
  test.each<[string, Placement]>([
    ['the cube', cube()],
    ['the gunner', gunner()],
  ])('%s catches what it touches, once', (_, player) => {
    const trial = start([FLOOR, stray(0, 2, { name: 'dusty' }), stray(1.2, 2), player]);
    trial.play({ ticks: 150, move: FORWARD }).play({ ticks: 150, move: [0, -1] });
    expect(trial.events.filter(({ type }) => type === 'collected')).toMatchObject([
      { target: 'dusty', point: [0, 0.25, 2], streak: 1 },
    ]);
  });
});
