import { belts } from '../../../src/systems/platforms/belts';
import { doors } from '../../../src/systems/platforms/doors';
import { lifts } from '../../../src/systems/platforms/lifts';
import { movement } from '../../../src/systems/core/movement';
import { DT, repeat } from '../../support/arrays';
import { SmallWorld } from '../../support/small-world';

function heightAfter(system: typeof doors | typeof lifts, world: SmallWorld, ticks: number): number {
  repeat(ticks, () => {
    system([1], world.columns, DT, world);
    movement([1], world.columns, DT);
  });
  return Math.round(world.columns.position.y[1] * 1000) / 1000 + 0;
}

test('a belt runs while its condition holds', () => {
  const conveyor = { velocity: { x: [], y: [], z: [] }, when: ['power', '!power'], running: [0, 1] };
  belts([0, 1], { conveyor }, DT, { flags: new Set(['power']) });
  expect(conveyor.running).toEqual([1, 0]);
});

test('a lift eases out by its travel and back, once a period', () => {
  const world = new SmallWorld({ lift: { travel: [0, 4, 0], period: 6 } });
  expect([60, 30, 90, 180].map((ticks) => heightAfter(lifts, world, ticks))).toEqual([1, 2, 4, 0]);
});

test('a lift stops where it is when its condition ends', () => {
  const world = new SmallWorld({ lift: { travel: [0, 4, 0], period: 6, when: '!stop' } });
  heightAfter(lifts, world, 90);
  world.flags.add('stop');
  expect(heightAfter(lifts, world, 90)).toBe(2);
});

test('a door slides out while its condition holds and back after, with one event each way', () => {
  const world = new SmallWorld({ door: { travel: [0, 3, 0], duration: 1, when: 'open' } });
  expect(heightAfter(doors, world, 30)).toBe(0);
  world.flags.add('open');
  expect([30, 30, 30].map((ticks) => heightAfter(doors, world, ticks))).toEqual([1.5, 3, 3]);
  world.flags.clear();
  expect(heightAfter(doors, world, 90)).toBe(0);
  expect(world.eventTypes).toEqual(['door', 'door']);
});

test('a door takes its duration to open', () => {
  const world = new SmallWorld({ door: { travel: [0, 3, 0], duration: 2 } });
  expect([60, 60].map((ticks) => heightAfter(doors, world, ticks))).toEqual([1.5, 3]);
});
