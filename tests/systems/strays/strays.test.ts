import type { ComponentValues } from '../../../src/ecs/registry';
import { getVector, setVector } from '../../../src/ecs/field';
import { vector } from '../../../src/math/vector';
import { movement } from '../../../src/systems/core/movement';
import { periodsPassed } from '../../../src/systems/core/periods';
import { catching, streaks } from '../../../src/systems/strays/catching';
import { fieldSpawn } from '../../../src/systems/strays/spawning';
import { starting } from '../../../src/systems/strays/starting';
import { wandering } from '../../../src/systems/strays/wandering';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';

function going(x: number, speed: number, y = 0.25): ComponentValues {
  return { position: [x, y, 0], size: [1, 0.5, 1], velocity: [speed, 0, 0], stray: { slowest: 0, fastest: 0 } };
}

/** Gives each stray's velocity along X afterwards. */
function run(world: SmallWorld, ticks: number): number[] {
  const ids = world.having('stray');
  starting(ids, world.columns, world);
  repeat(ticks, () => {
    for (const system of [movement, wandering, catching]) system(ids, world.columns, DT, world);
  });
  return ids.map((id) => world.columns.velocity.x[id]);
}

test.each<[string, ComponentValues[], number[]]>([
  ['two that meet head on both reverse', [going(-1, 1), going(1, -1)], [-1, 1]],
  ['one that catches another up reverses alone', [going(-1, 3), going(1, 1)], [-3, 1]],
  ['two too fast to overlap on any tick still meet', [going(-1, 100), going(1, -100)], [-100, 100]],
  ['one passes over another on a higher floor', [going(-1, 1), going(1, -1, 3)], [1, -1]],
  ['two that start inside each other come apart', [going(-0.1, 1), going(0.1, -1)], [-1, 1]],
  ['one reverses at its field’s edge', [{ size: [3, 1, 3], spawner: {} }, going(0.5, 1)], [-1]],
  ['at a thin wall', [{ position: [2, 0, 0], size: [0.01, 2, 2], collider: {} }, going(0, 100)], [-100]],
  ['at a thin door', [{ position: [2.4, 0, 0], size: [0.01, 2, 2], collider: {}, door: {} }, going(0, 100)], [-100]],
  ['but not at a beam above it', [{ position: [1, 1.1, 0], collider: {} }, going(0, 1)], [1]],
])('%s', (_, entities, velocities) => {
  expect(run(new SmallWorld(...entities), 60)).toEqual(velocities);
});

test('a stray that is caught stops, and turns the next one back', () => {
  const world = new SmallWorld(going(0, 1), going(-3, 2), { position: [1, 0.25, 0], player: {} });
  expect(run(world, 90)).toEqual([0, -2]);
  expect(world.eventTypes).toEqual(['collected']);
});

test('each catch in a streak scores one more, until its window closes', () => {
  const world = new SmallWorld({ tally: { window: 1 } }, ...[10, 20, 30, 40].map((x) => going(x, 0)));
  const { position, tally } = world.columns;
  for (const [i, wait] of [0, 59, 59, 61].entries()) {
    repeat(wait, () => streaks([1], world.columns, DT));
    setVector(position, 1, vector(10 * (i + 1), 0.25, 0));
    run(world, 1);
  }
  expect(world.events).toMatchObject([1, 2, 3, 1].map((streak) => ({ type: 'collected', streak })));
  expect([tally.caught[1], tally.score[1], tally.best[1]]).toEqual([4, 7, 3]);
});

test('nothing is caught once the level has ended', () => {
  const world = new SmallWorld({ player: {} }, going(0, 1));
  world.outcome = 'lost';
  expect(run(world, 1)).toEqual([1]);
});

test('a field stands its strays on its own plane, and waits for room in the world', () => {
  const world = new SmallWorld({ position: [50, 3, 0], size: [9, 1, 9], spawner: { period: 0.1 } });
  const fill = (ticks: number): number => {
    repeat(ticks, () => fieldSpawn([1], world.columns, DT, world));
    return world.having('stray').length;
  };
  const isFull = jest.spyOn(world, 'isFull', 'get').mockReturnValue(true);
  expect(fill(60)).toBe(0);
  isFull.mockRestore();
  expect([1, 4, 1].map(fill)).toEqual([1, 1, 2]);
  expect({ ...getVector(world.columns.position, 2), x: 0, z: 0 }).toEqual(near([0, 3.25, 0]));
});

test('a timer counts whole periods and keeps the rest', () => {
  const timer = { period: [0.4], waited: [0] };
  expect([0.3, 0.1, 1, 0.2].map((dt) => periodsPassed(0, timer, dt))).toEqual([0, 1, 2, 1]);
});
