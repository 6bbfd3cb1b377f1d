import fc from 'fast-check';
import { Hasher } from '../../src/math/hash';
import { Random } from '../../src/math/random';
import { countDown, moveToward, smoothstep, wrapDegrees } from '../../src/math/scalar';
import { angle } from '../support/properties';

test('wrapDegrees gives the same angle in (-180, 180]', () => {
  fc.assert(
    fc.property(angle, (degrees) => {
      const wrapped = wrapDegrees(degrees);
      const turns = (degrees - wrapped) / 360;
      return wrapped > -180 && wrapped <= 180 && Math.abs(turns - Math.round(turns)) < 1e-12;
    }),
  );
  expect(wrapDegrees(-180)).toBe(180);
});

test('a timer lasts exactly its number of ticks', () => {
  for (let ticks = 1; ticks <= 300; ticks++) {
    let counted = 0;
    for (let left = ticks / 60; left > 0; left = countDown(left, 1 / 60)) counted++;
    expect(counted).toBe(ticks);
  }
});

test('moveToward and smoothstep stop at their ends', () => {
  expect([moveToward(0, 5, 2), moveToward(4, 5, 2), moveToward(0, -5, 2)]).toEqual([2, 5, -2]);
  expect([0, 2, 3, 4, 9].map((value) => smoothstep(2, 4, value))).toEqual([0, 0, 0.5, 1, 1]);
});

test('Random is even, and its state is all there is to it', () => {
  const random = new Random(7);
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 20_000; i++) counts[random.below(4)]++;
  for (const count of counts) expect(Math.abs(count - 5000)).toBeLessThan(200);
  expect(new Random(random.state).next()).toBe(random.next());
  expect(new Random(1).next()).not.toBe(new Random(2).next());
});

test('Hasher tells apart one bit, order and nesting, but not the two zeros', () => {
  const digest = (value: unknown): string => {
    const hasher = new Hasher();
    hasher.add(value);
    return hasher.digest();
  };
  const values = [1, 1 + Number.EPSILON, -1, '1', [1, 2], [2, 1], [[1], 2], ['a', 'b'], ['ab', ''], true, false];
  expect(new Set(values.map(digest)).size).toBe(values.length);
  expect(digest(-0)).toBe(digest(0));
  expect(digest(0)).toMatch(/^[0-9a-f]{8}$/);
});
