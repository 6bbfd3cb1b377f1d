import fc from 'fast-check';
import { getQuaternion, getVector, setQuaternion, setVector } from '../../src/ecs/field';
import { fromAngles, fromAxisAngle, multiply, rotate, unit } from '../../src/math/quaternion';
import { add, length, normalize, scale, UP, vector, ZERO } from '../../src/math/vector';
import { attachment } from '../../src/systems/core/attachment';
import { turning } from '../../src/systems/core/turning';
import { Bench, DT } from '../support/arrays';
import { angle, point, rotation } from '../support/properties';

// These are written out for speed. Replays rest on their giving the same bits as the functions that they stand for.

test('turning', () => {
  const { columns } = new Bench({ spin: [0, 0, 0] });
  fc.assert(
    fc.property(rotation, fc.oneof(point, fc.constant(ZERO)), (from, axis) => {
      const spin = scale(axis, 100);
      setQuaternion(columns.rotation, 0, from);
      setVector(columns.spin, 0, spin);
      turning([0], columns, DT);
      const step = fromAxisAngle(normalize(spin), length(spin) * DT);
      expect(getQuaternion(columns.rotation, 0)).toEqual(unit(multiply(step, from)));
    }),
  );
});

test('attachment', () => {
  const bench = new Bench({}, {});
  const { columns } = bench;
  bench.attach(1, 'attached');
  columns.attached.parent[1] = bench.serialOf(0);
  fc.assert(
    fc.property(point, rotation, point, rotation, (place, turned, offset, turn) => {
      setVector(columns.position, 0, place);
      setQuaternion(columns.rotation, 0, turned);
      setVector(columns.attached.offset, 1, offset);
      setQuaternion(columns.attached.turn, 1, turn);
      attachment([1], columns, DT, bench);
      expect(getVector(columns.position, 1)).toEqual(add(place, rotate(turned, offset)));
      expect(getQuaternion(columns.rotation, 1)).toEqual(multiply(turned, turn));
    }),
  );
});

test('fromAngles', () => {
  fc.assert(
    fc.property(angle, angle, angle, (yaw, pitch, roll) => {
      const facing = multiply(fromAxisAngle(UP, yaw), fromAxisAngle(vector(-1, 0, 0), pitch));
      expect(fromAngles(yaw, pitch, roll)).toEqual(multiply(facing, fromAxisAngle(vector(0, 0, 1), roll)));
    }),
  );
});
