import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { drone, FORWARD } from '../support/trial';

function gate(name: string, position: Triple, when: string[] = []): Placement {
  return { prefab: 'gate', name, position, size: [4, 4, 1], volume: { when }, checkpoint: { flags: [name] } };
}

function missesOf(gates: Placement[], yaw = 0): string[] {
  const { events } = start([drone([0, 5, 0]), ...gates]).play({ ticks: 180, yaw, move: FORWARD });
  return events.flatMap((event) => (event.type === 'gate-missed' ? event.target : []));
}

test.each([
  ['through the ring', 1.9, []],
  ['beside it', 2.1, ['first']],
  ['far wide of it', 17, []],
])('flying %s', (_way, aside, misses) => {
  expect(missesOf([gate('first', [aside, 5, 10])])).toEqual(misses);
});

test('going past backwards, or past any gate but the next, is no miss', () => {
  expect(missesOf([gate('first', [3, 5, -10])], 180)).toEqual([]);
  expect(missesOf([gate('first', [0, 5, 60]), gate('second', [3, 5, 10], ['first'])])).toEqual([]);
});

test('going through a later gate is a miss only if that waits for the next', () => {
  expect(missesOf([gate('first', [40, 5, 5]), gate('second', [0, 5, 10], ['first'])])).toEqual(['first']);
  expect(missesOf([gate('first', [40, 5, 5]), gate('second', [0, 5, 10])])).toEqual([]);
});
