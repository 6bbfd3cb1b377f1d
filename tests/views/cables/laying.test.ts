import { distanceTo } from '../../../src/math/solid';
import { finish } from '../../../src/math/task';
import { distance, mix, toTriple, type Triple } from '../../../src/math/vector';
import { layCables } from '../../../src/views/cables/laying';
import { linksOf, MOST_CABLES } from '../../../src/views/cables/wiring';
import type { Placement } from '../../../src/world/prefab';
import { start } from '../../support/start';
import { block, crate, FLOOR, type Trial } from '../../support/trial';

const plate = (position: Triple, sets = 'a', rest = {}): Placement => ({
  prefab: 'plate',
  position,
  plate: { sets },
  ...rest,
});
const door = (position: Triple, when = 'a', rest = {}): Placement => ({
  prefab: 'door',
  position,
  door: { when },
  ...rest,
});
const pad = (position: Triple, when = 'a'): Placement => ({ prefab: 'goal', position, volume: { when } });
/** A wall across z = 10, with a doorway 3 m wide in its middle. */
const WALL = [
  block([-6.5, 2.5, 10], [10, 5, 0.5]),
  block([6.5, 2.5, 10], [10, 5, 0.5]),
  block([0, 4, 10], [3, 2, 0.5]),
];

const cablesOf = ({ world }: Trial) => finish(layCables(world));
const cornersOf = ({ spots }) =>
  spots.map(({ point }) => toTriple(point).map((value) => Math.round(value * 10) / 10 + 0));
const samplesOf = ({ spots }) =>
  spots.slice(1).flatMap(({ point }, i) => {
    const count = Math.ceil(distance(spots[i].point, point) / 0.1);
    return Array.from({ length: count }, (_, at) => mix(spots[i].point, point, at / count));
  });
/** How far each 10 cm of a cable is from the nearest block. */
const gapsOf = (trial: Trial, cable) =>
  samplesOf(cable).map((point) =>
    Math.min(...trial.all('block').map((id) => distanceTo(trial.world.solids.outline(id), point))),
  );
const linked = (entities: Placement[]) => {
  const { world } = start(entities);
  return linksOf(world).map(({ source, consumer }) => `${world.targetOf(source)} > ${world.targetOf(consumer)}`);
};

describe('wiring', () => {
  test('joins a source that has a cable to each visible thing that names its flag, in any condition', () => {
    expect(
      linked([
        plate([0, 0, 0]),
        door([0, 0, 5], '!a'),
        { prefab: 'counter', position: [0, 0, 6], counter: { reset: ['a'] } },
        { prefab: 'wind', position: [0, 0, 7], wind: { when: 'a' } },
        { prefab: 'prompt', position: [0, 0, 8], volume: { when: 'a' } },
        { prefab: 'magnet-cube', position: [0, 0, 9], magnet: { when: 'a' } },
        door([9, 0, 5], 'b', { name: 'other' }),
      ]).sort(),
    ).toEqual(['plate > counter', 'plate > door', 'plate > wind']);
  });

  test('any source can be given a cable, and a plate can lose its own', () => {
    const target: Placement = { prefab: 'target', position: [0, 1, 0], latch: { sets: 'a' } };
    const wired = { ...target, name: 'wired', cable: {} };
    expect(linked([target, wired, plate([0, 0, 0], 'a', { cable: null }), door([0, 0, 5])])).toEqual(['wired > door']);
  });

  test('many plates and doors on one flag are joined to their nearest, up to a limit', () => {
    const rows = (count: number) =>
      Array.from({ length: count }, (_, i) => [
        plate([i * 4, 0, 0], 'a', { name: `p${i}` }),
        door([i * 4, 1.5, 3], 'a', { name: `d${i}` }),
      ]).flat();
    expect(linked(rows(2))).toHaveLength(4);
    expect(linked(rows(5))).toEqual([0, 1, 2, 3, 4].map((i) => `p${i} > d${i}`));
    expect(cablesOf(start([block([2000, -0.5, 0], [4100, 1, 20]), ...rows(1000)]))).toHaveLength(MOST_CABLES);
  });
});

