import { dot, normalize, subtract, vector, ZERO } from '../../../src/math/vector';
import { MOST_STREAKS, streaksIn } from '../../../src/views/wind/streaks';
import { loopsNamed } from '../../audio/heard';
import { Picture } from '../../support/picture';
import { start } from '../../support/start';

const WAY = normalize(vector(1, 2, 0));

test.each([
  [3, 3, 3],
  [0.2, 0.2, 0.2],
  [2, 2, 60],
  [500, 0.1, 500],
  [1e6, 1e6, 1e6],
])('streaks point along the force and stay in a box of %d by %d by %d', (x, y, z) => {
  for (const moved of [0, 0.7, 1234.5]) {
    const streaks = streaksIn(vector(x, y, z), WAY, moved, ZERO);
    expect(streaks.length).toBeGreaterThan(0);
    expect(streaks.length).toBeLessThanOrEqual(MOST_STREAKS);
    const isInside = (p) => Math.max(Math.abs(p.x) / x, Math.abs(p.y) / y, Math.abs(p.z) / z) <= 0.5 + 1e-9;
    expect(streaks.filter(({ tail, head }) => !isInside(tail) || !isInside(head))).toEqual([]);
    expect(Math.min(...streaks.map(({ tail, head }) => dot(normalize(subtract(head, tail)), WAY)))).toBeCloseTo(1);
  }
});

test('it is seen and heard only while it runs, and still seen with reduced motion', async () => {
  const trial = start([{ prefab: 'wind', position: [0, 2, 0], wind: { when: 'on' } }]);
  const picture = await Picture.of(trial);
  const shown = () => [
    picture
      .play(1)
      .draw({ calm: true })
      .meshes(/transparent/).length,
    loopsNamed(trial.world, 'gust').length,
  ];
  expect(shown()).toEqual([0, 0]);
  trial.world.flags.add('on');
  expect(shown()).toEqual([1, 1]);
});
