import fc from 'fast-check';
import { fromAngles, rotate, unrotate } from '../../src/math/quaternion';
import { boxesOverlap, closestPoint, distanceTo, halfBounds, rayDistance, type Solid } from '../../src/math/solid';
import { add, addScaled, distance, normalize, subtract, vector, type Vector } from '../../src/math/vector';
import { angle, point, real, rotation } from '../support/properties';

const half = fc.record({ x: real(0.5, 3), y: real(0.5, 3), z: real(0.5, 3) });
const solid: fc.Arbitrary<Solid> = fc.record({
  shape: fc.constantFrom('box', 'cylinder'),
  centre: point,
  rotation,
  half,
});

function contains({ shape, centre, rotation, half }: Solid, at: Vector, slack = 0): boolean {
  const { x, y, z } = unrotate(rotation, subtract(at, centre));
  const across = shape === 'box' ? Math.max(Math.abs(x) - half.x, Math.abs(z) - half.z) : Math.hypot(x, z) - half.x;
  return Math.max(across, Math.abs(y) - half.y) <= slack;
}

/** A lattice through the solid's box, corners included. */
function lattice({ centre, rotation, half }: Solid): Vector[] {
  const steps = [-1, -0.5, 0, 0.5, 1];
  return steps.flatMap((x) =>
    steps.flatMap((y) => steps.map((z) => add(centre, rotate(rotation, vector(x * half.x, y * half.y, z * half.z))))),
  );
}

test('closestPoint is in the solid, and nothing in it is closer', () => {
  fc.assert(
    fc.property(solid, point, (each, from) => {
      const closest = closestPoint(each, from);
      const gap = distance(closest, from);
      expect(distanceTo(each, from)).toBeCloseTo(gap, 9);
      const isCloser = (other: Vector): boolean => contains(each, other) && distance(other, from) < gap - 1e-9;
      return contains(each, closest, 1e-9) && !lattice(each).some(isCloser);
    }),
  );
});

test('rayDistance is where a march along the ray first gets in', () => {
  fc.assert(
    fc.property(solid, point, point, real(0, 0.5), (each, from, toward, margin) => {
      const along = normalize(subtract(toward, from));
      const hit = rayDistance(each, from, along, margin);
      for (let t = 0; t < Math.min(hit, 20); t += 0.2)
        if (contains(each, addScaled(from, along, t), margin)) return false;
      return hit === Infinity || contains(each, addScaled(from, along, hit), margin + 1e-9);
    }),
  );
});

test('halfBounds reaches the farthest corner', () => {
  fc.assert(
    fc.property(solid, (each) =>
      (['x', 'y', 'z'] as const).every((axis) => {
        const farthest = Math.max(...lattice(each).map((at) => at[axis] - each.centre[axis]));
        return Math.abs(halfBounds(each)[axis] - farthest) < 1e-9;
      }),
    ),
  );
});

test('upright boxes overlap just when projecting to and fro finds a common point', () => {
  const box = fc.record({
    shape: fc.constant('box'),
    centre: point,
    rotation: angle.map((yaw) => fromAngles(yaw)),
    half,
  });
  fc.assert(
    fc.property(box, box, (a, b) => {
      let at = a.centre;
      for (let i = 0; i < 50; i++) at = closestPoint(a, closestPoint(b, at));
      const gap = distanceTo(b, at);
      return boxesOverlap(a, b) ? gap < 0.05 : gap > 0;
    }),
  );
});
