import { actionBit } from '../../../src/components/core/actions';
import { facing } from '../../../src/systems/walker/facing';
import { DT, repeat } from '../../support/arrays';
import { SmallWorld } from '../../support/small-world';

test('a walker turns to the way it is steered, at two turns a second', () => {
  const world = new SmallWorld({ walker: {} });
  const { player, walker } = world.columns;
  facing([1], world.columns, 0, world);
  [player.yaw[1], player.forward[1]] = [90, 1];
  facing([1], world.columns, DT, world);
  expect(walker.facing[1]).toBeCloseTo(12);
  repeat(9, () => facing([1], world.columns, DT, world));
  expect(walker.facing[1]).toBeCloseTo(90);
});

test('a climber faces its ladder', () => {
  const world = new SmallWorld({ walker: {} }, { ladder: {}, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] });
  world.columns.ladder.rider[2] = world.serialOf(1);
  repeat(10, () => facing([1], world.columns, DT, world));
  expect(world.columns.walker.facing[1]).toBeCloseTo(-90);
});

test('holding `slow` eases the pace and keeps the direction', () => {
  const world = new SmallWorld({ walker: {} });
  const { right, forward, held } = world.columns.player;
  [right[1], forward[1], held[1]] = [0.5, 0.5, actionBit('slow')];
  facing([1], world.columns, DT, world);
  expect([right[1], forward[1]]).toEqual([0.18, 0.18]);
});
