// Start here to learn how systems are tested. A system is a function of entity ids and the columns it names, so a test
// needs no world: it hands over plain arrays, indexed by id, and looks at them afterwards.
// For a system that needs more, ../support/small-world.ts makes a real world from prefab-style values.
import { movement } from '../../src/systems/core/movement';

test('carries an entity along its velocity', () => {
  const position = { x: [0], y: [5], z: [0] };
  const velocity = { x: [2], y: [-4], z: [0] };

  // Entity 0, for half a second.
  movement([0], { position, velocity }, 0.5);

  expect(position).toEqual({ x: [1], y: [3], z: [0] });
});

test('moves only the entities it is given', () => {
  const position = { x: [0, 0], y: [0, 0], z: [0, 0] };
  const velocity = { x: [1, 1], y: [0, 0], z: [0, 0] };

  // In a game, the system's line in the schedule decides which ids these are.
  movement([1], { position, velocity }, 1);

  expect(position.x).toEqual([0, 1]);
});
