import { turning } from '../../src/systems/core/turning';

test('turns by the spin, and not at all without one', () => {
  const rotation = { x: [0, 0], y: [0, 0], z: [0, 0], w: [1, 1] };
  turning([0, 1], { rotation, spin: { x: [0, 0], y: [120, 0], z: [0, 0] } }, 0.5);
  expect(rotation.y).toEqual([expect.closeTo(0.5, 12), 0]);
  expect(rotation.w).toEqual([expect.closeTo(Math.sqrt(0.75), 12), 1]);
});
