import fc from 'fast-check';
import { direction, viewToWorld, worldToView, yawOf } from '../../src/math/heading';
import { between, blend, fromAngles, IDENTITY, multiply, nearestFace } from '../../src/math/quaternion';
import { rotate, turnToward, unrotate } from '../../src/math/quaternion';
import { distance, dot, scale, vector } from '../../src/math/vector';
import { near } from '../support/near';
import { angle, heading, point, real, rotation } from '../support/properties';

const AHEAD = vector(0, 0, 1);

test('yaw 0 faces +Z with -X on the right, yaw 90 faces +X, and pitch looks up', () => {
  expect(viewToWorld(0, 0, 1)).toEqual(near([0, 0, 1], 12));
  expect(viewToWorld(0, 1, 0)).toEqual(near([-1, 0, 0], 12));
  expect(viewToWorld(90, 0, 1)).toEqual(near([1, 0, 0], 12));
  expect(direction(0, 90)).toEqual(near([0, 1, 0], 12));
});

test('worldToView undoes viewToWorld', () => {
  fc.assert(
    fc.property(angle, real(-1, 1), real(-1, 1), (yaw, right, forward) => {
      const back = worldToView(yaw, viewToWorld(yaw, right, forward));
      return Math.hypot(back.right - right, back.forward - forward) < 1e-12;
    }),
  );
});

test('fromAngles points +Z along the view, whatever the roll', () => {
  fc.assert(
    fc.property(angle, angle, angle, (yaw, pitch, roll) => {
      return distance(rotate(fromAngles(yaw, pitch, roll), AHEAD), direction(yaw, pitch)) < 1e-12;
    }),
  );
});

test('rotations compose and undo', () => {
  fc.assert(
    fc.property(rotation, rotation, point, (a, b, v) => {
      const composed = distance(rotate(multiply(a, b), v), rotate(a, rotate(b, v)));
      return composed < 1e-12 && distance(unrotate(a, rotate(a, v)), v) < 1e-12;
    }),
  );
});

test('between turns one direction onto another, or onto its opposite', () => {
  fc.assert(
    fc.property(heading, heading, (from, other) =>
      [other, scale(from, -1)].every((to) => distance(rotate(between(from, to), from), to) < 1e-4),
    ),
  );
});

test('nearestFace is the best of the six', () => {
  const faces = [1, -1].flatMap((s) => [vector(s, 0, 0), vector(0, s, 0), vector(0, 0, s)]);
  fc.assert(
    fc.property(rotation, heading, (q, toward) => {
      const best = Math.max(...faces.map((face) => dot(rotate(q, face), toward)));
      return Math.abs(dot(nearestFace(q, toward), toward) - best) < 1e-12;
    }),
  );
});

test('blend and turnToward go the short way round', () => {
  expect(yawOf(rotate(blend(IDENTITY, fromAngles(340), 0.5), AHEAD))).toBeCloseTo(-10);
  expect(yawOf(rotate(turnToward(IDENTITY, fromAngles(300), 25), AHEAD))).toBeCloseTo(-25);
  expect(yawOf(rotate(turnToward(IDENTITY, fromAngles(10), 25), AHEAD))).toBeCloseTo(10);
});
