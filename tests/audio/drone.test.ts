import { type Loop, loopsOf } from '../../src/audio';
import { cuesFor } from '../../src/audio/cues';
import { vector } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { start } from '../support/start';
import { FLOOR, FORWARD } from '../support/trial';

function heard(world: World, name: Loop['sound']): Loop[] {
  return loopsOf(world, vector()).filter(({ sound }) => sound === name);
}

test('the chime climbs with the streak, and stays playable however long that gets', () => {
  const pitch = (streak: number): number =>
    cuesFor({ type: 'collected', streak, target: '', point: [0, 0, 0] })[0].pitch;
  for (let streak = 1; streak < 11; streak++) expect(pitch(streak + 1)).toBeGreaterThan(pitch(streak));
  for (const streak of [12, 13, 5000]) expect(pitch(streak)).toBeLessThanOrEqual(pitch(11));
});

test('the rotor rises with speed, and skimming the ground makes no footsteps', () => {
  const trial = start([FLOOR, { prefab: 'drone', position: [0, 0.3, 0] }]).idle(1);
  const [hovering] = heard(trial.world, 'rotor');
  trial.play({ ticks: 60, move: FORWARD, hold: ['down'] });
  expect(heard(trial.world, 'rotor')[0].pitch).toBeGreaterThan(hovering.pitch);
  expect(trial.ticksOf('footstep')).toEqual([]);
});

test('only the nearest three loose strays whirr', () => {
  const { world } = start([2, 10, 4, 8, 6].map((x): Placement => ({ prefab: 'stray', position: [x, 0.25, 0] })));
  world.columns.stray.caught[world.having('stray')[0]] = 1;
  expect(heard(world, 'whirr').map(({ point }) => point?.[0])).toEqual([4, 6, 8]);
});
