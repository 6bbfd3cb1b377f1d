import { Grid, Rectangles } from '../../src/math/grid';
import { LooseGrid } from '../../src/math/loose-grid';
import { Random } from '../../src/math/random';

function pairsOf(grid: Pick<Grid, 'pairs'>): number[] {
  const found: number[] = [];
  grid.pairs((a, b) => found.push(Math.min(a, b) * 1e4 + Math.max(a, b)));
  return found.sort((a, b) => a - b);
}

function foundIn(grid: Pick<Grid, 'within'>): number[] {
  const found: number[] = [];
  grid.within(1, 12, 0, 9, (item) => found.push(item));
  return found;
}

/** Moves a crowd, some of which go or change size. Returns how many times a grid was built for it. */
function follow(count: number, side: number, speed: number, updates: number, farOff = 0): number {
  const random = new Random(3);
  const items = Array.from({ length: count }, (_, i) => ({
    x: i === 0 ? farOff : random.between(0, side),
    z: i === 0 ? farOff : random.between(0, side),
    stepX: random.between(-speed, speed),
    stepZ: random.between(-speed, speed),
    half: random.between(0.5, 0.7),
  }));
  const rectangles = new Rectangles();
  const [loose, plain] = [new LooseGrid(rectangles), new Grid()];
  const build = jest.spyOn(Grid.prototype, 'build');
  let builds = 0;
  for (let update = 1; update <= updates; update++) {
    if (update % 37 === 0) items.splice(random.below(items.length), 1);
    items[random.below(items.length)].half = random.between(0.5, 0.7);
    rectangles.resize(items.length);
    for (const [i, item] of items.entries())
      rectangles.set(i, (item.x += item.stepX), (item.z += item.stepZ), item.half, item.half);
    plain.build(rectangles);
    build.mockClear();
    loose.update();
    expect(pairsOf(loose)).toEqual(pairsOf(plain));
    expect(new Set(foundIn(loose.grid))).toEqual(new Set(foundIn(plain)));
    builds += build.mock.calls.length;
    expect(foundIn(loose.tight())).toEqual(foundIn(plain));
  }
  build.mockRestore();
  return builds;
}

test('a slow crowd gives what a new grid does, and is seldom sorted again', () => {
  expect(follow(300, 50, 0.03, 100)).toBeLessThan(25);
});

test.each<[string, Parameters<typeof follow>]>([
  ['quick', [300, 50, 1, 100]],
  ['dense', [300, 8, 0.03, 100]],
  ['piled', [800, 0.1, 0.001, 35]],
  ['far from one of its own', [800, 90, 0.03, 35, 9e5]],
])('a crowd that is %s gives what a new grid does, for about one build an update', (_what, crowd) => {
  expect(follow(...crowd)).toBeLessThan(1.1 * crowd[3]);
});
