import fc from 'fast-check';
import { getQuaternion, getVector, setQuaternion, setVector } from '../../src/ecs/field';
import { fromAngles, fromAxisAngle, multiply, rotate, unit } from '../../src/math/quaternion';
import { add, length, normalize, scale, UP, vector, ZERO } from '../../src/math/vector';
import { attachment } from '../../src/systems/core/attachment';
import { turning } from '../../src/systems/core/turning';
import { DT } from '../support/arrays';
import { angle, point, rotation } from '../support/properties';
import { SmallWorld } from '../support/small-world';

// These are written out for speed. Replays rest on their giving the same bits as the functions that they stand for.

test('turning', () => {
  const { columns } = new SmallWorld({ spin: [0, 0, 0] });
  fc.assert(
    fc.property(rotation, fc.oneof(point, fc.constant(ZERO)), (from, axis) => {
      const spin = scale(axis, 100);
      setQuaternion(columns.rotation, 1, from);
      setVector(columns.spin, 1, spin);
      turning([1], columns, DT);
      const step = fromAxisAngle(normalize(spin), length(spin) * DT);
      expect(getQuaternion(columns.rotation, 1)).toEqual(unit(multiply(step, from)));
    }),
  );
});

test('attachment', () => {
  const world = new SmallWorld({}, {});
  const { columns } = world;
  world.attach(2, 'attached');
  columns.attached.parent[2] = world.serialOf(1);
  fc.assert(
    fc.property(point, rotation, point, rotation, (place, turned, offset, turn) => {
      setVector(columns.position, 1, place);
      setQuaternion(columns.rotation, 1, turned);
      setVector(columns.attached.offset, 2, offset);
      setQuaternion(columns.attached.turn, 2, turn);
      attachment([2], columns, DT, world);
      expect(getVector(columns.position, 2)).toEqual(add(place, rotate(turned, offset)));
      expect(getQuaternion(columns.rotation, 2)).toEqual(multiply(turned, turn));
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
