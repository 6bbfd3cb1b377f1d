import { getQuaternion } from '../../src/components/field';
import { fromAngles } from '../../src/math/quaternion';
import { dot } from '../../src/math/vector';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { crate, FLOOR } from '../support/trial';

test('a dropped crate falls at 9.81 m/s², and lands with one impact', () => {
  const trial = start([FLOOR, crate(3, [0, 2.5, 0])]).idle(30);
  expect(trial.velocity('crate').y).toBeCloseTo(-4.9, 1);
  expect(trial.idle(90).position('crate')).toEqual(near([0, 0.5, 0], 1));
  const [impact] = trial.events;
  expect(impact).toMatchObject({ type: 'impact', target: 'crate', substance: 'card', surface: 'stone', mass: 3 });
  expectBetween(impact.type === 'impact' ? impact.speed : 0, 1, 7);
});

test.each([
  [30, 20, 10],
  [175, 5, 0],
  [0, 175, 5],
  [5, 0, 175],
])('a rotation of %d, %d, %d comes back from Havok as it went in', (yaw, pitch, roll) => {
  const trial = start([{ ...crate(1, [0, 0, 0]), yaw, pitch, roll }]).idle(1);
  const [actual, expected] = [
    getQuaternion(trial.world.columns.rotation, trial.all('crate')[0]),
    fromAngles(yaw, pitch, roll),
  ];
  expect(Math.abs(dot(actual, expected) + actual.w * expected.w)).toBeCloseTo(1, 5);
});
