import { createWorld, type HeadlessWorld } from 'offcut';
import game from '../src/game';

declare const __dirname: string;

// The paths of the models start from `folder`.
const start = (level: string) => createWorld(game, { level, folder: `${__dirname}/../src` });
const count = (world: HeadlessWorld, type: string) => world.events.filter((event) => event.type === type).length;

test.each(Object.keys(game.levels))('the route wins %s, with one snowman for each robot', async (level) => {
  const world = await start(level);
  world.runRoute();

  expect(world.routeFailure).toBeUndefined();
  expect(world.outcome).toBe('won');
  expect(count(world, 'snowedIn')).toBe(count(world, 'hatched'));
  world.dispose();
});

test('a penguin that stands still is swept away in five bumps', async () => {
  const world = await start('pond');
  world.run([{ ticks: 1800 }]);

  expect(world.outcome).toBe('lost');
  expect(count(world, 'bumped')).toBe(5);
  world.dispose();
});
