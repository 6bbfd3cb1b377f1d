import { Governor, type Choices, type Picture } from '../../src/app/governor';

const AUTO: Choices = { quality: 'auto', resolutionScale: 'auto', frameCap: 0 };

/** Runs on a machine whose frame rate depends on the picture, and counts how often the picture changes. */
function run(governor: Governor, seconds: number, rateOf: (picture: Picture) => number): number {
  let changes = 0;
  for (let now = 0; now < seconds;) {
    const { picture } = governor;
    now += 1 / rateOf(picture);
    governor.observe(1 / rateOf(picture));
    if (governor.picture !== picture) changes++;
  }
  return changes;
}

test('a fast machine stays on high, even through a stall', () => {
  const governor = new Governor(AUTO, false);
  run(governor, 2.5, () => 60);
  governor.observe(60);
  expect(run(governor, 10, () => 60)).toBe(0);
  expect(governor.picture).toEqual({ quality: 'high', resolutionScale: 1 });
});

test('with no GPU it starts on basic', () => {
  expect(new Governor(AUTO, true).picture.quality).toBe('basic');
});

test('a little too slow costs resolution, and far too slow the preset', () => {
  const [little, far] = [new Governor(AUTO, false), new Governor(AUTO, false)];
  run(little, 10, ({ resolutionScale }) => 36 / resolutionScale ** 2);
  expect(little.picture).toEqual({ quality: 'high', resolutionScale: 0.85 });
  expect(run(far, 10, ({ quality }) => (quality === 'basic' ? 60 : 8))).toBe(2);
  expect(far.picture).toEqual({ quality: 'basic', resolutionScale: 1 });
});

test("the player's choices stand, however slow", () => {
  const settle = (chosen: Partial<Choices>): Picture => {
    const governor = new Governor({ ...AUTO, ...chosen }, false);
    run(governor, 30, () => 5);
    return governor.picture;
  };
  expect(settle({ quality: 'high' })).toEqual({ quality: 'high', resolutionScale: 0.5 });
  expect(settle({ resolutionScale: 2 })).toEqual({ quality: 'basic', resolutionScale: 2 });
});

test('a frame cap is not mistaken for a slow machine', () => {
  expect(run(new Governor({ ...AUTO, frameCap: 30 }, false), 10, () => 30)).toBe(0);
});

test('resolution comes back after a slow patch', () => {
  const governor = new Governor(AUTO, true);
  run(governor, 3, () => 20);
  expect(governor.picture.resolutionScale).toBeLessThan(1);
  run(governor, 60, () => 60);
  expect(governor.picture.resolutionScale).toBe(1);
});

test('a size that keeps failing is tried less and less often', () => {
  const governor = new Governor(AUTO, true);
  const rateOf = ({ resolutionScale }: Picture): number => (resolutionScale < 1 ? 60 : 25);
  run(governor, 120, rateOf);
  expect(run(governor, 120, rateOf)).toBeLessThanOrEqual(2);
});

test('changing some other setting keeps what it has learnt', () => {
  const governor = new Governor(AUTO, false);
  run(governor, 10, () => 5);
  governor.choose({ ...AUTO });
  expect(governor.picture.quality).toBe('basic');
});
