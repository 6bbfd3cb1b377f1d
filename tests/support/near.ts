import type { Triple, Vector } from '../../src/math/vector';

/** Matches a vector to within half a unit of the given decimal place. */
export function near([x, y, z]: Triple, digits = 2): Vector {
  return { x: expect.closeTo(x, digits), y: expect.closeTo(y, digits), z: expect.closeTo(z, digits) };
}

export function expectBetween(value: number, low: number, high: number): void {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
}
