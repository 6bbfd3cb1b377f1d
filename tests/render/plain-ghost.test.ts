import { createWorld } from '../../src';
import { plainGhost } from '../../src/render/ghost/body';
import { BALL } from '../../src/render/models/forms';

test.each([
  ['ball', true],
  ['crate', false],
])('the ghost of a player that is a %s has its shape', async (prefab, isRound) => {
  const entities = [
    { prefab: 'ball', position: [5, 0, 0] },
    { prefab, position: [0, 0, 0], player: {} },
  ];
  const world = await createWorld({ format: 1, name: 'Ghost', entities });
  expect(
    plainGhost(world.state)
      .parts()
      .map(({ form }) => form === BALL),
  ).toEqual([isRound]);
  world.dispose();
});
