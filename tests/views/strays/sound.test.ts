import type { Placement } from '../../../src/world/prefab';
import { cuesFor, loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

test('the chime climbs with the streak, and stays playable however long that gets', () => {
  const pitch = (streak: number): number =>
    cuesFor({ type: 'collected', streak, target: '', point: [0, 0, 0] })[0].pitch;
  for (let streak = 1; streak < 11; streak++) expect(pitch(streak + 1)).toBeGreaterThan(pitch(streak));
  for (const streak of [12, 13, 5000]) expect(pitch(streak)).toBeLessThanOrEqual(pitch(11));
});

test('only the nearest three loose strays whirr', () => {
  const { world } = start([2, 10, 4, 8, 6].map((x): Placement => ({ prefab: 'stray', position: [x, 0.25, 0] })));
  world.columns.stray.caught[world.having('stray')[0]] = 1;
  expect(loopsNamed(world, 'whirr').map(({ point }) => point?.[0])).toEqual([4, 6, 8]);
});
