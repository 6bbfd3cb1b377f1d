import { vector, type Triple } from '../../../src/math/vector';
import { DOT_FLOATS, Tiers, type StrayColumns, type StrayView } from '../../../src/views/strays/tiers';

const DETAIL = { full: { most: 2, reach: 10 }, simple: { most: 3, reach: 40 }, shadowReach: 0 };
const VIEW: StrayView = {
  viewpoint: { position: vector(), yaw: 0, pitch: 0 },
  lens: { fov: 90, aspect: 1, near: 0.1, far: 500 },
  sinceTick: 0,
};

function crowd(places: readonly Triple[], width = 1): StrayColumns {
  const column = (value: number): number[] => places.map(() => value);
  const [x, y, z] = [0, 1, 2].map((axis) => places.map((place) => place[axis]));
  return {
    position: { x, y, z },
    velocity: { x: column(2), y: column(0), z: column(0) },
    size: { x: column(width), y: column(width / 2), z: column(width) },
    stray: { caught: column(0) },
  };
}

const ahead = (...distances: number[]): Triple[] => distances.map((z) => [0, 0, z]);

function choose(
  columns: StrayColumns,
  view: Partial<StrayView> = {},
  tiers = new Tiers(DETAIL),
): Record<'full' | 'simple' | 'dots', number[]> {
  tiers.choose([...columns.position.x.keys()], columns, { ...VIEW, ...view });
  const { nearest, full, simple, dots, dotCount } = tiers;
  return {
    full: [...nearest.subarray(0, full)],
    simple: [...nearest.subarray(full, full + simple)],
    dots: [...dots.subarray(0, dotCount * DOT_FLOATS)],
  };
}

test('detail falls with distance', () => {
  expect(choose(crowd(ahead(100, 20, 5)))).toEqual({ full: [2], simple: [1], dots: [0, 0, 100, 1] });
});

test('a large stray keeps its detail for longer', () => {
  expect(choose(crowd(ahead(100, 20), 4))).toEqual({ full: [1], simple: [0], dots: [] });
});

test('the nearest come first when a tier is full, and none is lost', () => {
  expect(choose(crowd(ahead(7, 2, 6, 3, 5, 4)))).toEqual({ full: [1, 3], simple: [5, 4, 2], dots: [0, 0, 7, 1] });
});

test('those out of view are left out, but not one that reaches into it', () => {
  const columns = crowd([
    [0, 0, -5],
    [9, 0, 5],
    [-9, 0, 5],
    [0, 9, 5],
    [0, 0, 600],
    [5.4, 0, 5],
  ]);
  expect(choose(columns)).toEqual({ full: [5], simple: [], dots: [] });
  expect(choose(columns, { viewpoint: { position: vector(), yaw: 180, pitch: 0 } }).full).toEqual([0]);
  expect(choose(columns, { viewpoint: { position: vector(), yaw: 0, pitch: 80 } }).simple).toEqual([3]);
  expect(choose(columns, { lens: undefined })).toMatchObject({ full: [0, 5], dots: [0, 0, 600, 1] });
});

test('a dot is placed between ticks, and says whether it is caught', () => {
  const columns = crowd(ahead(100));
  columns.stray.caught[0] = 1;
  expect(choose(columns, { sinceTick: -0.25 }).dots).toEqual([-0.5, 0, 100, -1]);
});

test('nothing is left from the frame before, as the crowd grows and shrinks', () => {
  const tiers = new Tiers(DETAIL);
  for (const places of [ahead(5), ahead(9, 8, 7, 60, 6, 20, 30), [], ahead(20)])
    expect(choose(crowd(places), {}, tiers)).toEqual(choose(crowd(places)));
});
