import fc from 'fast-check';
import { Grid, MOST_NEIGHBOURS, Rectangles } from '../../src/math/grid';
import { real } from '../support/properties';

type Rectangle = [x: number, z: number, halfX: number, halfZ: number];

// Whole and half metres make rectangles that just touch, or lie on one another or on the edge of a cell.
const place = fc.oneof(real(-10, 10), fc.integer({ min: -3, max: 3 }));
const half = fc.oneof(real(0, 1.5), fc.constantFrom(0, 0.5));
const rectangle = fc.oneof(
  { weight: 60, arbitrary: fc.tuple(place, place, half, half) },
  { weight: 1, arbitrary: fc.tuple(real(-1e6, 1e6), place, half, real(0, 30)) },
);
const crowd = fc.array(rectangle, { maxLength: 60, size: 'max' });

function touch([x, z, halfX, halfZ]: Rectangle, b: Rectangle): boolean {
  return x - halfX <= b[0] + b[2] && x + halfX >= b[0] - b[2] && z - halfZ <= b[1] + b[3] && z + halfZ >= b[1] - b[3];
}

// One of each for every case, since a world keeps them from tick to tick.
const [grid, rectangles] = [new Grid(), new Rectangles()];

function build(items: readonly Rectangle[]): void {
  rectangles.resize(items.length);
  items.forEach((item, i) => rectangles.set(i, ...item));
  grid.build(rectangles);
}

test('finds each pair that brute force does, once', () => {
  fc.assert(
    fc.property(crowd, (items) => {
      build(items);
      const found: string[] = [];
      grid.pairs((a, b) => found.push(`${Math.max(a, b)} ${Math.min(a, b)}`));
      const wanted = items.flatMap((a, i) => items.slice(0, i).flatMap((b, j) => (touch(a, b) ? `${i} ${j}` : [])));
      expect(found.sort()).toEqual(wanted.sort());
    }),
  );
});

test('finds what touches a rectangle of any size, in the crowd or outside it', () => {
  const query = fc.oneof(rectangle, fc.tuple(real(-40, 40), real(-40, 40), real(0, 40), real(0, 40)));
  fc.assert(
    fc.property(crowd, query, (items, [x, z, halfX, halfZ]) => {
      build(items);
      const found: number[] = [];
      grid.within(x - halfX, x + halfX, z - halfZ, z + halfZ, (item) => found.push(item));
      expect(found.sort((a, b) => a - b)).toEqual(
        [...items.keys()].filter((i) => touch(items[i], [x, z, halfX, halfZ])),
      );
    }),
  );
});

test('finds the pairs that only just touch, all along a line too long for a packed corner', () => {
  const items = Array.from({ length: 3000 }, (_, i): Rectangle => [i + 0.25 * (i >> 1), i + 0.25 * (i >> 1), 0.5, 0.5]);
  build(items);
  const found: number[] = [];
  grid.pairs((a, b) => found.push(a + b));
  expect(found.sort((a, b) => a - b)).toEqual(Array.from({ length: 1500 }, (_, i) => 4 * i + 1));
});

describe('with too many in one cell', () => {
  const row = Array.from({ length: 2000 }, (_, i): Rectangle => [i % 50, 3 * Math.floor(i / 50), 0.5, 0.5]);

  test.each<[string, Rectangle]>([
    ['far off', [9e5, 9e5, 0.5, 0.5]],
    ['very large', [500, 0, 400, 400]],
  ])('one that is %s loses no pair', (_what, odd) => {
    build([...row, odd]);
    const found: string[] = [];
    grid.pairs((a, b) => found.push(`${Math.min(a, b)} ${Math.max(a, b)}`));
    expect(found.sort()).toEqual([...row.keys()].flatMap((i) => (i % 50 < 49 ? `${i} ${i + 1}` : [])).sort());
    const near: number[] = [];
    grid.within(0.9, 1.1, 2.9, 3.1, (item) => near.push(item));
    expect(near).toEqual([51]);
  });

  test('a pile gives each item a few pairs', () => {
    build(Array<Rectangle>(5000).fill([0, 0, 0.5, 0.5]));
    const paired = new Set<number>();
    let visits = 0;
    grid.pairs((a, b) => (visits++, paired.add(a).add(b)));
    expect(paired.size).toBe(5000);
    expect(visits).toBeLessThanOrEqual(5000 * (MOST_NEIGHBOURS + 1));
  });
});