describe('routing', () => {
  test('crosses an open floor with one turn, from edge to edge', () => {
    const [cable] = cablesOf(start([FLOOR, plate([0, 0.05, 0]), pad([6, 1, 8])]));
    expect([
      [
        [1, 0, 0],
        [6, 0, 0],
        [6, 0, 7],
      ],
      [
        [0, 0, 1],
        [0, 0, 8],
        [5, 0, 8],
      ],
    ]).toContainEqual(cornersOf(cable));
  });

  test.each([0, 120])('ends on the wall beside the doorway, when the door has had %i ticks to open', (ticks) => {
    const trial = start([FLOOR, ...WALL, plate([2, 0.05, 0]), crate(10, [2, 0.5, 0]), door([0, 1.5, 10])]).idle(ticks);
    expect(trial.position('door').y).toBeCloseTo(ticks ? 4.5 : 1.5);
    expect(cornersOf(cablesOf(trial)[0])).toEqual([
      [2, 0, 1],
      [2, 0, 9.7],
      [2, 1.5, 9.7],
    ]);
  });

  test.each<[string, Placement[]]>([
    ['round a pillar', [FLOOR, block([0, 2, 5], [3, 4, 3]), plate([0, 0.05, 0]), pad([0, 1, 10])]],
    ['through a doorway', [FLOOR, ...WALL, plate([4, 0.05, 4]), pad([4, 1, 15])]],
    ['down from a ledge', [FLOOR, block([0, 1.5, 0], [6, 3, 6]), plate([0, 3.05, 0]), pad([3, 1, 10])]],
    ['over a kerb', [FLOOR, block([0, 0.1, 5], [100, 0.2, 1]), plate([0, 0.05, 0]), pad([0, 1, 10])]],
    ['over a ramp', [FLOOR, block([0, 0, 5], [100, 1, 5], { pitch: 15 }), plate([0, 0.05, 0]), pad([0, 1, 10])]],
    [
      'to a box on a turned wall',
      [
        FLOOR,
        block([0, 2, 8], [9, 4, 0.5], { yaw: 30 }),
        plate([3, 0.05, 0]),
        { prefab: 'timer', position: [-0.185, 2, 7.68], yaw: 210, timer: { when: 'a' } },
      ],
    ],
  ])('keeps to the surfaces %s', (_, entities) => {
    const trial = start(entities);
    const gaps = gapsOf(trial, cablesOf(trial)[0]);
    expect(gaps.length).toBeGreaterThan(50);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.1);
  });

  test('follows the ground of a terrain', () => {
    const hills = [{ at: [0, 0], radius: 9, height: 3 }];
    const trial = start([
      { prefab: 'terrain', position: [0, 0, 0], size: [60, 1, 60], terrain: { hills } } as Placement,
      plate([0, 2, -14]),
      pad([0, 3, 14]),
    ]);
    const heights = samplesOf(cablesOf(trial)[0])
      .filter(({ z }) => Math.abs(z) < 12)
      .map(
        (point) =>
          20 -
          trial.world.solids.cast({ ...point, y: point.y + 20 }, { x: 0, y: -1, z: 0 }, 99, 0, () => true).distance,
      );
    expect(Math.max(...heights.map(Math.abs))).toBeLessThan(0.12);
  });

  test('goes through a wall that has no way round, and straight over a gap', () => {
    const floors = [block([0, -20, 0], [60, 40, 20]), block([0, -20, 24], [60, 40, 20])];
    const trial = start([...floors, block([0, 10, 5], [60, 20, 0.5]), plate([0, 0.05, 0]), pad([0, 1, 30])]);
    expect(cornersOf(cablesOf(trial)[0])).toEqual([
      [0, 0, 1],
      [0, 0, 29],
    ]);
  });

  test('makes right angles in the air where there is nothing else', () => {
    expect(cornersOf(cablesOf(start([plate([0, 0, 0]), pad([5, 4, 6])]))[0])).toEqual([
      [1, 0, 0],
      [5, 0, 0],
      [5, 0, 6],
      [5, 3, 6],
    ]);
  });

  test('keeps off other plates and other cables, and gives each its own place by a door', () => {
    const both = { ...door([0, 1.5, 10]), door: { when: ['a', 'b'] } };
    const trial = start([FLOOR, ...WALL, plate([2, 0.05, 0]), plate([2, 0.05, 5], 'b'), both]);
    const [far, near] = cablesOf(trial).map(samplesOf);
    const between = trial.world.solids.outline(trial.all('plate')[1]);
    expect(Math.min(...far.map((point) => distanceTo(between, point)))).toBeGreaterThan(0.1);
    expect(Math.min(...far.flatMap((a) => near.map((b) => distance(a, b))))).toBeGreaterThan(0.2);
  });

  test('stands a box that is off any wall on upright leads, one for each cable', () => {
    const timer: Placement = { prefab: 'timer', position: [0, 1.5, 5], timer: { when: 'a', sets: 'b' } };
    const [into, out] = cablesOf(start([FLOOR, plate([0, 0.05, 0]), timer, pad([0, 1, 10], 'b')])).map(cornersOf);
    expect(into.slice(-2)).toEqual([
      [0, 0, 5],
      [0, 1.5, 5],
    ]);
    expect(out.slice(0, 2)).toEqual([
      [-0.3, 1.5, 5],
      [-0.3, 0, 5],
    ]);
  });

  test('tests a bounded number of solids, however many lie in one place', () => {
    const wires = Array.from({ length: 100 }, (_, i) => [plate([0, 0.05, 0], `f${i}`), door([20, 1.5, 20], `f${i}`)]);
    const trial = start([...Array.from({ length: 300 }, () => FLOOR), ...wires.flat()]);
    const { solids } = trial.world;
    const cast = solids.cast.bind(solids);
    let tested = 0;
    solids.cast = (from, way, far, margin, blocks, movers) =>
      cast(from, way, far, margin, (id) => (tested++, blocks(id)), movers);
    expect(cablesOf(trial)).toHaveLength(100);
    expect(tested).toBeLessThan(1_300_000);
  });
});
