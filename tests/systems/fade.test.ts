import { fade } from '../../src/systems/core/fade';

test('fades over the duration, then removes', () => {
  const columns = { fade: { duration: [2, 0.5], opacity: [1, 1] } };
  const destroy = jest.fn();
  fade([0, 1], columns, 0.5, { destroy });
  expect(columns.fade.opacity).toEqual([0.75, 0]);
  expect(destroy.mock.calls).toEqual([[1]]);
});
