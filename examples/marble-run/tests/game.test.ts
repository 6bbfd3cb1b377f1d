import { createWorld } from 'offcut';
import game from '../src/game';

test.each(Object.keys(game.levels))('the route wins %s', async (level) => {
  const world = await createWorld(game, { level });
  world.runRoute();

  expect(world.routeFailure).toBeUndefined();
  expect(world.outcome).toBe('won');
  world.dispose();
});

test('a marble that misses the turn is lost, and starts again behind the gate', async () => {
  const world = await createWorld(game, { level: 'first-roll' });
  world.run([{ ticks: 900, move: [0, 1] }]);
  expect(world.outcome).toBe('lost');

  world.run([{ ticks: 1, hold: ['restart'] }]);
  expect(world.outcome).toBe('playing');
  expect(world.entity('player').position[2]).toBeCloseTo(44);
  // The first gate's four are gone for good.
  expect(world.state.having('gem')).toHaveLength(7);
  world.dispose();
});
