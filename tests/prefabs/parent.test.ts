import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { block, gunner } from '../support/trial';

const CRANE: Placement[] = [
  { prefab: 'decor', name: 'mast', position: [10, 5, 0], spin: [0, 90, 0] },
  { prefab: 'decor', name: 'wheel', position: [10, 5, 4], parent: { name: 'mast' }, spin: [0, 0, 90] },
  { prefab: 'decor', name: 'blade', position: [11, 5, 4], parent: { name: 'wheel' } },
  {
    prefab: 'decor',
    name: 'trolley',
    position: [10, 6, 1],
    parent: { name: 'mast' },
    lift: { travel: [0, 0, 2], period: 2 },
  },
];

test('a chain follows within the tick, and spin and lift are in the parent’s axes', () => {
  const trial = start(CRANE);
  expect(trial.position('blade')).toEqual(near([11, 5, 4], 9));
  trial.idle(60);
  expect(['wheel', 'blade', 'trolley'].map((name) => trial.position(name))).toEqual([
    near([14, 5, 0], 6),
    near([14, 6, 0], 6),
    near([13, 6, 0], 6),
  ]);
});

test('a restart puts the parts back, and a save goes on as it would have', () => {
  const [first, second] = [start(CRANE).idle(37), start(CRANE)];
  second.game.load(first.game.save());
  expect(hashWorld(second.idle(50).world)).toBe(hashWorld(first.idle(50).world));
  expect(first.restart().idle(60).position('blade')).toEqual(near([14, 6, 0], 6));
});

test('children go when their parent does', () => {
  expect(start([{ ...CRANE[0], fade: { duration: 0.1 } }, ...CRANE.slice(1)]).idle(7).world.entities.count).toBe(0);
});

test('a solid part that swings into a character pushes it along', () => {
  const jib = block([10, 5, 4], [0.3, 2, 6], { parent: { name: 'mast' } });
  const trial = start([CRANE[0], jib, block([10, 3.6, 0], [30, 1, 30]), gunner([11, 5, 3])]).idle(40);
  expect(trial.position().x).toBeGreaterThan(12);
});
