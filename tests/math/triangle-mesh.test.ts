import fc from 'fast-check';
import { around, boundsTouch, type Bounds } from '../../src/math/bounds';
import { Random } from '../../src/math/random';
import { triangle, type Triangle } from '../../src/math/triangle';
import { TriangleMesh, type RayHit } from '../../src/math/triangle-mesh';
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
  toTriple,
  vector,
  type Vector,
} from '../../src/math/vector';
import { heading, point, real } from '../support/properties';

const DOWN = vector(0, -1, 0);

// Whole numbers make triangles that are coplanar, touching, repeated, or mere lines and points.
const whole = fc.integer({ min: -1, max: 1 });
const gridPoint = fc.record({ x: whole, y: whole, z: whole });
const anyPoint = fc.oneof(point, gridPoint);
const gridHeading = gridPoint.filter((way) => length(way) > 0).map(normalize);
const trianglesOf = (corner: fc.Arbitrary<Vector>): fc.Arbitrary<Triangle> =>
  fc.tuple(corner, corner, corner).map((corners) => triangle(...corners));
const soup = fc.array(fc.oneof(trianglesOf(point), trianglesOf(gridPoint)), { maxLength: 40, size: 'max' });

function meshOf(all: readonly Triangle[]): TriangleMesh {
  return TriangleMesh.of(Float32Array.from(all.flatMap(({ a, b, c }) => [a, b, c].flatMap(toTriple))));
}

function listed(mesh: TriangleMesh): Triangle[] {
  return Array.from({ length: mesh.count }, (_, index) => mesh.triangle(index));
}

function touching(mesh: TriangleMesh, box: Bounds): number[] {
  const found: number[] = [];
  mesh.overlapping(box, (index) => found.push(index));
  return found.sort((a, b) => a - b);
}

/** By another method: meet the plane, then look which side of each edge that is. `give` moves the edges outward. */
function reach({ a, b, c }: Triangle, origin: Vector, along: Vector, give: number): number {
  const normal = cross(subtract(b, a), subtract(c, a));
  if (Math.abs(dot(normal, along)) < 1e-9) return Infinity;
  const far = dot(normal, subtract(a, origin)) / dot(normal, along);
  const met = addScaled(origin, along, far);
  const inside = (from: Vector, to: Vector): boolean =>
    dot(cross(subtract(to, from), subtract(met, from)), normal) >= -give * dot(normal, normal);
  return far >= -give && inside(a, b) && inside(b, c) && inside(c, a) ? far : Infinity;
}

/** A closed, lumpy ball round `centre`, which sees all of it from inside. */
function ball(centre: Vector, radius: number, splits: number): Triangle[] {
  const lump = (way: Vector): Vector =>
    addScaled(centre, normalize(way), radius * (1 + 0.2 * normalize(way).x * normalize(way).y));
  const split = (a: Vector, b: Vector, c: Vector, left: number): Triangle[] => {
    if (left === 0) return [triangle(lump(a), lump(b), lump(c))];
    const [ab, bc, ca] = [mix(a, b, 0.5), mix(b, c, 0.5), mix(c, a, 0.5)];
    const parts = [triangle(a, ab, ca), triangle(b, bc, ab), triangle(c, ca, bc), triangle(ab, bc, ca)];
    return parts.flatMap((part) => split(part.a, part.b, part.c, left - 1));
  };
  const signs = [-1, 1];
  return signs.flatMap((x) =>
    signs.flatMap((y) => signs.flatMap((z) => split(vector(x, 0, 0), vector(0, y, 0), vector(0, 0, z), splits))),
  );
}

function floorTile(x: number, z: number, side = 1): Triangle[] {
  const [a, b, c, d] = [vector(x, 0, z), vector(x + side, 0, z), vector(x + side, 0, z + side), vector(x, 0, z + side)];
  return [triangle(a, b, c), triangle(a, c, d)];
}

function floor(side: number): Triangle[] {
  return Array.from({ length: side * side }, (_, i) => floorTile(i % side, Math.floor(i / side))).flat();
}

