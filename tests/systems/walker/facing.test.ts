import { actionBit } from '../../../src/components/core/actions';
import { facing } from '../../../src/systems/walker/facing';
import { Bench, DT, repeat } from '../../support/arrays';

test('a walker turns to the way it is steered, at two turns a second', () => {
  const bench = new Bench({ walker: {} });
  const { player, walker } = bench.columns;
  facing([0], bench.columns, 0, bench);
  [player.yaw[0], player.forward[0]] = [90, 1];
  facing([0], bench.columns, DT, bench);
  expect(walker.facing[0]).toBeCloseTo(12);
  repeat(9, () => facing([0], bench.columns, DT, bench));
  expect(walker.facing[0]).toBeCloseTo(90);
});

test('a climber faces its ladder', () => {
  const bench = new Bench({ walker: {} }, { ladder: {}, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] });
  bench.columns.ladder.rider[1] = bench.serialOf(0);
  repeat(10, () => facing([0], bench.columns, DT, bench));
  expect(bench.columns.walker.facing[0]).toBeCloseTo(-90);
});

test('holding `slow` eases the pace and keeps the direction', () => {
  const bench = new Bench({ walker: {} });
  const { right, forward, held } = bench.columns.player;
  [right[0], forward[0], held[0]] = [0.5, 0.5, actionBit('slow')];
  facing([0], bench.columns, DT, bench);
  expect([right[0], forward[0]]).toEqual([0.18, 0.18]);
});
