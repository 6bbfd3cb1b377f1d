import type { ComponentValues } from '../../src/ecs/registry';
import { getTriple } from '../../src/ecs/field';
import { spawn } from '../../src/systems/dispensers';
import { Bench, DT, repeat } from '../support/arrays';

function dispensing(dispenser: ComponentValues['dispenser']): Bench {
  return new Bench({ position: [0, 5, 0], dispenser });
}

/** Gives how many drops exist afterwards. */
function run(bench: Bench, ticks: number): number {
  repeat(ticks, () => spawn([0], bench.columns, DT, bench));
  return bench.having('dispensed').length;
}

test('drops one each period up to its count, and replaces a lost one', () => {
  const bench = dispensing({ period: 0.5, count: 2 });
  expect([29, 1, 29, 1, 90].map((ticks) => run(bench, ticks))).toEqual([0, 1, 1, 2, 2]);
  bench.destroy(1);
  expect([29, 1].map((ticks) => run(bench, ticks))).toEqual([1, 2]);
});

test('takes its masses in turn, and drops beside a blocked mouth', () => {
  const bench = dispensing({ period: 0.1, count: 3, masses: [1, 100] });
  run(bench, 18);
  expect([1, 2, 3].map((id) => bench.columns.body.mass[id])).toEqual([1, 100, 1]);
  expect([1, 2].map((id) => getTriple(bench.columns.position, id))).toEqual([
    [0, 5, 0],
    [0, 5, 1.45],
  ]);
});

test('waits for its condition, and for room in the world', () => {
  const bench = dispensing({ period: 0.1, when: 'on' });
  expect(run(bench, 60)).toBe(0);
  bench.flags.add('on');
  bench.isFull = true;
  expect(run(bench, 60)).toBe(0);
  bench.isFull = false;
  expect(run(bench, 6)).toBe(1);
});

test('each dispenser counts only its own drops', () => {
  const dispenser = { period: 0.1, count: 1 };
  const bench = new Bench({ dispenser }, { dispenser, position: [9, 0, 0] });
  repeat(18, () => spawn([0, 1], bench.columns, DT, bench));
  expect(bench.having('dispensed').map((id) => bench.columns.position.x[id])).toEqual([0, 9]);
});
