import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { FLOOR, FORWARD } from '../support/trial';

test.each<[string, Omit<Placement, 'position'>]>([
  ['cube', { prefab: 'cube' }],
  ['walker', { prefab: 'walker' }],
  ['gunner', { prefab: 'gunner' }],
  ['ship', { prefab: 'ship', pitch: -89 }],
  ['machine of an author’s own', { prefab: 'decor', player: {}, velocity: [0, -20, 0] }],
])('a %s loses 30 m below the level, and goes no further', (_, machine) => {
  const trial = start([FLOOR, { ...machine, name: 'player', position: [150, 5, 0] }]);
  trial.playUntil({ ticks: 600, pitch: -89, move: FORWARD }, () => trial.world.outcome !== 'playing');
  expect(trial.events.at(-1)).toMatchObject({ type: 'lost', cause: 'That was the edge of the world.' });
  expect(trial.position().y).toBeLessThan(-31);
  expect(trial.idle(60).position().y).toBeGreaterThan(-33);
  expect(trial.restart().world.outcome).toBe('playing');
});
