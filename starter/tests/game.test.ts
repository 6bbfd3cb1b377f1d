import { createWorld } from 'offcut';
import game from '../src/game';

test.each(Object.keys(game.levels))('the route wins %s', async (level) => {
  const world = await createWorld(game, { level });
  world.runRoute();

  expect(world.routeFailure).toBeUndefined();
  expect(world.outcome).toBe('won');
  world.dispose();
});

test('the gate stays shut for a player with one coin', async () => {
  const world = await createWorld(game, { level: 'toll' });
  // Forward for ten seconds, at 60 ticks a second.
  world.run([{ ticks: 600, move: [0, 1] }]);

  expect(world.events.filter(({ type }) => type === 'pocketed')).toHaveLength(1);
  expect(world.entity('player').position[2]).toBeLessThan(12);
  world.dispose();
});
