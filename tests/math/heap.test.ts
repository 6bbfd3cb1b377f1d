import { Heap } from '../../src/math/heap';
import { Random } from '../../src/math/random';

test('a heap gives its items back in order, and then nothing', () => {
  const random = new Random(1);
  const ranks = Array.from({ length: 200 }, () => Math.floor(random.between(0, 50)));
  const heap = new Heap();
  for (const rank of ranks) heap.push({ rank });
  expect(ranks.map(() => heap.pop().rank)).toEqual(ranks.toSorted((a, b) => a - b));
  expect(heap.pop()).toBeUndefined();
});
