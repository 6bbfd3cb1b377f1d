import { MARKS, wordOf } from '../../../src/views/logic/marks';
import { SmallWorld } from '../../support/small-world';

test.each([
  [{ when: ['a', '!b'] }, 'ALL'],
  [{ any: ['a', 'b'] }, 'ANY'],
  [{ when: '!a' }, 'NOT'],
])('the relay %j reads %s', (relay, word) => {
  expect(wordOf(new SmallWorld({ relay }), 1)).toBe(word);
});

test("a counter's pips fill, and differ in size as well as in colour", () => {
  const world = new SmallWorld({ counter: { limit: 4 } });
  world.columns.counter.count[1] = 3;
  const pips = MARKS.counter(world, 1).slice(0, 4);
  expect(pips.map(({ lit }) => lit)).toEqual([true, true, true, false]);
  expect(pips[0].height).toBeGreaterThan(2 * pips[3].height);
});

test("a timer's dial shows the share that is left", () => {
  const world = new SmallWorld({ timer: { seconds: 8 } });
  world.columns.timer.left[1] = 2;
  const dial = MARKS.timer(world, 1).filter(({ roll }) => roll !== undefined);
  expect(dial.filter(({ lit }) => lit).length / dial.length).toBe(0.25);
});
