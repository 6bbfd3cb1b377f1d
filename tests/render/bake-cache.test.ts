import { vector } from '../../src/math/vector';
import { Appearances } from '../../src/render/appearances';
import { BakeCache } from '../../src/render/scenery/bake-cache';
import { sceneryParts } from '../../src/render/scenery/scenery';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';

const ROW = [0, 3, 20, 40].map((x): Placement => ({ prefab: 'block', position: [x, 0, 0] }));

/** Where along the row the blocks stand that have to be baked again. */
function rebaked(added: Placement[], setting = '', towardSun?: ReturnType<typeof vector>): number[] {
  const bakes = new BakeCache<object>();
  const bake = (entities: Placement[], as: string): number[] => {
    const { world } = start(entities);
    const parts = sceneryParts(world, world.having('renderable'), new Appearances([]));
    const recall = bakes.open(world, parts, as, towardSun);
    const baked = new Set<number>();
    parts.forEach(({ centre }, i) => recall(i, () => (centre.y === 0 ? baked.add(centre.x) : {})));
    return [...baked];
  };
  bake(ROW, '');
  return bake([...ROW, ...added], setting);
}

test('only what a change can light or shade is baked again', () => {
  const roof: Placement = { prefab: 'block', position: [40, 30, 0] };
  expect(rebaked([])).toEqual([]);
  expect(rebaked([{ prefab: 'block', position: [1, 1, 0] }])).toEqual([0, 3]);
  expect(rebaked([{ prefab: 'lamp', position: [28, 2, 0], lamp: { range: 9 } }])).toEqual([20]);
  expect(rebaked([roof])).toEqual([]);
  expect(rebaked([roof], '', vector(0, 1, 0))).toEqual([40]);
  expect(rebaked([], 'another preset')).toEqual([0, 3, 20, 40]);
});
