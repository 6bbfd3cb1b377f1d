import { hud as straysHud } from '../../../src/views/strays/hud';
import type { Placement } from '../../../src/world/prefab';
import { hudOf } from '../../support/hud';
import { start } from '../../support/start';
import { cube, FLOOR } from '../../support/trial';

const STRAY: Placement = { prefab: 'stray', position: [5, 0.25, -5] };
const read = (...things: Placement[]) => hudOf(start([FLOOR, ...things]).game, [straysHud]);

test('strays are counted for any machine, only where there are some, with no arrow for one that cannot fly', () => {
  expect(read(cube(), STRAY)).toMatchObject({ values: [{ loose: 1, caught: 0 }], pointer: null });
  expect(read(cube()).values).toEqual([]);
});

test('where machines can be changed, only the one that keeps score counts strays', () => {
  const dock: Placement = { prefab: 'dock', position: [-8, 1, 0], dock: { prefab: 'cube' } };
  expect(read(STRAY, dock, cube()).values).toEqual([]);
  expect(read(STRAY, dock, { ...cube(), tally: {} }).values).toEqual([{ loose: 1, caught: 0 }]);
});

test('a player that keeps no score has no results', () => {
  expect(straysHud.results?.(start([FLOOR, cube(), STRAY]).game)).toEqual([]);
});
