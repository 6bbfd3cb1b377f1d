import fc from 'fast-check';
import { BoxTree } from '../../src/math/box-tree';
import { IDENTITY } from '../../src/math/quaternion';
import { rayDistance } from '../../src/math/solid';
import { add, subtract, toTriple, vector, type Vector } from '../../src/math/vector';
import { heading, point, real } from '../support/properties';

interface Box {
  centre: Vector;
  half: Vector;
}

// Whole numbers make boxes that coincide, touch or are flat.
const whole = fc.integer({ min: 0, max: 2 });
const gridPoint = fc.record({ x: whole, y: whole, z: whole });
const side = real(0, 1.5);
const box = fc.oneof(
  fc.record({ centre: point, half: fc.record({ x: side, y: side, z: side }) }),
  fc.record({ centre: gridPoint, half: gridPoint }),
);
const boxes = fc.array(box, { maxLength: 40, size: 'max' });

function treeOf(all: readonly Box[]): BoxTree {
  const corners = all.flatMap(({ centre, half }) => [subtract(centre, half), add(centre, half)]);
  return new BoxTree(Float64Array.from(corners.flatMap((corner) => toTriple(corner))));
}

function touching(tree: BoxTree, { centre, half }: Box): number[] {
  const found: number[] = [];
  tree.overlapping(subtract(centre, half), add(centre, half), (item) => found.push(item));
  return found.sort((a, b) => a - b);
}

function touches(a: Box, b: Box): boolean {
  return (['x', 'y', 'z'] as const).every((k) => Math.abs(a.centre[k] - b.centre[k]) <= a.half[k] + b.half[k]);
}

test('it visits exactly the boxes that touch, once each', () => {
  fc.assert(
    fc.property(boxes, box, (all, query) => {
      expect(touching(treeOf(all), query)).toEqual([...all.keys()].filter((item) => touches(all[item], query)));
    }),
  );
});

test('a ray finds the same nearest box as trying them all', () => {
  fc.assert(
    fc.property(boxes, fc.oneof(point, gridPoint), heading, real(0, 12), (all, origin, along, far) => {
      const measure = (item: number): number =>
        rayDistance({ shape: 'box', rotation: IDENTITY, ...all[item] }, origin, along);
      expect(treeOf(all).cast(origin, along, far, measure)).toBeCloseTo(
        Math.min(far, ...[...all.keys()].map(measure)),
        9,
      );
    }),
  );
});

test.each([
  ['in one place', (): number => 0],
  ['ever further apart', (i: number): number => 2 ** i],
])('it holds 300 boxes %s', (_, place) => {
  const all = Array.from({ length: 300 }, (_, i) => ({ centre: vector(place(i), 0, 0), half: vector(1, 1, 1) }));
  expect(touching(treeOf(all), { centre: vector(), half: vector(Infinity, 1, 1) })).toEqual([...all.keys()]);
});

test('it keeps boxes that 32 bits cannot hold', () => {
  const places = [0.1, -0.1, 1 / 3, 1e-60, -1e-60, 16_777_217, 1e39, -1e39, 1e300, -1e300];
  const all = places.map((x) => ({ centre: vector(x, x, x), half: vector() }));
  const tree = treeOf(all);
  expect(all.map((each) => touching(tree, each))).toEqual(all.map((_, item) => [item]));
});

test('a query may ask another of the same tree', () => {
  const all = Array.from({ length: 50 }, (_, i) => ({ centre: vector(i * 3, 0, 0), half: vector(1, 1, 1) }));
  const tree = treeOf(all);
  const seen: number[] = [];
  tree.cast(vector(-5, 0, 0), vector(1, 0, 0), 200, (item) =>
    tree.cast(all[item].centre, vector(0, 1, 0), Infinity, (inner) => {
      seen.push(...touching(tree, all[inner]));
      return Infinity;
    }),
  );
  expect(seen.sort((a, b) => a - b)).toEqual([...all.keys()]);
});
