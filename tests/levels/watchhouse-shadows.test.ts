import watchhouse from '../../src/levels/watchhouse';
import { playSpace } from '../../src/render/play-space';
import { Zones } from '../../src/render/scenery/zones';
import { start } from '../support/start';

test('the shadows of the watchhouse keep to its building', () => {
  const { world } = start(watchhouse);
  const { low, high } = playSpace(world, Zones.of(world));
  expect(high.x - low.x).toBeLessThan(45);
});
