import fc from 'fast-check';
import { solidOf } from '../../src/components/core/solid';
import { Random } from '../../src/math/random';
import { rayDistance } from '../../src/math/solid';
import { vector, ZERO, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { Solids } from '../../src/world/solids';
import { boxSkin, Meshes } from '../support/meshes';
import { heading, point, real } from '../support/properties';
import { start } from '../support/start';
import { block, crate, FLOOR } from '../support/trial';

function clutter(): Placement[] {
  const random = new Random(1);
  const triple = (low: number, high: number): Triple => [
    random.between(low, high),
    random.between(low, high),
    random.between(low, high),
  ];
  return Array.from({ length: 60 }, (_, i) => {
    const [yaw, pitch, roll] = triple(-90, 90);
    const collider = { shape: i % 3 ? 'box' : 'cylinder' } as const;
    return {
      prefab: i % 4 ? 'block' : 'crate',
      position: triple(-6, 6),
      size: triple(0.1, 2.5),
      yaw,
      pitch,
      roll,
      collider,
    };
  });
}

test('a cast meets what trying every collider meets', () => {
  const { world } = start(clutter());
  const solids = new Solids(world);
  const blocks = (id: number): boolean => id % 5 > 0;
  fc.assert(
    fc.property(point, heading, real(0, 6), real(0, 0.6), (origin, along, far, margin) => {
      const reach = (id: number): number => rayDistance(solidOf(world.columns, id), origin, along, margin);
      const hit = solids.cast(origin, along, far, margin, blocks);
      expect(hit?.distance ?? far).toBe(Math.min(far, ...world.having('collider').filter(blocks).map(reach)));
      if (hit) expect(reach(hit.id)).toBe(hit.distance);
    }),
    { numRuns: 500 },
  );
});

test('it notices a fixed collider come and go', () => {
  const trial = start([{ ...FLOOR, position: [0, -9, 0] }]);
  const solids = new Solids(trial.world);
  const ahead = (): number | undefined => solids.cast(ZERO, vector(0, 0, 1), 10, 0, () => true)?.distance;
  expect(ahead()).toBeUndefined();
  const id = trial.world.spawn({ prefab: 'block', position: [0, 0, 5], size: [2, 2, 2] });
  expect(ahead()).toBeCloseTo(4);
  trial.world.destroy(id);
  trial.idle(1);
  expect(ahead()).toBeUndefined();
});

test('the shape that it keeps of a collider follows every change to the arrays', () => {
  const { world } = start([{ prefab: 'crate', position: [0, 5, 0] }]);
  const [id] = world.having('body');
  const { position, rotation, size, collider } = world.columns;
  const kept = world.solids.outline(id);
  expect(world.solids.outline(id)).toBe(kept);
  for (const column of [position, rotation, size].flatMap((axes) => Object.values(axes) as (typeof size.x)[])) {
    column[id] += 0.25;
    expect(world.solids.outline(id)).toEqual(solidOf(world.columns, id));
  }
  collider.shape[id] = 'cylinder';
  expect(world.solids.outline(id).shape).toBe('cylinder');
});

test('a cast may be made in the middle of another', () => {
  const { solids } = start([3, -5].map((z) => ({ prefab: 'block', position: [0, 0, z], size: [2, 2, 2] }))).world;
  const behind = (): number | undefined => solids.cast(ZERO, vector(0, 0, -1), 10, 0, () => true)?.distance;
  expect(behind()).toBe(4);
  expect(solids.cast(ZERO, vector(0, 0, 1), 10, 0, () => behind() === 4)?.distance).toBe(2);
});

test('a tie goes to the older collider, whether or not it can move', () => {
  const trial = start([crate(1, [0, 0, 5]), block([0, 0, 5], [1, 1, 1])]);
  expect(trial.world.solids.cast(ZERO, vector(0, 0, 1), 10, 0, () => true)?.id).toBe(trial.all('crate')[0]);
});

test('it notices one fixed collider take the place of another', () => {
  const trial = start([block([0, 0, -5], [1, 1, 1])]);
  const ahead = (): number | undefined => trial.world.solids.cast(ZERO, vector(0, 0, 1), 10, 0, () => true)?.distance;
  expect(ahead()).toBeUndefined();
  trial.world.destroy(trial.all('block')[0]);
  trial.world.spawn(block([0, 0, 5], [1, 1, 1]));
  trial.idle(1);
  expect(ahead()).toBeCloseTo(4.5);
});

test('a collider has its own shape, whatever had its id and place before', () => {
  const meshes = new Meshes();
  const [small, large] = [2, 4].map((side) => meshes.place(boxSkin([0, 0, 0], [side, side, side])));
  const trial = start([], 1, meshes);
  const distances = [small, large, block([0, 0, 0], [1, 1, 1])].map((placement) => {
    const id = trial.world.spawn(placement);
    const hit = trial.world.solids.cast(vector(0, 0, -5), vector(0, 0, 1), 10, 0, () => true);
    trial.world.destroy(id);
    trial.idle(1);
    return hit?.distance;
  });
  expect(distances).toEqual([4, 3, 4.5]);
});
