import { loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

test.each([
  ['cube', 1],
  ['walker', 0],
] as const)('a moving %s makes %i sliding sounds', (player, count) => {
  const world = start([{ prefab: player, position: [0, 1, 0] }]).world;
  const [id] = world.having('player');
  world.columns.footing.grounded[id] = 1;
  world.columns.velocity.x[id] = 3;
  expect(loopsNamed(world, 'slide')).toHaveLength(count);
});
