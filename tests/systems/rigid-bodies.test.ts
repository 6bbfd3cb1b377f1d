import { getQuaternion } from '../../src/ecs/field';
import { fromAngles } from '../../src/math/quaternion';
import { dot, UP, ZERO } from '../../src/math/vector';
import { impacts } from '../../src/systems/core/impacts';
import { rigidBodies } from '../../src/systems/core/rigid-bodies';
import type { Placement } from '../../src/world/prefab';
import { DT } from '../support/arrays';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { block, crate, FLOOR } from '../support/trial';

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
  [20, 50, 170],
])('a rotation of %d, %d, %d comes back from Havok as it went in', (yaw, pitch, roll) => {
  const trial = start([{ ...crate(1, [0, 0, 0]), yaw, pitch, roll }]).idle(1);
  const [actual, expected] = [
    getQuaternion(trial.world.columns.rotation, trial.all('crate')[0]),
    fromAngles(yaw, pitch, roll),
  ];
  expect(Math.abs(dot(actual, expected) + actual.w * expected.w)).toBeCloseTo(1, 5);
});

test('a shorter tick is a shorter step', () => {
  const trial = start([crate(1, [0, 0, 0])]);
  trial.world.physics.expect(DT / 4);
  rigidBodies(trial.all('crate'), trial.world.columns, DT / 4, trial.world);
  expect(trial.velocity('crate').y).toBeCloseTo((-9.81 * DT) / 4, 2);
});

test('a collision is listed only in the step where it began', () => {
  const trial = start([FLOOR, crate(3, [0, 1, 0])]).idle(60);
  expect(trial.ticksOf('impact')).not.toEqual([]);
  expect(trial.world.physics.collisions()).toEqual([]);
});

test('a body is heard once a tick, for its hardest knock, and not at all for a touch', () => {
  const trial = start([FLOOR, crate(2, [0, 1, 0], 'a'), crate(4, [2, 1, 0], 'b'), crate(2, [4, 1, 0], 'c')]);
  const { world } = trial;
  const [floor, a, b, c] = world.entities.all();
  const knocks = [
    { id: a, other: floor, impulse: 4 },
    { id: a, other: b, impulse: 8 },
    { id: c, other: floor, impulse: 1 },
  ];
  jest.spyOn(world.physics, 'collisions').mockReturnValue(knocks.map((each) => ({ ...each, point: ZERO, normal: UP })));
  impacts([a, b, c], world.columns, DT, world);
  expect(world.events).toMatchObject([{ target: 'a', speed: 8 / 2 + 8 / 4 }]);
});

describe('a crate rides', () => {
  const BELT: Placement = {
    prefab: 'conveyor',
    position: [0, -0.1, 0],
    size: [20, 0.2, 20],
    conveyor: { velocity: [1, 0, 0] },
  };

  test('a belt that is itself on the move', () => {
    const trial = start([{ ...BELT, velocity: [0, 0, 1] }, crate(1, [0, 0.5, 0])]).idle(40);
    expect(trial.velocity('crate')).toEqual(near([1, 0, 1], 1));
  });

  test('a door that moved before there was any body', () => {
    const trial = start([block([0, 0, 0], [4, 1, 4], { door: { travel: [0, 5, 0], duration: 0.1 } })]).idle(10);
    trial.world.spawn(crate(1, [0, 6, 0]));
    expect(trial.idle(10).position('crate')).toEqual(near([0, 6, 0], 1));
  });
});
