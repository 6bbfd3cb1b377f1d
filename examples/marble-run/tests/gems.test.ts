import { gathering, removeGathered } from '../src/gems';

// Entities 0 and 1 open one gate, and entity 2 another.
const gem = { sets: ['first', 'first', 'second'] };
const position = { x: [1, 0, 0], y: [2, 0, 0], z: [3, 0, 0] };
const touching = (...occupied: number[]) => ({ occupied, when: [[], [], []], everywhere: [0, 0, 0] });
const makeWorld = (...flags: string[]) => ({ destroy: jest.fn(), emit: jest.fn(), flags: new Set(flags) });

test('a gem that is touched is gathered, and tells how many of its own are left', () => {
  const world = makeWorld();
  gathering([0, 1, 2], { gem, position, volume: touching(1, 0, 0) }, 1 / 60, world);

  expect(world.destroy.mock.calls).toEqual([[0]]);
  expect(world.emit.mock.calls).toEqual([[{ type: 'gathered', point: [1, 2, 3], left: 1 }]]);
  expect([...world.flags]).toEqual([]);
});

test('the last gems open their own gate, even in one tick', () => {
  const world = makeWorld();
  gathering([0, 1, 2], { gem, position, volume: touching(1, 1, 0) }, 1 / 60, world);

  expect([...world.flags]).toEqual(['first']);
});

test('a restart leaves out the gems of an open gate', () => {
  const world = makeWorld('first');
  removeGathered([0, 1, 2], { gem }, world);

  expect(world.destroy.mock.calls).toEqual([[0], [1]]);
});
