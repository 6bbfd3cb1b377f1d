import { type Action } from '../../../src/components/core/actions';
import { getQuaternion, getVector, setVector } from '../../../src/ecs/field';
import { direction } from '../../../src/math/heading';
import { fromAngles, rotate, unrotate } from '../../../src/math/quaternion';
import { cross, dot, length, normalize, scale, toTriple, UP, vector, type Triple } from '../../../src/math/vector';
import { turning } from '../../../src/systems/core/turning';
import { thrusters } from '../../../src/systems/ship/thrusters';
import type { Prefab } from '../../../src/world/prefab';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';
import { actionBits } from '../../support/stock';

const VACUUM = { drag: 0, airDrag: 0, assist: false };
const TILTED = fromAngles(40, 25, 70);

function hangar(
  ship: Prefab['ship'],
  held: Action[] = [],
  { x, y, z, w } = TILTED,
  size: Triple = [2, 1, 4],
): SmallWorld {
  const world = new SmallWorld({ ship, size, rotation: [x, y, z, w] });
  world.columns.player.held[1] = actionBits(held);
  return world;
}

function tick(world: SmallWorld): SmallWorld {
  thrusters([1], world.columns, DT, world);
  turning([1], world.columns, DT);
  return world;
}

test.each<[number, number, Action[], Triple]>([
  [0, 1, [], [0, 0, 1]],
  [0, -1, [], [0, 0, -1]],
  [1, 0, [], [-1, 0, 0]],
  [0, 0, ['up'], [0, 1, 0]],
  [0, 0, ['down'], [0, -1, 0]],
])('right %d, forward %d and %j push along its own %j, and twice the mass gains half', (right, forward, held, way) => {
  const [light, heavy] = [400, 800].map((mass) => {
    const world = hangar({ ...VACUUM, mass }, held);
    world.columns.player.right[1] = right;
    world.columns.player.forward[1] = forward;
    return getVector(tick(world).columns.velocity, 1);
  });
  expect(normalize(light)).toEqual(near(toTriple(rotate(TILTED, vector(...way))), 6));
  expect(length(light) / length(heavy)).toBeCloseTo(2);
});

test.each<[Action, Triple]>([
  ['pitch-up', [-1, 0, 0]],
  ['pitch-down', [1, 0, 0]],
  ['yaw-left', [0, 1, 0]],
  ['yaw-right', [0, -1, 0]],
  ['roll-left', [0, 0, -1]],
  ['roll-right', [0, 0, 1]],
])('%s spins it about its own %j, and twice the size gains a quarter', (action, axis) => {
  const [small, large] = [1, 2].map((n) =>
    getVector(tick(hangar(VACUUM, [action], TILTED, [2 * n, n, 4 * n])).columns.spin, 1),
  );
  expect(normalize(small)).toEqual(near(toTriple(rotate(TILTED, vector(...axis))), 6));
  expect(length(small) / length(large)).toBeCloseTo(4);
});

test('with assist off it ignores the view, and keeps its course', () => {
  const world = hangar(VACUUM);
  world.columns.velocity.x[1] = 7;
  world.columns.player.yaw[1] = -100;
  repeat(60, () => tick(world));
  expect(getVector(world.columns.velocity, 1)).toEqual(vector(7, 0, 0));
  expect(getQuaternion(world.columns.rotation, 1)).toMatchObject(near([TILTED.x, TILTED.y, TILTED.z], 9));
});

test.each([20, 90, -170, 180])('assist turns a light or heavy ship by %d degrees without overshoot', (yaw) => {
  for (const mass of [100, 400, 2000]) {
    const world = hangar({ mass }, [], fromAngles(0));
    world.columns.player.yaw[1] = yaw;
    const errors = Array.from({ length: 420 }, () => {
      const nose = rotate(getQuaternion(tick(world).columns.rotation, 1), vector(0, 0, 1));
      return dot(cross(nose, direction(yaw)), UP);
    });
    expect(Math.min(...errors.map((error) => error * Math.sign(errors[10])))).toBeGreaterThan(-0.03);
    expect(errors.at(-1)).toBeCloseTo(0, 3);
  }
});

test('assist brings it level and onto any view, from any attitude', () => {
  const angles = [0, 90, 180, -135];
  for (const [yaw, pitch] of angles.flatMap((each) => [-90, -89, -40, 0, 60, 90].map((rise) => [each, rise]))) {
    for (const from of [fromAngles(0), fromAngles(0, 0, 180), fromAngles(180, 90), TILTED]) {
      const world = hangar({}, [], from);
      world.columns.player.yaw[1] = yaw;
      world.columns.player.pitch[1] = pitch;
      repeat(180, () => tick(world));
      const attitude = getQuaternion(world.columns.rotation, 1);
      expect(rotate(attitude, vector(0, 0, 1))).toEqual(near(toTriple(direction(yaw, pitch))));
      expect(rotate(attitude, vector(1, 0, 0))).toEqual(near(toTriple(scale(direction(yaw - 90), -1))));
    }
  }
});

test('a tumbling ship keeps the direction of its angular momentum', () => {
  const world = hangar({ assist: false });
  const { rotation, spin } = world.columns;
  const momentum = (): Triple => {
    const attitude = getQuaternion(rotation, 1);
    const { x, y, z } = unrotate(attitude, getVector(spin, 1));
    // The moments of a box of 2 by 1 by 4.
    return toTriple(normalize(rotate(attitude, vector(17 * x, 20 * y, 5 * z))));
  };
  setVector(spin, 1, rotate(TILTED, vector(40, 30, 50)));
  const before = momentum();
  repeat(60, () => tick(world));
  expect(vector(...momentum())).toEqual(near(before, 1));
});
