import type { Level } from '../../src/document/level';
import works from '../../src/levels/works';
import type { Bounds } from '../../src/math/bounds';
import { playSpace } from '../../src/render/play-space';
import { Zones } from '../../src/render/scenery/zones';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';

const HUT: Placement[] = [
  { prefab: 'block', position: [0, -0.5, 0], size: [60, 1, 60] },
  { prefab: 'room', position: [0, 2, 0], size: [4, 4, 4] },
];

function spaceOf(level: Level | Placement[]): Bounds {
  const { world } = start(level).game;
  return playSpace(world, Zones.of(world));
}

test.each(['cube', 'checkpoint', 'goal'])('a %s away from the only room gets the whole level shadows', (prefab) => {
  const { low, high } = spaceOf([...HUT, { prefab, position: [0, 0.5, 20] }]);
  expect([low.z, high.z]).toEqual([-32, 32]);
});

test('a level that is played indoors spends its shadows on its rooms', () => {
  const { low, high } = spaceOf([...HUT, { prefab: 'cube', position: [0, 0.5, 0] }]);
  expect([low.z, high.z]).toEqual([-4, 4]);
});

test('the shadows of the works keep to its building', () => {
  const { low, high } = spaceOf(works);
  expect(high.x - low.x).toBeLessThan(45);
});
