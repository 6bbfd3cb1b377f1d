import type { ComponentValues } from '../../src/ecs/registry';
import { getTriple } from '../../src/ecs/field';
import { spawn } from '../../src/systems/dispensers';
import { DT, repeat } from '../support/arrays';
import { SmallWorld } from '../support/small-world';

function dispensing(dispenser: ComponentValues['dispenser']): SmallWorld {
  return new SmallWorld({ position: [0, 5, 0], dispenser });
}

/** Gives how many drops exist afterwards. */
function run(world: SmallWorld, ticks: number): number {
  repeat(ticks, () => spawn([1], world.columns, DT, world));
  return world.having('dispensed').length;
}

test('drops one each period up to its count, and replaces a lost one', () => {
  const world = dispensing({ period: 0.5, count: 2 });
  expect([29, 1, 29, 1, 90].map((ticks) => run(world, ticks))).toEqual([0, 1, 1, 2, 2]);
  world.destroy(2);
  world.endTick();
  expect([29, 1].map((ticks) => run(world, ticks))).toEqual([1, 2]);
});

test('takes its masses in turn, and drops beside a blocked mouth', () => {
  const world = dispensing({ period: 0.1, count: 3, masses: [1, 100] });
  run(world, 18);
  expect([2, 3, 4].map((id) => world.columns.body.mass[id])).toEqual([1, 100, 1]);
  expect([2, 3].map((id) => getTriple(world.columns.position, id))).toEqual([
    [0, 5, 0],
    [0, 5, 1.45],
  ]);
});

test('waits for its condition, and for room in the world', () => {
  const world = dispensing({ period: 0.1, when: 'on' });
  expect(run(world, 60)).toBe(0);
  world.flags.add('on');
  const isFull = jest.spyOn(world, 'isFull', 'get').mockReturnValue(true);
  expect(run(world, 60)).toBe(0);
  isFull.mockRestore();
  expect(run(world, 6)).toBe(1);
});

test('each dispenser counts only its own drops', () => {
  const dispenser = { period: 0.1, count: 1 };
  const world = new SmallWorld({ dispenser }, { dispenser, position: [9, 0, 0] });
  repeat(18, () => spawn([1, 2], world.columns, DT, world));
  expect(world.having('dispensed').map((id) => world.columns.position.x[id])).toEqual([0, 9]);
});
