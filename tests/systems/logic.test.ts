import type { Condition } from '../../src/ecs/condition';
import { counters, delays, relays, timers, toggles } from '../../src/systems/logic/parts';
import { DT, repeat } from '../support/arrays';

/** One part on plain arrays. `after` gives its `on` after so many ticks with just these flags set. */
function bench(name: string, system, fields: Record<string, unknown>) {
  const state = { on: 0, changed: 0, held: 0, left: 0, waited: 0, count: 0, ...fields };
  const part = Object.fromEntries(Object.entries(state).map(([key, value]) => [key, [value]]));
  const columns = { [name]: part, position: { x: [1], y: [2], z: [3] } };
  const events = [];
  const world = {
    flags: new Set(),
    tick: 100,
    emit: (event) => events.push(event),
    targetOf: () => name,
    has: () => true,
  };
  const after = (ticks: number, ...flags: string[]) => {
    world.flags = new Set(flags);
    repeat(ticks, () => (world.tick++, system([0], columns, DT, world)));
    return part.on[0];
  };
  return { part, events, world, after };
}

test.each<[string, Condition, Condition, number[]]>([
  ['all', ['a', 'b'], [], [0, 0, 0, 1]],
  ['any', [], ['a', 'b'], [0, 1, 1, 1]],
  ['not', '!a', [], [1, 0, 1, 0]],
  ['not both', [], ['!a', '!b'], [1, 1, 1, 0]],
  ['all of one list and any of another', 'a', ['!b', 'c'], [0, 1, 0, 0]],
])('a relay follows %s', (_, when, any, table) => {
  const { after } = bench('relay', relays, { when, any });
  expect([[], ['a'], ['b'], ['a', 'b']].map((flags) => after(1, ...flags))).toEqual(table);
});

test('a delay wants an unbroken wait, and drops at once', () => {
  const { after } = bench('delay', delays, { when: 'a', seconds: 2 });
  expect([after(119, 'a'), after(1), after(119, 'a'), after(1, 'a'), after(500, 'a'), after(1)]).toEqual([
    0, 0, 0, 1, 1, 0,
  ]);
});

test('a delay of no time follows its condition', () => {
  const { after } = bench('delay', delays, { when: 'a', seconds: 0 });
  expect([after(1), after(1, 'a'), after(1)]).toEqual([0, 1, 0]);
});

test('a timer runs for its seconds from a press, held or not, and ticks each second', () => {
  const { after, events } = bench('timer', timers, { when: 'a', seconds: 3, waits: 0 });
  expect([after(1, 'a'), after(179, 'a'), after(1, 'a'), after(60, 'a')]).toEqual([1, 1, 0, 0]);
  expect(events.map(({ type }) => type)).toEqual(['switched', 'ticked', 'ticked', 'switched']);
});

test('a second press fills a timer again', () => {
  const { after } = bench('timer', timers, { when: 'a', seconds: 1, waits: 0 });
  expect([after(1, 'a'), after(50), after(1, 'a'), after(59), after(1)]).toEqual([1, 1, 1, 1, 0]);
});

test('a timer that waits runs down from the release', () => {
  const { after } = bench('timer', timers, { when: 'a', seconds: 1, waits: 1 });
  expect([after(300, 'a'), after(59), after(1)]).toEqual([1, 1, 0]);
});

test('a toggle flips once for each press', () => {
  const { after } = bench('toggle', toggles, { when: 'a' });
  expect([after(9, 'a'), after(9), after(9, 'a'), after(9), after(9, 'a')]).toEqual([1, 1, 0, 0, 1]);
});

test('a counter counts presses up to its limit, and stays empty while it is reset', () => {
  const { after, part } = bench('counter', counters, { when: 'a', limit: 2, reset: 'r' });
  const press = (...flags: string[]) => [(after(9, ...flags), after(9, 'a', ...flags)), part.count[0]];
  expect([press(), press(), press(), press('r')].flat()).toEqual([0, 1, 1, 2, 1, 2, 0, 0]);
  // The press that began during the reset does not count when that ends.
  after(9, 'a');
  expect(part.count[0]).toBe(0);
});

test('a counter with no reset is never reset', () => {
  expect(bench('counter', counters, { when: 'a', limit: 1, reset: [] }).after(9, 'a')).toBe(1);
});

test('a part is heard once however fast it changes, and not at all if it is not drawn', () => {
  const { after, events, world } = bench('relay', relays, { when: 'a', any: [] });
  repeat(50, () => (after(1, 'a'), after(1)));
  world.has = () => false;
  after(60);
  after(1, 'a');
  expect(events).toEqual([{ type: 'switched', on: true, target: 'relay', point: [1, 2, 3] }]);
});
