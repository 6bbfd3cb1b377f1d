import fc from 'fast-check';
import { IDENTITY } from '../../src/math/quaternion';
import { closestPoint, distanceTo, normalsAt, type Solid } from '../../src/math/solid';
import { depthIn, exits, penetrates, sweep, type Box } from '../../src/math/sweep';
import { faceNormal, triangle } from '../../src/math/triangle';
import { add, addScaled, alongPlane, distance, dot, length, mix, scale, subtract, vector } from '../../src/math/vector';
import { march, sharesPoint } from '../support/brute-force';
import { near } from '../support/near';
import { heading, point, real, solid } from '../support/properties';

const box: fc.Arbitrary<Box> = fc.record({
  centre: point,
  half: fc.record({ x: real(0.1, 1), y: real(0.1, 1), z: real(0.1, 1) }),
});
const UNIT: Solid = { shape: 'box', centre: vector(), rotation: IDENTITY, half: vector(1, 1, 1) };
const at = (x: number, y: number, z: number): Box => ({ centre: vector(x, y, z), half: vector(0.5, 0.5, 0.5) });

/** How early a box may be stopped: a cylinder counts as a prism of many sides. */
function slack({ shape, half }: Solid): number {
  return 1e-4 + (shape === 'cylinder' ? 0.03 * half.x : 0);
}

test('a sweep stops at the first touch: never inside, never short', () => {
  let hits = 0;
  fc.assert(
    fc.property(box, solid, point, (start, target, aside) => {
      fc.pre(!sharesPoint(start, target, slack(target)));
      const delta = addScaled(scale(subtract(target.centre, start.centre), 1.5), aside, 0.6);
      const after = (time: number): Box => ({ ...start, centre: addScaled(start.centre, delta, time) });
      const hit = sweep(start, delta, target);
      for (let step = 0; step <= 10; step++)
        expect(sharesPoint(after(((hit?.time ?? 1) * step) / 10), target, -1e-4)).toBe(false);
      if (!hit) return;
      hits++;
      const end = after(hit.time);
      expect(sharesPoint(end, target, slack(target))).toBe(true);
      expect([length(hit.normal), dot(hit.normal, delta) < 0]).toEqual([expect.closeTo(1, 9), true]);
      // The normal is that of a plane between the two, so the box is free to slide along it.
      expect(sweep(end, addScaled(delta, hit.normal, -dot(delta, hit.normal)), target)).toBeUndefined();
    }),
  );
  expect(hits).toBeGreaterThan(70);
});

test('every exit leads out, and no way out is shorter than the first', () => {
  fc.assert(
    fc.property(box, solid, heading, ({ centre, half }, target, way) => {
      const start = { centre: addScaled(target.centre, centre, 0.3), half };
      const moved = (by: typeof way, far: number): Box => ({ half, centre: addScaled(start.centre, by, far) });
      const ways = exits(start, target);
      const [{ depth }] = ways;
      expect(penetrates(start, target)).toBe(depth > 1e-6);
      expect(sharesPoint(start, target, depth > 0 ? slack(target) : -1e-4)).toBe(depth > 0);
      if (depth <= 0) return;
      for (const exit of ways.slice(0, 8))
        expect(sharesPoint(moved(exit.normal, exit.depth), target, -1e-4)).toBe(false);
      for (const by of [way, ways[0].normal]) expect(sharesPoint(moved(by, depth), target, slack(target))).toBe(true);
    }),
  );
});

test('the normal where a ray lands is the way that distance grows fastest', () => {
  fc.assert(
    fc.property(solid, heading, point, (target, way, aside) => {
      const origin = addScaled(addScaled(target.centre, aside, 0.1), way, -6);
      const reach = march(target, origin, way, 12);
      if (reach === Infinity) return;
      const landing = addScaled(origin, way, reach);
      const [normal] = normalsAt(target, landing);
      expect(distanceTo(target, add(landing, normal))).toBeCloseTo(1, 6);
      expect(distance(closestPoint(target, add(landing, normal)), landing)).toBeLessThan(1e-6);
      expect(distanceTo(target, addScaled(landing, normal, -1e-6))).toBe(0);
    }),
  );
});

test('a point on an edge has both normals', () => {
  expect(normalsAt(UNIT, vector(1, 0, -1))).toEqual([near([1, 0, 0], 9), near([0, 0, -1], 9)]);
});

test('a box that only touches can slide or leave, but not press in', () => {
  expect(sweep(at(-3, 1.5, 0), vector(6, 0, 0), UNIT)).toBeUndefined();
  expect(sweep(at(0, 1.5, 0), vector(0, 1, 0), UNIT)).toBeUndefined();
  expect(sweep(at(0, 1.5, 0), vector(1, -1, 0), UNIT)).toEqual({ time: 0, normal: near([0, 1, 0], 9) });
});

test('a box that starts inside is stopped only from going deeper', () => {
  expect(sweep(at(0, 1.3, 0), vector(1, 0.1, 0), UNIT)).toBeUndefined();
  expect(sweep(at(0, 1.3, 0), vector(1, -0.1, 0), UNIT)).toEqual({ time: 0, normal: near([0, 1, 0], 9) });
});

test('the depth in a solid is that of the shortest way out', () => {
  fc.assert(fc.property(box, solid, (each, target) => depthIn(each, target) === exits(each, target)[0].depth));
});

test('a triangle that carries its normal is met just as one that does not, also from where a sweep has stopped', () => {
  fc.assert(
    fc.property(box, point, point, point, point, (start, a, b, c, aside) => {
      const bare = triangle(a, b, c);
      const kept = { ...bare, normal: faceNormal(bare) };
      const delta = scale(subtract(mix(a, mix(b, c, 0.5), 0.6), start.centre), 1.5);
      const hit = sweep(start, delta, bare);
      const end = { ...start, centre: addScaled(start.centre, delta, hit?.time ?? 1) };
      expect(sweep(start, delta, kept)).toEqual(hit);
      expect(penetrates(end, kept)).toBe(penetrates(end, bare));
      for (const next of [aside, alongPlane(aside, kept.normal)])
        expect(sweep(end, next, kept)).toEqual(sweep(end, next, bare));
    }),
    { numRuns: 300 },
  );
});
