import { AdaptiveQuality, type Choices, type Picture } from '../../src/app/display/adaptive-quality';

const AUTO: Choices = { quality: 'auto', resolutionScale: 'auto', frameCap: 0 };

/** Runs on a machine whose frame rate depends on the picture, and counts how often the picture changes. */
function run(adaptive: AdaptiveQuality, seconds: number, rateOf: (picture: Picture) => number): number {
  let changes = 0;
  for (let now = 0; now < seconds;) {
    const { picture } = adaptive;
    now += 1 / rateOf(picture);
    adaptive.observe(1 / rateOf(picture), true);
    if (adaptive.picture !== picture) changes++;
  }
  return changes;
}

test('a fast machine stays on high, even through a stall', () => {
  const adaptive = new AdaptiveQuality(AUTO, false);
  run(adaptive, 2.5, () => 60);
  adaptive.observe(60, true);
  expect(run(adaptive, 10, () => 60)).toBe(0);
  expect(adaptive.picture).toEqual({ quality: 'high', resolutionScale: 1 });
});

test('with no GPU it starts on basic', () => {
  expect(new AdaptiveQuality(AUTO, true).picture.quality).toBe('basic');
});

test('a little too slow costs resolution, and far too slow the preset', () => {
  const [little, far] = [new AdaptiveQuality(AUTO, false), new AdaptiveQuality(AUTO, false)];
  run(little, 10, ({ resolutionScale }) => 36 / resolutionScale ** 2);
  expect(little.picture).toEqual({ quality: 'high', resolutionScale: 0.85 });
  expect(run(far, 10, ({ quality }) => (quality === 'basic' ? 60 : 8))).toBe(2);
  expect(far.picture).toEqual({ quality: 'basic', resolutionScale: 1 });
});

test("the player's choices stand, however slow", () => {
  const settle = (chosen: Partial<Choices>): Picture => {
    const adaptive = new AdaptiveQuality({ ...AUTO, ...chosen }, false);
    run(adaptive, 30, () => 5);
    return adaptive.picture;
  };
  expect(settle({ quality: 'high' })).toEqual({ quality: 'high', resolutionScale: 0.5 });
  expect(settle({ resolutionScale: 2 })).toEqual({ quality: 'basic', resolutionScale: 2 });
});

test('a frame cap is not mistaken for a slow machine', () => {
  expect(run(new AdaptiveQuality({ ...AUTO, frameCap: 30 }, false), 10, () => 30)).toBe(0);
});

test('resolution comes back after a slow patch', () => {
  const adaptive = new AdaptiveQuality(AUTO, true);
  run(adaptive, 3, () => 20);
  expect(adaptive.picture.resolutionScale).toBeLessThan(1);
  run(adaptive, 60, () => 60);
  expect(adaptive.picture.resolutionScale).toBe(1);
});

test('a size that keeps failing is tried less and less often', () => {
  const adaptive = new AdaptiveQuality(AUTO, true);
  const rateOf = ({ resolutionScale }: Picture): number => (resolutionScale < 1 ? 60 : 25);
  run(adaptive, 120, rateOf);
  expect(run(adaptive, 120, rateOf)).toBeLessThanOrEqual(2);
});

test('changing some other setting keeps what it has learnt', () => {
  const adaptive = new AdaptiveQuality(AUTO, false);
  run(adaptive, 10, () => 5);
  adaptive.choose({ ...AUTO });
  expect(adaptive.picture.quality).toBe('basic');
});

describe('with frames timed', () => {
  const COSTS = { high: 1, medium: 0.5, basic: 0.2 };
  const BEST = { quality: 'high', resolutionScale: 1 };

  /** A machine that needs `ms` for the best picture, and shows each frame at the display's next refresh. */
  function play(adaptive: AdaptiveQuality, seconds: number, ms: number, hertz: number, mayBuild = true, costs = COSTS) {
    const pictures: Picture[] = [];
    for (let now = 0; now < seconds;) {
      const { picture } = adaptive;
      const work = (ms / 1000) * costs[picture.quality] * picture.resolutionScale ** 2;
      const interval = Math.ceil(work * hertz) / hertz;
      now += interval;
      adaptive.observeWork(work);
      adaptive.observe(interval, mayBuild);
      if (adaptive.picture !== picture) pictures.push(adaptive.picture);
    }
    return pictures;
  }

  test.each([30, 29.97, 24])('a fast machine held to %d frames a second stays on high', (hertz) => {
    expect(play(new AdaptiveQuality(AUTO, false), 120, 8, hertz)).toEqual([]);
  });

  test('a machine that needs most of a capped frame ends on high, and stays there', () => {
    const adaptive = new AdaptiveQuality(AUTO, false);
    play(adaptive, 30, 28, 30);
    expect(adaptive.picture).toEqual(BEST);
    expect(play(adaptive, 300, 28, 30)).toEqual([]);
  });

  test('30 frames a second from missing every other refresh is too slow', () => {
    expect(play(new AdaptiveQuality(AUTO, false), 5, 20, 60)).toEqual([{ quality: 'high', resolutionScale: 0.85 }]);
  });

  test('a slow machine is noticed under a cap, and after the cap is lifted', () => {
    const adaptive = new AdaptiveQuality(AUTO, false);
    play(adaptive, 5, 8, 30);
    expect(play(adaptive, 4, 40, 30)).toEqual([{ quality: 'high', resolutionScale: 0.85 }]);
    play(adaptive, 30, 8, 60);
    expect(play(adaptive, 4, 20, 60)).toEqual([{ quality: 'high', resolutionScale: 0.85 }]);
  });

  test('the preset comes back after a slow patch, but never stops play to build', () => {
    const adaptive = new AdaptiveQuality(AUTO, false);
    play(adaptive, 10, 300, 60);
    play(adaptive, 120, 8, 60, false);
    expect(adaptive.picture).toEqual({ quality: 'basic', resolutionScale: 1 });
    expect(play(adaptive, 2, 8, 60)).toEqual([{ quality: 'medium', resolutionScale: 0.7 }]);
    play(adaptive, 120, 8, 60);
    expect(adaptive.picture).toEqual(BEST);
  });

  test('a richer preset is not tried without room for it', () => {
    const adaptive = new AdaptiveQuality(AUTO, false);
    play(adaptive, 30, 80, 60);
    expect(adaptive.picture.quality).toBe('basic');
    expect(play(adaptive, 600, 80, 60)).toEqual([]);
  });

  test('a preset that is far dearer than it seems is tried less and less often', () => {
    const adaptive = new AdaptiveQuality(AUTO, false);
    const costs = { high: 40, medium: 20, basic: 1 };
    play(adaptive, 600, 5, 60, true, costs);
    expect(play(adaptive, 600, 5, 60, true, costs).length).toBeLessThanOrEqual(2);
  });
});
