import { getQuaternion, getVector, setQuaternion } from '../../../src/ecs/field';
import { fromAngles, rotate } from '../../../src/math/quaternion';
import { UP, vector } from '../../../src/math/vector';
import { attachment } from '../../../src/systems/core/attachment';
import { holes } from '../../../src/systems/gunner/holes';
import { breakage, knocks, latches, leaks } from '../../../src/systems/targets';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';

/** Hits entity 0 on its +X side. */
function struck(world: SmallWorld, y = 0): SmallWorld {
  world.hits = [{ id: 1, point: vector(1.5, y, 0), normal: vector(1, 0, 0), direction: vector(-1, 0, 0), impulse: 24 }];
  return world;
}

test('a hole faces along the normal, turns with what it is in, and goes with it', () => {
  const world = struck(new SmallWorld({ position: [1, 0, 0], renderable: {} }));
  const { columns } = world;
  const pose = (): unknown => [
    getVector(columns.position, 2),
    rotate(getQuaternion(columns.rotation, 2), vector(0, 0, 1)),
  ];
  holes([1], columns, DT, world);
  expect(pose()).toEqual([near([1.5, 0, 0], 9), near([1, 0, 0], 9)]);
  setQuaternion(columns.rotation, 1, fromAngles(90));
  attachment([2], columns, DT, world);
  expect(pose()).toEqual([near([1, 0, -0.5], 9), near([0, 0, -1], 9)]);
  world.destroy(1);
  attachment([2], columns, DT, world);
  expect(world.endTick()).toEqual([]);
});

test.each([
  [{ renderable: {} }, 1],
  [{ model: {} }, 1],
  [{ model: {}, renderable: {} }, 1],
  [{ collider: {} }, 0],
])('only what is drawn gets a hole: %j gets %d', (values, count) => {
  const world = struck(new SmallWorld(values));
  holes([1], world.columns, DT, world);
  expect(world.entities.count).toBe(1 + count);
});

test('a full world gets no hole and no new jet', () => {
  const world = struck(new SmallWorld({ pipe: {}, renderable: {} }));
  jest.spyOn(world, 'isFull', 'get').mockReturnValue(true);
  holes([1], world.columns, DT, world);
  leaks([1], world.columns, DT, world);
  expect(world.entities.count).toBe(1);
});

test('only the body that was hit is knocked', () => {
  const world = struck(new SmallWorld({ body: {} }, { body: {} }));
  const strike = jest.spyOn(world.physics, 'strike');
  knocks([2], world.columns, DT, world);
  knocks([1, 2], world.columns, DT, world);
  expect(strike.mock.calls).toEqual([[1, near([1.5, 0, 0]), near([-24, 0, 0])]]);
});

test('breakage takes the collider, notes where, and sets the flag', () => {
  const world = struck(new SmallWorld({ position: [1, 0, 0], collider: {}, breakable: { sets: 'in' } }), 0.25);
  const { breakable } = world.columns;
  breakage([1], world.columns, DT, world);
  expect([breakable.broken[1], getVector(breakable.struck, 1), world.has(1, 'collider')]).toEqual([
    1,
    near([0.5, 0.25, 0], 9),
    false,
  ]);
  expect([world.eventTypes, [...world.flags]]).toEqual([['broken', 'flag'], ['in']]);
});

test('jets follow the normal, and past the limit the oldest moves', () => {
  const world = new SmallWorld({ pipe: {} });
  Object.assign(world.environment.steam, { jets: 2 });
  const { position, rotation, emitter } = world.columns;
  const heights = [1, 2, 3, 4, 5].map((y) => {
    world.tick++;
    leaks([1], world.columns, DT, struck(world, y));
    return world.having('jet').map((id) => position.y[id]);
  });
  expect(heights).toEqual([[1], [1, 2], [3, 2], [3, 4], [5, 4]]);
  expect([rotate(getQuaternion(rotation, 2), UP), emitter.rate[2]]).toEqual([near([1, 0, 0], 9), 40]);
});

test.each([
  [0, true],
  [0.5, false],
])('a latch of %d s is on for 29 more ticks, and after that: %s', (seconds, stays) => {
  const world = struck(new SmallWorld({ latch: { sets: 'open', seconds } }));
  const tick = (): void => latches([1], world.columns, DT, world);
  tick();
  world.hits = [];
  repeat(29, tick);
  expect([world.flags.has('open'), world.columns.latch.on[1]]).toEqual([true, 1]);
  tick();
  expect([world.flags.has('open'), world.columns.latch.on[1]]).toEqual([stays, Number(stays)]);
});

test('a jet moves with its pipe', () => {
  const world = struck(new SmallWorld({ pipe: {}, position: [1, 0, 0] }));
  leaks([1], world.columns, DT, world);
  world.columns.position.y[1] = 2;
  attachment([2], world.columns, DT, world);
  expect(getVector(world.columns.position, 2)).toEqual(near([1.5, 2, 0]));
});

test('a turned pane that is hit twice in a tick breaks once, from the first place, in its own axes', () => {
  const world = new SmallWorld({ breakable: {}, position: [1, 0, 0] });
  setQuaternion(world.columns.rotation, 1, fromAngles(90));
  world.hits = [...struck(world, 0.2).hits, ...struck(world, 0.4).hits];
  breakage([1], world.columns, DT, world);
  expect([world.eventTypes, getVector(world.columns.breakable.struck, 1)]).toEqual([['broken'], near([0, 0.2, 0.5])]);
});
