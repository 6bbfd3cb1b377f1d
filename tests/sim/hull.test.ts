import fc from 'fast-check';
import { measure } from '../../src/formats/models/measure';
import { finish } from '../../src/math/task';
import { cross, dot, fromTriple, normalize, subtract, vector } from '../../src/math/vector';
import { convexHull } from '../../src/sim/models/hull';

test('a hull is closed and holds every point, however many coincide or share a plane', () => {
  const coordinate = fc.integer({ min: 0, max: 4 });
  const cloud = fc.array(fc.tuple(coordinate, coordinate, coordinate), { maxLength: 60 });
  const property = fc.property(cloud, (extra) => {
    const points = [[0, 0, 0], [4, 0, 0], [0, 4, 0], [0, 0, 4], ...extra] as const;
    const hull = finish(convexHull(points.flat()));
    const edges: string[][] = [];
    let highest = 0;
    for (let at = 0; at < hull.length; at += 9) {
      const [a, b, c] = [0, 3, 6].map((i) => vector(hull[at + i], hull[at + i + 1], hull[at + i + 2]));
      const normal = normalize(cross(subtract(b, a), subtract(c, a)));
      for (const point of points) highest = Math.max(highest, dot(normal, subtract(fromTriple(point), a)));
      edges.push(
        ...[
          [a, b],
          [b, c],
          [c, a],
        ].map((ends) => ends.map((end) => JSON.stringify(end))),
      );
    }
    expect(hull.length).toBeGreaterThanOrEqual(36);
    expect(highest).toBeLessThan(1e-9);
    expect(edges.map(String).sort()).toEqual(edges.map((ends) => String(ends.toReversed())).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the hull of a slanting flat shape is a thin slab', () => {
  const hull = finish(convexHull([0, 0, 0, 3, 4, 0, 3, 4, 2, 0, 0, 2]));
  expect(measure({ objects: [Float64Array.from(hull)] }).area).toBeCloseTo(2 * 10 + 14 * 0.01, 3);
});

test('the hull of a fine ball has fewer triangles, and nearly all its area', () => {
  const count = 12_000;
  const points = Array.from({ length: count }, (_, i) => {
    const y = 1 - (2 * i + 1) / count;
    return [Math.sqrt(1 - y * y) * Math.cos(i * 2.39996), y, Math.sqrt(1 - y * y) * Math.sin(i * 2.39996)];
  });
  const { triangles, area } = measure({ objects: [Float64Array.from(finish(convexHull(points.flat())))] });
  expect(triangles).toBeLessThan(count * 1.8);
  expect(area / (4 * Math.PI)).toBeCloseTo(1, 2);
});
