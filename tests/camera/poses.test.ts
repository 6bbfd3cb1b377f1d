import { Poses } from '../../src/camera/poses';
import { setQuaternion } from '../../src/ecs/field';
import { fromAngles } from '../../src/math/quaternion';
import { near } from '../support/near';
import { start } from '../support/start';
import { crate, cube, FLOOR } from '../support/trial';

test('a pose is blended from the tick before', () => {
  const trial = start([FLOOR, crate(10, [2, 5, 0])]);
  const [id] = trial.all('crate');
  const poses = new Poses(trial.world);
  poses.remember();
  trial.world.columns.position.y[id] = 9;
  setQuaternion(trial.world.columns.rotation, id, fromAngles(90));
  poses.alpha = 0.5;
  expect(poses.position(id)).toEqual(near([2, 7, 0]));
  expect(poses.rotation(id).y).toBeCloseTo(fromAngles(45).y);
});

test('what is new or never moves is drawn where it is, even under a reused id', () => {
  const trial = start([FLOOR, cube()]);
  const poses = new Poses(trial.world);
  poses.alpha = 0;
  expect(poses.position(trial.all('block')[0])).toEqual(near([0, -0.5, 0]));
  trial.play({ ticks: 60, move: [0, 1] });
  poses.remember();
  expect(poses.position(trial.restart().all('player')[0])).toEqual(near([0, 0.5, 0]));
});
