import { getQuaternion, getVector, setQuaternion } from '../../src/ecs/field';
import { fromAngles, rotate } from '../../src/math/quaternion';
import { vector } from '../../src/math/vector';
import { attachment, parenting } from '../../src/systems/core/attachment';
import { DT } from '../support/arrays';
import { near } from '../support/near';
import { SmallWorld } from '../support/small-world';

test('a child of a turned parent stays as it was placed, and from then on follows', () => {
  const world = new SmallWorld(
    { name: 'base', position: [1, 0, 0] },
    { parent: { name: 'base' }, position: [3, 0, 1] },
  );
  const { position, rotation } = world.columns;
  const poseAfterTick = (): unknown => {
    parenting([2], world.columns, world);
    attachment([2], world.columns, DT, world);
    return [getVector(position, 2), rotate(getQuaternion(rotation, 2), vector(0, 0, 1))];
  };
  setQuaternion(rotation, 1, fromAngles(90));
  setQuaternion(rotation, 2, fromAngles(0, 30));
  expect(poseAfterTick()).toEqual([near([3, 0, 1]), near([0, 0.5, 0.866])]);
  setQuaternion(rotation, 1, fromAngles(180));
  expect(poseAfterTick()).toEqual([near([2, 0, -2]), near([0.866, 0.5, 0])]);
});
