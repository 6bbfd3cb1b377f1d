import fc from 'fast-check';
import { facetsOf } from '../../src/math/facets';
import { rotate } from '../../src/math/quaternion';
import { distanceTo } from '../../src/math/solid';
import { penetrates, sweep, type Box } from '../../src/math/sweep';
import { approach, faceNormal, mapTriangle, nearestBetween, triangle, type Triangle } from '../../src/math/triangle';
import { add, addScaled, distance, dot, length, mix, scale, subtract, vector } from '../../src/math/vector';
import type { Vector } from '../../src/math/vector';
import { point, real, rotation, solid } from '../support/properties';

const cornersOf = ({ a, b, c }: Triangle): Vector[] => [a, b, c];
const moved = (face: Triangle, delta: Vector, time: number): Triangle =>
  mapTriangle(face, (at) => addScaled(at, delta, time));

/** The weights, adding up to 1, that put a mix of these points nearest the origin. By Gaussian elimination. */
function nearestMix([first, ...rest]: Vector[]): number[] {
  const edges = rest.map((each) => subtract(each, first));
  const rows = edges.map((edge) => [...edges.map((other) => dot(edge, other)), -dot(edge, first)]);
  rows.forEach((pivot, i) =>
    rows.forEach((row, j) => {
      const factor = row[i] / pivot[i];
      if (i !== j) row.forEach((_, k) => (row[k] -= factor * pivot[k]));
    }),
  );
  const weights = rows.map((row, i) => row[edges.length] / row[i]);
  return [1 - weights.reduce((sum, each) => sum + each, 0), ...weights];
}

/** The distance between two convex hulls, by trying every mix of up to four of their differences. */
function apart(first: Vector[], second: Vector[]): number {
  const differences = first.flatMap((a) => second.map((b) => subtract(a, b)));
  const least = (chosen: Vector[], from: number): number => {
    const weights = chosen.length > 0 ? nearestMix(chosen) : [NaN];
    let best = weights.every((weight) => weight >= 0)
      ? length(chosen.reduce((sum, each, i) => addScaled(sum, each, weights[i]), vector()))
      : Infinity;
    for (let i = from; i < differences.length && chosen.length < 4; i++)
      best = Math.min(best, least([...chosen, differences[i]], i + 1));
    return best;
  };
  return least([], 0);
}

const between = (first: Triangle, second: Triangle): number => apart(cornersOf(first), cornersOf(second));
const of = (corner: fc.Arbitrary<Vector>): fc.Arbitrary<Triangle> =>
  fc.tuple(corner, corner, corner).map((corners) => triangle(...corners));
const turned = (first: fc.Arbitrary<Triangle>, second = first): fc.Arbitrary<Triangle[]> =>
  fc
    .tuple(first, second, rotation)
    .map(([a, b, by]) => [a, b].map((face) => mapTriangle(face, (at) => rotate(by, at))));
const whole = fc.integer({ min: -1, max: 1 });
const onGrid = of(fc.record({ x: whole, y: whole, z: whole }));
const flat = (y: fc.Arbitrary<number>): fc.Arbitrary<Triangle> => of(fc.record({ x: real(-3, 3), y, z: real(-3, 3) }));
const degenerate = fc
  .tuple(point, point, fc.constantFrom(0, 0.3, 1), fc.constantFrom(0, 1))
  .map(([a, b, t, u]) => triangle(a, mix(a, b, u), mix(a, b, t * u)));
const RUNS = { numRuns: Number(process.env.TRIANGLE_RUNS ?? 30) };

