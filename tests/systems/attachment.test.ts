import { getQuaternion, getVector, setQuaternion } from '../../src/ecs/field';
import { fromAngles, rotate } from '../../src/math/quaternion';
import { vector } from '../../src/math/vector';
import { attachment, parenting } from '../../src/systems/core/attachment';
import { Bench, DT } from '../support/arrays';
import { near } from '../support/near';

test('a child of a turned parent stays as it was placed, and from then on follows', () => {
  const bench = Object.assign(new Bench({ position: [1, 0, 0] }, { parent: {}, position: [3, 0, 1] }), {
    named: () => 0,
  });
  const { position, rotation } = bench.columns;
  const poseAfterTick = (): unknown => {
    parenting([1], bench.columns, DT, bench);
    attachment([1], bench.columns, DT, bench);
    return [getVector(position, 1), rotate(getQuaternion(rotation, 1), vector(0, 0, 1))];
  };
  setQuaternion(rotation, 0, fromAngles(90));
  setQuaternion(rotation, 1, fromAngles(0, 30));
  expect(poseAfterTick()).toEqual([near([3, 0, 1]), near([0, 0.5, 0.866])]);
  setQuaternion(rotation, 0, fromAngles(180));
  expect(poseAfterTick()).toEqual([near([2, 0, -2]), near([0.866, 0.5, 0])]);
});