describe('a ray', () => {
  test('meets what brute force meets', () => {
    fc.assert(
      fc.property(soup, anyPoint, fc.oneof(heading, gridHeading), (all, origin, along) => {
        const mesh = meshOf(all);
        const hit = mesh.raycast(origin, along, Infinity);
        const surely = Math.min(...listed(mesh).map((each) => reach(each, origin, along, -1e-7)));
        expect(hit?.distance ?? Infinity).toBeLessThanOrEqual(surely + 1e-7);
        if (!hit) return;
        expect(reach(mesh.triangle(hit.triangle), origin, along, 1e-7)).toBeCloseTo(hit.distance, 6);
      }),
      { numRuns: 600 },
    );
  });

  test('gives the very answer of trying each triangle alone, with a tie going to the earlier', () => {
    fc.assert(
      fc.property(soup, anyPoint, fc.oneof(heading, gridHeading), real(0, 12), (all, origin, along, far) => {
        let best: RayHit | undefined;
        for (const [index, each] of all.entries()) {
          const hit = meshOf([each]).raycast(origin, along, far);
          if (hit && hit.distance < (best?.distance ?? Infinity)) best = { distance: hit.distance, triangle: index };
        }
        expect(meshOf(all).raycast(origin, along, far)).toEqual(best);
      }),
    );
  });

  test.each([
    ['small', vector(), 0.001],
    ['ordinary', vector(3, -2, 1), 5],
    ['distant', vector(1e6, -2e6, 3e6), 100],
    ['huge', vector(), 1e30],
  ])('never leaves a %s closed mesh by a corner or an edge', (_, centre, radius) => {
    const mesh = meshOf(ball(centre, radius, 3));
    const random = new Random(1);
    const jitter = (): number => random.between(-0.2, 0.2) * radius;
    const leaks = listed(mesh)
      .flatMap(({ a, b, c }) => [a, mix(a, b, 0.5), mix(b, c, random.next())])
      .flatMap((target) => [centre, add(centre, vector(jitter(), jitter(), jitter()))].map((from) => [from, target]))
      .filter(([from, target]) => {
        const hit = mesh.raycast(from, normalize(subtract(target, from)), Infinity);
        return !hit || Math.abs(hit.distance / distance(from, target) - 1) > 1e-6;
      });
    expect(leaks).toEqual([]);
  });

  test('that runs along the faces of boxes still meets the floor, at the very end of its range', () => {
    const mesh = meshOf(floor(6));
    for (const along of [DOWN, vector(-0, -1, -0)]) {
      for (let i = 0; i < 13 * 13; i++) {
        const origin = vector((i % 13) / 2, 5, Math.floor(i / 13) / 2);
        expect(mesh.raycast(origin, along, 5)?.distance).toBe(5);
        expect(mesh.raycast(origin, along, 4.999)).toBeUndefined();
      }
    }
  });

  test('finds no seam where small triangles meet the edge of a big one', () => {
    const mesh = meshOf([...floorTile(0, 0, 3), ...[0, 1, 2].flatMap((z) => floorTile(3, z))]);
    fc.assert(
      fc.property(point, real(0, 3), (offset, z) => {
        const [from, target] = [add(offset, vector(0, 6, 0)), vector(3, 0, z)];
        expect(mesh.raycast(from, normalize(subtract(target, from)), 20)?.distance).toBeCloseTo(
          distance(from, target),
          9,
        );
      }),
    );
  });

  test.each([1e-3, 1e-6, 1e-9, 1e-12])('that grazes a floor at a slope of %d meets it', (slope) => {
    const mesh = meshOf(floor(6));
    fc.assert(
      fc.property(heading, real(1, 5), whole, ({ x, z }, across, row) => {
        fc.pre(x * x + z * z > 0.01);
        const along = normalize(add(normalize(vector(x, 0, z)), vector(0, -slope, 0)));
        const hit = mesh.raycast(addScaled(vector(across, 0, 3 + row), along, -2), along, 10);
        expect(hit?.distance).toBeCloseTo(2, 2);
      }),
    );
  });

  test('with no direction, or no place, meets nothing', () => {
    const mesh = meshOf(floor(3));
    expect(mesh.raycast(vector(1, 0, 1), vector(), 10)).toBeUndefined();
    expect(mesh.raycast(vector(NaN, 1, 1), DOWN, 10)).toBeUndefined();
  });
});

test('a box finds exactly the triangles whose own boxes touch it', () => {
  fc.assert(
    fc.property(soup, anyPoint, anyPoint, (all, from, to) => {
      const [mesh, box] = [meshOf(all), around([from, to])];
      const expected = listed(mesh).flatMap(({ a, b, c }, index) =>
        boundsTouch(around([a, b, c]), box) ? [index] : [],
      );
      expect(touching(mesh, box)).toEqual(expected);
    }),
  );
});

test('a box tells of the nodes that it enters, and no others', () => {
  const [mesh, box] = [meshOf(floor(8)), around([vector(2.5, 0, 2.5)], 1)];
  const entered = new Set<string>();
  mesh.overlapping(
    box,
    () => undefined,
    (node) => entered.add(JSON.stringify(node)),
  );
  const nodes = Array.from({ length: 20 }, (_, depth) => mesh.boxesAt(depth)).flat();
  expect(entered).toEqual(new Set(nodes.filter((node) => boundsTouch(node, box)).map((node) => JSON.stringify(node))));
});

