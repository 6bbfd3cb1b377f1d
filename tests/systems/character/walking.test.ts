import { actionBit } from '../../../src/components/core/actions';
import { getVector } from '../../../src/ecs/field';
import { walking } from '../../../src/systems/characters/walking';
import { focus } from '../../../src/systems/gunner/focus';
import { Bench, DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';

function walker(): { bench: Bench; tick: () => void } {
  const bench = new Bench({ character: { speed: 4, jumpHeight: 1 } });
  bench.columns.footing.grounded[0] = 1;
  return { bench, tick: () => walking([0], bench.columns, DT, bench) };
}

test('walking reaches full speed over the ground in a tenth of a second, with a footstep each stride', () => {
  const { bench, tick } = walker();
  const { player, footing, velocity } = bench.columns;
  [player.forward[0], footing.carry.x[0], velocity.x[0]] = [1, 2, 2];
  repeat(3, tick);
  expect(getVector(velocity, 0)).toEqual(near([2, 0, 2], 9));
  repeat(57, tick);
  expect(getVector(velocity, 0)).toEqual(near([2, 0, 4], 9));
  expect(bench.eventTypes).toEqual(['footstep', 'footstep']);
});

test('in the air it falls, and keeps its speed with no steering', () => {
  const { bench, tick } = walker();
  [bench.columns.footing.grounded[0], bench.columns.velocity.z[0]] = [0, 3];
  repeat(60, tick);
  expect(getVector(bench.columns.velocity, 0)).toEqual(near([0, -9.81, 3], 9));
});

test.each([
  [4, ['jump']],
  [6, []],
])('a jump %d ticks after leaving a ledge gives %j', (late, events) => {
  const { bench, tick } = walker();
  tick();
  bench.columns.footing.grounded[0] = 0;
  repeat(late, tick);
  bench.columns.player.pressed[0] = actionBit('jump');
  tick();
  expect(bench.eventTypes).toEqual(events);
});

test.each([
  [7, ['jump']],
  [9, []],
])('a jump %d ticks before landing gives %j', (early, events) => {
  const { bench, tick } = walker();
  [bench.columns.footing.grounded[0], bench.columns.player.pressed[0]] = [0, actionBit('jump')];
  tick();
  bench.columns.player.pressed[0] = 0;
  repeat(early, tick);
  bench.columns.footing.grounded[0] = 1;
  tick();
  expect(bench.eventTypes).toEqual(events);
});

test('focus eases the pace, drains in real time, and once spent waits for a fresh press', () => {
  const bench = new Bench({ focus: { pace: 0.01, duration: 2, recharge: 4 } });
  const { player, focus: state } = bench.columns;
  const tick = (): void => focus([0], bench.columns, DT * bench.pace, bench);
  player.held[0] = actionBit('slow');
  tick();
  expect(bench.pace).toBeCloseTo(1 - 3.2 / 60, 9);
  repeat(59, tick);
  expect([bench.pace, state.meter[0]]).toEqual([0.01, expect.closeTo(0.5, 9)]);
  repeat(120, tick);
  expect([bench.pace, state.meter[0]]).toEqual([1, expect.closeTo(0.25, 1)]);
  player.held[0] = 0;
  tick();
  player.held[0] = actionBit('slow');
  tick();
  expect(bench.events).toEqual([true, false, true].map((on) => ({ type: 'slow', on })));
});

test('a jump from a rising lift adds its speed', () => {
  const [still, rising] = [0, 2].map((carry) => {
    const { bench, tick } = walker();
    [bench.columns.player.pressed[0], bench.columns.footing.carry.y[0]] = [actionBit('jump'), carry];
    tick();
    return bench.columns.velocity.y[0];
  });
  expect(rising - still).toBeCloseTo(2);
});

test('there are no footsteps in the air', () => {
  const { bench, tick } = walker();
  [bench.columns.footing.grounded[0], bench.columns.velocity.z[0]] = [0, 3];
  repeat(60, tick);
  expect(bench.events).toEqual([]);
});
