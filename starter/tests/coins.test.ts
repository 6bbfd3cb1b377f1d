import { collecting } from '../src/coins';

// A system is a function of plain arrays, so its test needs no game. Entity 1 is being touched.
const volume = { occupied: [0, 1], when: [[], []], everywhere: [0, 0] };
const position = { x: [0, 4], y: [0, 5], z: [0, 6] };
const makeWorld = () => ({ destroy: jest.fn(), emit: jest.fn(), flags: new Set<string>() });

test('only a coin that is touched is taken', () => {
  const world = makeWorld();
  collecting([0, 1], { volume, position }, 1 / 60, world);

  expect(world.destroy.mock.calls).toEqual([[1]]);
  expect(world.emit).toHaveBeenCalledWith({ type: 'pocketed', point: [4, 5, 6] });
  expect(world.flags.has('paid')).toBe(false);
});

test('the toll is paid once no coin is left', () => {
  const world = makeWorld();
  collecting([], { volume, position }, 1 / 60, world);

  expect(world.flags.has('paid')).toBe(true);
});
