import { actionBit } from '../../../src/components/core/actions';
import { getVector } from '../../../src/ecs/field';
import { walking } from '../../../src/systems/characters/walking';
import { focus } from '../../../src/systems/gunner/focus';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';

function walker(): { world: SmallWorld; tick: () => void } {
  const world = new SmallWorld({ character: { speed: 4, jumpHeight: 1 } });
  world.columns.footing.grounded[1] = 1;
  return { world, tick: () => walking([1], world.columns, DT, world) };
}

test('walking reaches full speed over the ground in a tenth of a second, with a footstep each stride', () => {
  const { world, tick } = walker();
  const { player, footing, velocity } = world.columns;
  [player.forward[1], footing.carry.x[1], velocity.x[1]] = [1, 2, 2];
  repeat(3, tick);
  expect(getVector(velocity, 1)).toEqual(near([2, 0, 2], 9));
  repeat(57, tick);
  expect(getVector(velocity, 1)).toEqual(near([2, 0, 4], 9));
  expect(world.eventTypes).toEqual(['footstep', 'footstep']);
});

test('in the air it falls, and keeps its speed with no steering', () => {
  const { world, tick } = walker();
  [world.columns.footing.grounded[1], world.columns.velocity.z[1]] = [0, 3];
  repeat(60, tick);
  expect(getVector(world.columns.velocity, 1)).toEqual(near([0, -9.81, 3], 9));
});

test.each([
  [4, ['jump']],
  [6, []],
])('a jump %d ticks after leaving a ledge gives %j', (late, events) => {
  const { world, tick } = walker();
  tick();
  world.columns.footing.grounded[1] = 0;
  repeat(late, tick);
  world.columns.player.pressed[1] = actionBit('jump');
  tick();
  expect(world.eventTypes).toEqual(events);
});

test.each([
  [7, ['jump']],
  [9, []],
])('a jump %d ticks before landing gives %j', (early, events) => {
  const { world, tick } = walker();
  [world.columns.footing.grounded[1], world.columns.player.pressed[1]] = [0, actionBit('jump')];
  tick();
  world.columns.player.pressed[1] = 0;
  repeat(early, tick);
  world.columns.footing.grounded[1] = 1;
  tick();
  expect(world.eventTypes).toEqual(events);
});

test('focus eases the pace, drains in real time, and once spent waits for a fresh press', () => {
  const world = new SmallWorld({ focus: { pace: 0.01, duration: 2, recharge: 4 } });
  const { player, focus: state } = world.columns;
  const tick = (): void => focus([1], world.columns, DT * world.pace, world);
  player.held[1] = actionBit('slow');
  tick();
  expect(world.pace).toBeCloseTo(1 - 3.2 / 60, 9);
  repeat(59, tick);
  expect([world.pace, state.meter[1]]).toEqual([0.01, expect.closeTo(0.5, 9)]);
  repeat(120, tick);
  expect([world.pace, state.meter[1]]).toEqual([1, expect.closeTo(0.25, 1)]);
  player.held[1] = 0;
  tick();
  player.held[1] = actionBit('slow');
  tick();
  expect(world.events).toEqual([true, false, true].map((on) => ({ tick: 0, type: 'slow', on })));
});

test('a jump from a rising lift adds its speed', () => {
  const [still, rising] = [0, 2].map((carry) => {
    const { world, tick } = walker();
    [world.columns.player.pressed[1], world.columns.footing.carry.y[1]] = [actionBit('jump'), carry];
    tick();
    return world.columns.velocity.y[1];
  });
  expect(rising - still).toBeCloseTo(2);
});

test('there are no footsteps in the air', () => {
  const { world, tick } = walker();
  [world.columns.footing.grounded[1], world.columns.velocity.z[1]] = [0, 3];
  repeat(60, tick);
  expect(world.events).toEqual([]);
});
