import { getQuaternion, getVector, setQuaternion } from '../../../src/ecs/field';
import { fromAngles, rotate } from '../../../src/math/quaternion';
import { UP, vector } from '../../../src/math/vector';
import { attachment } from '../../../src/systems/core/attachment';
import { holes } from '../../../src/systems/gunner/holes';
import { breakage, knocks, latches, leaks } from '../../../src/systems/targets';
import { Bench, DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';

/** Hits entity 0 on its +X side. */
function struck(bench: Bench, y = 0): Bench {
  bench.hits = [{ id: 0, point: vector(1.5, y, 0), normal: vector(1, 0, 0), direction: vector(-1, 0, 0), impulse: 24 }];
  return bench;
}

test('a hole faces along the normal, turns with what it is in, and goes with it', () => {
  const bench = struck(new Bench({ position: [1, 0, 0], renderable: {} }));
  const { columns } = bench;
  const pose = (): unknown => [
    getVector(columns.position, 1),
    rotate(getQuaternion(columns.rotation, 1), vector(0, 0, 1)),
  ];
  holes([0], columns, DT, bench);
  expect(pose()).toEqual([near([1.5, 0, 0], 9), near([1, 0, 0], 9)]);
  setQuaternion(columns.rotation, 0, fromAngles(90));
  attachment([1], columns, DT, bench);
  expect(pose()).toEqual([near([1, 0, -0.5], 9), near([0, 0, -1], 9)]);
  bench.destroy(0);
  attachment([1], columns, DT, bench);
  expect(bench.destroyed).toEqual([0, 1]);
});

test.each([
  [{ renderable: {} }, 1],
  [{ model: {} }, 1],
  [{ model: {}, renderable: {} }, 1],
  [{ collider: {} }, 0],
])('only what is drawn gets a hole: %j gets %d', (values, count) => {
  const bench = struck(new Bench(values));
  holes([0], bench.columns, DT, bench);
  expect(bench.spawned).toHaveLength(count);
});

test('a full world gets no hole and no new jet', () => {
  const bench = struck(new Bench({ pipe: {}, renderable: {} }));
  bench.isFull = true;
  holes([0], bench.columns, DT, bench);
  leaks([0], bench.columns, DT, bench);
  expect(bench.spawned).toEqual([]);
});

test('only the body that was hit is knocked', () => {
  const bench = struck(new Bench({ body: {} }, { body: {} }));
  knocks([1], bench.columns, DT, bench);
  knocks([0, 1], bench.columns, DT, bench);
  expect(bench.physics.strike.mock.calls).toEqual([[0, near([1.5, 0, 0]), near([-24, 0, 0])]]);
});

test('breakage takes the collider, notes where, and sets the flag', () => {
  const bench = struck(new Bench({ position: [1, 0, 0], collider: {}, breakable: { sets: 'in' } }), 0.25);
  const { breakable } = bench.columns;
  breakage([0], bench.columns, DT, bench);
  expect([breakable.broken[0], getVector(breakable.struck, 0), bench.has(0, 'collider')]).toEqual([
    1,
    near([0.5, 0.25, 0], 9),
    false,
  ]);
  expect([bench.eventTypes, [...bench.flags]]).toEqual([['broken', 'flag'], ['in']]);
});

test('jets follow the normal, and past the limit the oldest moves', () => {
  const bench = new Bench({ pipe: {} });
  const { position, rotation, emitter } = bench.columns;
  const heights = [1, 2, 3, 4, 5].map((y) => {
    bench.tick++;
    leaks([0], bench.columns, DT, struck(bench, y));
    return bench.having('jet').map((id) => position.y[id]);
  });
  expect(heights).toEqual([[1], [1, 2], [3, 2], [3, 4], [5, 4]]);
  expect([rotate(getQuaternion(rotation, 1), UP), emitter.rate[1]]).toEqual([near([1, 0, 0], 9), 40]);
});

test.each([
  [0, true],
  [0.5, false],
])('a latch of %d s is on for 29 more ticks, and after that: %s', (seconds, stays) => {
  const bench = struck(new Bench({ latch: { sets: 'open', seconds } }));
  const tick = (): void => latches([0], bench.columns, DT, bench);
  tick();
  bench.hits = [];
  repeat(29, tick);
  expect([bench.flags.has('open'), bench.columns.latch.on[0]]).toEqual([true, 1]);
  tick();
  expect([bench.flags.has('open'), bench.columns.latch.on[0]]).toEqual([stays, Number(stays)]);
});

test('a jet moves with its pipe', () => {
  const bench = struck(new Bench({ pipe: {}, position: [1, 0, 0] }));
  leaks([0], bench.columns, DT, bench);
  bench.columns.position.y[0] = 2;
  attachment([1], bench.columns, DT, bench);
  expect(getVector(bench.columns.position, 1)).toEqual(near([1.5, 2, 0]));
});

test('a turned pane that is hit twice in a tick breaks once, from the first place, in its own axes', () => {
  const bench = new Bench({ breakable: {}, position: [1, 0, 0] });
  setQuaternion(bench.columns.rotation, 0, fromAngles(90));
  bench.hits = [...struck(bench, 0.2).hits, ...struck(bench, 0.4).hits];
  breakage([0], bench.columns, DT, bench);
  expect([bench.eventTypes, getVector(bench.columns.breakable.struck, 0)]).toEqual([['broken'], near([0, 0.2, 0.5])]);
});
