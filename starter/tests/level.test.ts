import { createWorld } from 'offcut';
import level from '../src/level';

test('the route wins', async () => {
  const world = await createWorld(level);
  world.runRoute();

  expect(world.routeFailure).toBeUndefined();
  expect(world.outcome).toBe('won');
  world.dispose();
});

test('the player can push the parcel', async () => {
  const world = await createWorld(level);
  // Forward for two seconds, at 60 ticks a second.
  world.run([{ ticks: 120, move: [0, 1] }]);

  const [, , z] = world.entity('parcel').position;
  expect(z).toBeGreaterThan(4);
  world.dispose();
});
