import type { ComponentValues } from '../../../src/ecs/registry';
import { getVector, setVector } from '../../../src/ecs/field';
import { vector } from '../../../src/math/vector';
import { movement } from '../../../src/systems/core/movement';
import { periodsPassed } from '../../../src/systems/core/periods';
import { banking, unbanking } from '../../../src/systems/strays/banking';
import { catching, streaks } from '../../../src/systems/strays/catching';
import { fieldSpawn } from '../../../src/systems/strays/spawning';
import { starting } from '../../../src/systems/strays/starting';
import { wandering } from '../../../src/systems/strays/wandering';
import { Bench, DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';

function going(x: number, speed: number, y = 0.25): ComponentValues {
  return { position: [x, y, 0], size: [1, 0.5, 1], velocity: [speed, 0, 0], stray: { slowest: 0, fastest: 0 } };
}

/** Gives each stray's velocity along X afterwards. */
function run(bench: Bench, ticks: number): number[] {
  const ids = bench.having('stray');
  starting(ids, bench.columns, 0, bench);
  repeat(ticks, () => {
    for (const system of [movement, wandering, catching]) system(ids, bench.columns, DT, bench);
  });
  return ids.map((id) => bench.columns.velocity.x[id]);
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
  expect(run(new Bench(...entities), 60)).toEqual(velocities);
});

test('a stray that is caught stops, and turns the next one back', () => {
  const bench = new Bench(going(0, 1), going(-3, 2), { position: [1, 0.25, 0], player: {} });
  expect(run(bench, 90)).toEqual([0, -2]);
  expect(bench.eventTypes).toEqual(['collected']);
});

test('each catch in a streak scores one more, until its window closes', () => {
  const bench = new Bench({ tally: { window: 1 } }, ...[10, 20, 30, 40].map((x) => going(x, 0)));
  const { position, tally } = bench.columns;
  for (const [i, wait] of [0, 59, 59, 61].entries()) {
    repeat(wait, () => streaks([0], bench.columns, DT));
    setVector(position, 0, vector(10 * (i + 1), 0.25, 0));
    run(bench, 1);
  }
  expect(bench.events).toMatchObject([1, 2, 3, 1].map((streak) => ({ type: 'collected', streak })));
  expect([tally.caught[0], tally.score[0], tally.best[0]]).toEqual([4, 7, 3]);
});

test('nothing is caught once the level has ended', () => {
  const bench = new Bench({ player: {} }, going(0, 1));
  bench.outcome = 'lost';
  expect(run(bench, 1)).toEqual([1]);
});

test('a field stands its strays on its own plane, and waits for room in the world', () => {
  const bench = new Bench({ position: [50, 3, 0], size: [9, 1, 9], spawner: { period: 0.1 } });
  const fill = (ticks: number): number => {
    repeat(ticks, () => fieldSpawn([0], bench.columns, DT, bench));
    return bench.spawned.length;
  };
  bench.isFull = true;
  expect(fill(60)).toBe(0);
  bench.isFull = false;
  expect([1, 4, 1].map(fill)).toEqual([1, 1, 2]);
  expect({ ...getVector(bench.columns.position, 1), x: 0, z: 0 }).toEqual(near([0, 3.25, 0]));
});

test('a timer counts whole periods and keeps the rest', () => {
  const timer = { period: [0.4], waited: [0] };
  expect([0.3, 0.1, 1, 0.2].map((dt) => periodsPassed(0, timer, dt))).toEqual([0, 1, 2, 1]);
});

test('a tally is banked only at a checkpoint, and comes back whole with no flag left over', () => {
  const [before, after] = [new Bench({ tally: {} }), new Bench({ tally: {} })];
  const { caught, score, best } = before.columns.tally;
  [caught[0], score[0], best[0]] = [5, 9, 3];
  const world: Parameters<typeof banking>[3] = { events: [], progress: before.progress };
  banking([0], before.columns, DT, world);
  expect(world.progress.flags).toEqual([]);
  world.events.push({ tick: 1, type: 'checkpoint', target: 'gate' });
  banking([0], before.columns, DT, world);

  for (const flag of world.progress.flags) after.flags.add(flag);
  unbanking([0], after.columns, 0, after);
  const { tally } = after.columns;
  expect([tally.caught[0], tally.score[0], tally.best[0], after.flags.size]).toEqual([5, 9, 3, 0]);
});