test('the boxes at any depth hold every triangle', () => {
  const mesh = meshOf(ball(vector(), 5, 2));
  expect(mesh.boxesAt(0)).toEqual([around(listed(mesh).flatMap(({ a, b, c }) => [a, b, c]))]);
  expect(mesh.boxesAt(2)).toHaveLength(4);
  for (const depth of [1, 3, 6, 99]) {
    const boxes = mesh.boxesAt(depth);
    const isHeld = ({ a, b, c }: Triangle): boolean =>
      boxes.some((box) => [a, b, c].every((corner) => boundsTouch(box, around([corner]))));
    expect(listed(mesh).every(isHeld)).toBe(true);
  }
});

test('an empty mesh has nothing to find', () => {
  const mesh = meshOf([]);
  expect(mesh.raycast(vector(), DOWN, Infinity)).toBeUndefined();
  expect(touching(mesh, around([vector()], Infinity))).toEqual([]);
  expect(mesh.boxesAt(3)).toEqual([]);
});

test.each([
  ['copies of it', (): Triangle => floorTile(0, 0)[0]],
  ['points', (): Triangle => triangle(vector(), vector(), vector())],
  ['triangles ever further off', (i: number): Triangle => floorTile(2 * 1.33 ** i, 0)[0]],
  ['triangles ever smaller', (i: number): Triangle => floorTile(0, 0, 0.72 ** i)[0]],
  ['triangles at the ends of the range', (i: number): Triangle => floorTile(i % 2 ? 3e38 : -3e38, 0)[0]],
  ['triangles at infinity', (i: number): Triangle => floorTile(i % 2 ? Infinity : -Infinity, i)[0]],
  ['triangles that are not numbers', (i: number): Triangle => floorTile(NaN, i)[0]],
])('a triangle is found among 300 %s', (_, other) => {
  const mesh = meshOf([floorTile(0, 0)[0], ...Array.from({ length: 300 }, (_, i) => other(i))]);
  expect(mesh.raycast(vector(0.75, 2, 0.25), DOWN, 10)).toEqual({ distance: 2, triangle: 0 });
  expect(touching(mesh, around([vector(0.75, 0, 0.25)]))).toContain(0);
  expect(mesh.boxesAt(80)).toEqual(mesh.boxesAt(999));
});

test('a big mesh, whose triangles share boxes, answers as its triangles do alone', () => {
  const all = [...ball(vector(), 4, 4), ...floor(40)];
  const mesh = meshOf(all);
  const alone = all.map((each) => meshOf([each]));
  fc.assert(
    fc.property(point, heading, real(0, 1), (origin, along, pad) => {
      const distances = alone.map((one) => one.raycast(origin, along, 50)?.distance ?? Infinity);
      const nearest = Math.min(...distances);
      const hit = nearest < Infinity ? { distance: nearest, triangle: distances.indexOf(nearest) } : undefined;
      expect(mesh.raycast(origin, along, 50)).toEqual(hit);

      const box = around([origin], 2 * pad);
      const near = [...alone.keys()].filter((index) => boundsTouch(alone[index].bounds, box));
      expect(touching(mesh, box)).toEqual(near);
      expect(mesh.some(box, (index) => index % 7 === 0)).toBe(near.some((index) => index % 7 === 0));

      const passed: number[] = [];
      mesh.cast(origin, along, 5, (index) => passed.push(index) + 5, pad);
      const met = [...alone.keys()].filter((index) => alone[index].cast(origin, along, 5, () => 0, pad) === 0);
      expect(passed.sort((a, b) => a - b)).toEqual(met);
    }),
    { numRuns: 8 },
  );
});

test('a big mesh is built in many steps that only go forward, and keeps every triangle in its place', () => {
  const { corners } = meshOf(floor(70));
  const task = TriangleMesh.building(corners.slice());
  const progress: number[] = [];
  let step = task.next();
  for (; !step.done; step = task.next()) progress.push(step.value);
  expect(progress.length).toBeGreaterThan(4);
  expect([0, ...progress, 1]).toEqual([0, ...progress, 1].sort((a, b) => a - b));

  const mesh = step.value;
  const isLost = ({ a, b, c }: Triangle, index: number): boolean =>
    mesh.raycast(add(scale(add(a, add(b, c)), 1 / 3), vector(0, 1, 0)), DOWN, 2)?.triangle !== index;
  expect(listed(mesh).filter(isLost)).toEqual([]);
  expect(mesh.corners.every((value, at) => value === corners[at])).toBe(true);
});
