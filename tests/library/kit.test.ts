import fc from 'fast-check';
import { createWorld, kit, type Placement } from '../../src';

const { on, beside, box, ramp, heightAt, room, stairs, stand } = kit({
  post: { extends: 'block', size: [0.5, 3, 0.5] },
});
const FLOOR: Placement = { prefab: 'block', position: [2, 1, 3], size: [10, 2, 8] };
const DOWN = { x: 0, y: -1, z: 0 };
const worldOf = (entities: Placement[], rest = {}) => createWorld({ format: 1, name: 'Kit', entities, ...rest });

test('a thing stands on another by its own size or by its prefab', () => {
  expect(on(FLOOR, { prefab: 'post' }).position).toEqual([2, 3.5, 3]);
  expect(on(FLOOR, { prefab: 'crate', size: [2, 4, 2] }, [1, -2]).position).toEqual([3, 4, 1]);
  expect(on(FLOOR, { prefab: 'post', pitch: 90 }).position[1]).toBeCloseTo(2.25);
  expect(on(FLOOR, { prefab: 'cube', pitch: -30 }).position[1]).toBe(2.5);
});

test('a thing goes beside another, with their tops or their bottoms level', () => {
  expect(beside(FLOOR, '+z', { prefab: 'crate' }, { gap: 2 }).position).toEqual([2, 1.5, 9.5]);
  expect(beside(FLOOR, '-x', { prefab: 'post' }, { level: 'bottom' }).position).toEqual([-3.25, 1.5, 3]);
  expect(box({ prefab: 'block' }, [7, -3], [0, 2], [-1, 7])).toEqual(FLOOR);
});

test('a prefab that the kit was not given is named', () => {
  expect(() => on(FLOOR, { prefab: 'pots' as 'post' })).toThrow(/prefab "pots".*kit\(.*did you mean "post"/);
});

test.each<Placement>([
  { prefab: 'terrain', position: [5, 2, -4], yaw: 30, terrain: { seed: 3, roll: 4 } },
  { prefab: 'block', position: [5, 2, -4], size: [40, 1, 40], yaw: 70, pitch: 20, roll: -10 },
])('heightAt is where a ray meets a $prefab', async (base) => {
  const world = await worldOf([base]);
  const offset = fc.double({ min: -9, max: 9, noNaN: true });
  fc.assert(
    fc.property(offset, offset, (x, z) => {
      expect(heightAt(base, x, z)).toBeCloseTo(world.state.raycast({ x, y: 50, z }, DOWN, 100)!.point.y, 3);
    }),
    { seed: 1 },
  );
  world.dispose();
});

test('a room is closed but for its openings', async () => {
  const openings = [
    { side: '+z', at: 1 },
    { side: '-x', sill: 1, height: 1 },
  ] as const;
  const world = await worldOf(room({ x: [4, -4], y: [1, 4], z: [0, 6], openings, ceiling: {} }));
  const reach = (from: number[], [x, y, z]: number[]) =>
    world.state.raycast({ x: from[0], y: from[1], z: from[2] }, { x, y, z }, 20)?.distance;
  const ways = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 1, 0],
    [0, -1, 0],
    [0, 0, 1],
    [0, 0, -1],
  ];
  expect(ways.map((way) => reach([-1, 2, 1], way))).toEqual([5, 3, 2, 1, 5, 1].map((each) => expect.closeTo(each)));
  expect([reach([1, 2, 1], [0, 0, 1]), reach([0, 2.5, 3], [-1, 0, 0])]).toEqual([undefined, undefined]);
  expect(reach([0, 1.5, 3], [-1, 0, 0])).toBeCloseTo(4);
  world.dispose();
});

test('a walker climbs the stairs', async () => {
  const ground = box({ prefab: 'block' }, [-5, 5], [-1, 0], [-5, 5]);
  const landing = box({ prefab: 'block' }, [-1, 1], [0, 2], [2.4, 5]);
  const entities = [ground, landing, ...stairs([0, 0, 0], 0, { height: 2 }), on(landing, { prefab: 'goal' })];
  const world = await worldOf([...entities, on(ground, { prefab: 'walker' }, [0, -2])]);
  world.run([{ ticks: 240, move: [0, 1] }]);
  expect(world.outcome).toBe('won');
  world.dispose();
});

test("a ramp's top runs between its two points, whichever way it points", async () => {
  for (const to of [
    [9, 5, 2],
    [-6, -3, -7],
    [1, 2, -8],
  ] as const) {
    const slope = ramp({ prefab: 'post' }, [1, 2, 3], to, { width: 4 });
    const world = await worldOf([{ ...slope, prefab: 'block' }]);
    const topAt = (share: number) =>
      world.state.raycast({ x: 1 + (to[0] - 1) * share, y: 50, z: 3 + (to[2] - 3) * share }, DOWN, 100)?.point.y;
    for (const share of [0.01, 0.99]) expect(topAt(share)).toBeCloseTo(2 + (to[1] - 2) * share, 3);
    expect(slope.size).toEqual([4, 3, expect.closeTo(Math.hypot(to[0] - 1, to[1] - 2, to[2] - 3))]);
    world.dispose();
  }
  expect(() => ramp({ prefab: 'block' }, [1, 2, 3], [1, 5, 3])).toThrow('differ in x or z');
});

test('stand turns the directions that a placement gives', () => {
  const ahead = [0, 0, 2] as const;
  const [{ velocity, door, conveyor, checkpoint }] = stand([5, 0, 0], 90, [
    {
      ...FLOOR,
      velocity: ahead,
      door: { travel: ahead },
      conveyor: { velocity: ahead },
      checkpoint: { offset: ahead },
    },
  ]);
  for (const each of [velocity, door?.travel, conveyor?.velocity, checkpoint?.offset])
    expect(each).toEqual([2, 0, 0].map((value) => expect.closeTo(value)));
  expect(checkpoint?.view).toBe(90);
  // A child's is in its parent's axes.
  expect(stand([5, 0, 0], 90, [{ ...FLOOR, parent: { name: 'mast' }, spin: ahead }])[0].spin).toEqual(ahead);
});

test('stand turns the directions that a placement inherits', () => {
  const own = kit({ ferry: { extends: 'lift', yaw: 10, lift: { travel: [0, 0, 8] } } });
  const [ferry, belt, wind, gate, pipe] = own.stand([0, 0, 0], 90, [
    ...(['ferry', 'conveyor', 'wind', 'gate'] as const).map((prefab) => ({ prefab, position: [0, 0, 0] as const })),
    { prefab: 'pipe', position: [0, 0, 0], pipe: { axis: [0, 0, 1] } },
  ]);
  expect([ferry.lift?.travel, belt.conveyor?.velocity, wind.wind?.force, pipe.pipe?.axis]).toEqual(
    [8, 2, 100, 1].map((x) => [x, 0, 0].map((value) => expect.closeTo(value))),
  );
  expect([ferry.yaw, gate.checkpoint?.view]).toEqual([100, 90]);
});
