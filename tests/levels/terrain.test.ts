import { Land, type TerrainValues } from '../../src/generators/terrain';
import { Random } from '../../src/math/random';
import { vector, type Triple } from '../../src/math/vector';
import { Appearances } from '../../src/render/appearances';
import { tessellate } from '../../src/render/geometry/mesh-data';
import { PRESETS } from '../../src/render/presets';
import { STOCK_VIEWS } from '../../src/views';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { FORWARD, levelOf } from '../support/trial';

const SIZE: Triple = [48, 1, 40];
const PLAN: TerrainValues = {
  seed: 3,
  hills: [
    { at: [-10, 2], radius: 10, height: 3 },
    { at: [10, 6], radius: 5, flat: 3, height: 5 },
  ],
  pads: [{ at: [8, -9], size: [4, 4], height: 0.5 }],
  paths: [
    {
      width: 2,
      points: [
        [0, -12],
        [0, 12],
      ],
    },
  ],
};
const GROUND: Placement = { prefab: 'terrain', name: 'ground', position: [0, 0, 0], size: SIZE, terrain: PLAN };
const land = new Land(PLAN, SIZE);

function walkerAt(x: number, z: number): Placement {
  return { prefab: 'walker', name: 'player', position: [x, land.heightAt(x, z) + 1.6, z] };
}

test('the height that a level stands things at is that of the solid ground', () => {
  const { world } = start([GROUND]);
  const random = new Random(1);
  for (let i = 0; i < 200; i++) {
    const [x, z] = [random.between(-23, 23), random.between(-19, 19)];
    const hit = world.solids.cast(vector(x, 20, z), vector(0, -1, 0), 40, 0, () => true);
    expect(20 - (hit?.distance ?? NaN)).toBeCloseTo(land.heightAt(x, z), 4);
  }
});

test('a pad is level, a hill has its height, the edge is at 0, and the seed shapes the rest', () => {
  expect([land.heightAt(6.2, -10.7), land.heightAt(9.9, -7.1), land.heightAt(10, 6)]).toEqual([0.5, 0.5, 5]);
  expect([land.heightAt(24, 3), land.heightAt(-7, -20)]).toEqual([0, 0]);
  expect(new Land({ ...PLAN, seed: 4 }, SIZE).heightAt(-2, -11)).not.toBe(land.heightAt(-2, -11));
});

test('however large it is, it has at most 256 cells a side', () => {
  expect(new Land({}, [100_000, 1, 0.1])).toMatchObject({ columns: 256, rows: 1 });
});

test('a walker goes over a gentle hill, but cannot climb a steep one', () => {
  const highest = (x: number): number => {
    const trial = start([GROUND, walkerAt(x, -6)]);
    let top = 0;
    trial.play({ ticks: 170, move: FORWARD }, () => (top = Math.max(top, trial.position().y - 0.9)));
    return top;
  };
  expect(highest(-10)).toBeGreaterThan(2.9);
  expect(highest(10)).toBeLessThan(2);
});

test('a walker slides off a steep bank', () => {
  const trial = start([GROUND, { ...walkerAt(0, 0), position: [10, 6, 1.7] }]).idle(150);
  expect(land.heightAt(10, 2)).toBeGreaterThan(2.5);
  expect(trial.position().y - 0.9).toBeLessThan(1.8);
  expect(trial.grounded).toBe(true);
});

test.each(['basic', 'high'] as const)(
  'on %s it is drawn facing up, where it is solid, with no grass on a path',
  (quality) => {
    const trial = start([GROUND]);
    const sheets = new Appearances(STOCK_VIEWS)
      .partsOf(trial.world, trial.all('ground')[0])
      .flatMap((part) => tessellate(part, PRESETS[quality].detail, () => undefined));
    const ground = sheets.filter(({ litAt }) => !litAt).flatMap(({ vertices }) => vertices);
    expect(
      ground.filter(({ position: { x, y, z }, normal }) => normal.y <= 0 || Math.abs(y - land.heightAt(x, z)) > 1e-6),
    ).toEqual([]);
    const tufts = sheets.flatMap(({ litAt, vertices }) =>
      litAt && vertices[2].position.y > litAt.y + 0.08 ? litAt : [],
    );
    expect(tufts.length).toBeGreaterThan(300);
    expect(tufts.filter(({ x, z }) => Math.abs(x) < 0.6 && Math.abs(z) < 12)).toEqual([]);
  },
);

test.each([
  [{ hills: [{ at: [0, 0], radius: 0, height: 1 }] }, /hills\[0\]\.radius.*more than 0/],
  [{ paths: [{ width: 1, points: [[0, 0]] }] }, /paths\[0\]\.points.*two points/],
] as const)('a bad feature is named: %j', (terrain, message) => {
  expect(() => levelOf([{ ...GROUND, terrain }])).toThrow(message);
});
