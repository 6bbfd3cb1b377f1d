import fc from 'fast-check';
import { triangulate } from '../../../src/views/optics/bed-triangles';
import '../../support/properties';

const grid = fc.record({
  columns: fc.integer({ min: 1, max: 22 }),
  rows: fc.integer({ min: 1, max: 22 }),
  shoals: fc.array(fc.nat(500), { maxLength: 5 }),
  isMiddleKept: fc.boolean(),
});

it('covers the water once, with no crack', () => {
  const property = fc.property(grid, ({ columns, rows, shoals, isMiddleKept }) => {
    const depths = Array.from({ length: (columns + 1) * (rows + 1) }, (_, i) => (shoals.includes(i) ? 1 : 2));
    const indices = triangulate({ columns, rows, depths, isMiddleKept });
    const place = (i: number) => [i % (columns + 1), Math.floor(i / (columns + 1))];
    const edges = indices.map((from, i) => [from, indices[i % 3 === 2 ? i - 2 : i + 1]]);
    const named = new Set(edges.map(String));
    const isOnRim = ([x, y]: number[], [u, v]: number[]) =>
      (x === u && x % columns === 0) || (y === v && y % rows === 0);
    expect(edges.filter(([from, to]) => !named.has(`${to},${from}`) && !isOnRim(place(from), place(to)))).toEqual([]);
    const area =
      edges.reduce((sum, [from, to]) => sum + place(from)[0] * place(to)[1] - place(to)[0] * place(from)[1], 0) / 2;
    expect(area).toBe(columns * rows);
  });
  fc.assert(property, { numRuns: 60 });
});

it('takes few triangles for open water', () => {
  const depths = Array<number>(65 * 65).fill(2);
  expect(triangulate({ columns: 64, rows: 64, depths, isMiddleKept: false }).length / 3).toBeLessThan(1300);
});