describe.each<[string, fc.Arbitrary<Triangle[]>]>([
  ['in any position', fc.tuple(of(point), of(point))],
  ['that share corners, edges and planes', fc.oneof(fc.tuple(onGrid, onGrid), turned(onGrid))],
  ['in one plane', turned(flat(fc.constant(0)))],
  ['that are nearly parallel', turned(flat(fc.constant(0)), flat(real(0.1, 0.1 + 1e-7)))],
  ['with no area', turned(degenerate, fc.oneof(degenerate, of(point)))],
  [
    'that just touch',
    fc
      .tuple(of(point), point, point)
      .map(([face, b, c]) => [face, triangle(mix(face.a, mix(face.b, face.c, 0.5), 0.5), b, c)]),
  ],
])('triangles %s', (_name, pairs) => {
  test('are as near as brute force finds, at points that lie on them', () => {
    fc.assert(
      fc.property(pairs, ([first, second]) => {
        const nearest = nearestBetween(first, second);
        expect(nearest.distance).toBeCloseTo(between(first, second), 6);
        expect(distance(nearest.onFirst, nearest.onSecond)).toBeCloseTo(nearest.distance, 9);
        expect(apart([nearest.onFirst], cornersOf(first)) + apart([nearest.onSecond], cornersOf(second))).toBeCloseTo(
          0,
          6,
        );
      }),
      RUNS,
    );
  });

  test('approach as far as the gap, never nearer and never short', () => {
    const gap = 0.2;
    fc.assert(
      fc.property(pairs, point, ([first, still], way) => {
        const [start, delta] = [moved(first, way, -1), scale(way, 2)];
        fc.pre(nearestBetween(start, still).distance > gap);
        const met = approach(start, delta, still, gap);
        const end = moved(start, delta, met?.time ?? 1);
        const room = apart([...cornersOf(start), ...cornersOf(end)], cornersOf(still));
        expect(room).toBeGreaterThan(gap - 1e-6);
        if (!met) return;
        expect(apart([addScaled(met.point, met.normal, gap)], cornersOf(end))).toBeCloseTo(0, 6);
        expect(apart([met.point], cornersOf(still))).toBeCloseTo(0, 6);
      }),
      { numRuns: RUNS.numRuns / 5 },
    );
  });
});

/** Whether anything is left of a triangle that is clipped to a box, grown by `slack`. */
function isIn({ centre, half }: Box, face: Triangle, slack: number): boolean {
  let left = cornersOf(face);
  for (const axis of ['x', 'y', 'z'] as const) {
    for (const side of [-1, 1]) {
      const beyond = (at: Vector): number => side * (at[axis] - centre[axis]) - half[axis] - slack;
      left = left.flatMap((at, i, all) => {
        const next = all[(i + 1) % all.length];
        const crossing = beyond(at) * beyond(next) < 0 ? [mix(at, next, beyond(at) / (beyond(at) - beyond(next)))] : [];
        return beyond(at) <= 0 ? [at, ...crossing] : crossing;
      });
    }
  }
  return left.length > 0;
}

test('a box swept at a triangle stops at the first touch, and can slide on from there', () => {
  const half = fc.record({ x: real(0.1, 1), y: real(0.1, 1), z: real(0.1, 1) });
  let hits = 0;
  fc.assert(
    fc.property(point, half, fc.oneof(of(point), onGrid, degenerate), (centre, half, face) => {
      const delta = scale(centre, -2);
      const after = (time: number): Box => ({ half, centre: addScaled(centre, delta, time) });
      expect(penetrates(after(0.4), face)).toBe(isIn(after(0.4), face, -1e-6));
      fc.pre(!isIn(after(0), face, 1e-4));
      const hit = sweep(after(0), delta, face);
      const steps = Array.from({ length: 21 }, (_, step) => after(((hit?.time ?? 1) * step) / 20));
      expect(steps.some((box) => isIn(box, face, -1e-4))).toBe(false);
      if (!hit) return;
      hits++;
      expect(isIn(after(hit.time), face, 1e-4)).toBe(true);
      expect(sweep(after(hit.time), addScaled(delta, hit.normal, -dot(delta, hit.normal)), face)).toBeUndefined();
    }),
    { numRuns: RUNS.numRuns * 5 },
  );
  expect(hits).toBeGreaterThan(40);
});

test("a solid's facets face out, and lie within 3 mm of it, or 2 cm of a sphere", () => {
  fc.assert(
    fc.property(solid, point, (target, viewer) => {
      const facets = facetsOf(target, viewer);
      expect(Math.max(...facets.flatMap(cornersOf).map((corner) => distanceTo(target, corner)))).toBeLessThan(
        target.shape === 'sphere' ? 0.02 : 0.003,
      );
      expect(Math.min(...facets.map((face) => distanceTo(target, add(face.a, faceNormal(face)))))).toBeGreaterThan(
        0.99,
      );
    }),
    RUNS,
  );
});
