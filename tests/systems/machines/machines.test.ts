import { belts } from '../../../src/systems/platforms/belts';
import { doors } from '../../../src/systems/platforms/doors';
import { lifts } from '../../../src/systems/platforms/lifts';
import { movement } from '../../../src/systems/core/movement';
import { Bench, DT, repeat } from '../../support/arrays';

function heightAfter(system: typeof doors, bench: Bench, ticks: number): number {
  repeat(ticks, () => {
    system([0], bench.columns, DT, bench);
    movement([0], bench.columns, DT);
  });
  return Math.round(bench.columns.position.y[0] * 1000) / 1000 + 0;
}

test('a belt runs while its condition holds', () => {
  const conveyor = { velocity: { x: [], y: [], z: [] }, when: ['power', '!power'], running: [0, 1] };
  belts([0, 1], { conveyor }, DT, { flags: new Set(['power']) });
  expect(conveyor.running).toEqual([1, 0]);
});

test('a lift eases out by its travel and back, once a period', () => {
  const bench = new Bench({ lift: { travel: [0, 4, 0], period: 6 } });
  expect([60, 30, 90, 180].map((ticks) => heightAfter(lifts, bench, ticks))).toEqual([1, 2, 4, 0]);
});

test('a lift stops where it is when its condition ends', () => {
  const bench = new Bench({ lift: { travel: [0, 4, 0], period: 6, when: '!stop' } });
  heightAfter(lifts, bench, 90);
  bench.flags.add('stop');
  expect(heightAfter(lifts, bench, 90)).toBe(2);
});

test('a door slides out while its condition holds and back after, with one event each way', () => {
  const bench = new Bench({ door: { travel: [0, 3, 0], duration: 1, when: 'open' } });
  expect(heightAfter(doors, bench, 30)).toBe(0);
  bench.flags.add('open');
  expect([30, 30, 30].map((ticks) => heightAfter(doors, bench, ticks))).toEqual([1.5, 3, 3]);
  bench.flags.clear();
  expect(heightAfter(doors, bench, 90)).toBe(0);
  expect(bench.eventTypes).toEqual(['door', 'door']);
});

test('a door takes its duration to open', () => {
  const bench = new Bench({ door: { travel: [0, 3, 0], duration: 2 } });
  expect([60, 60].map((ticks) => heightAfter(doors, bench, ticks))).toEqual([1.5, 3]);
});
