import { emission } from '../../src/systems/core/emission';

test('gives off whole particles, carries the fraction over, and waits for its condition', () => {
  const emitter = { effect: [], rate: [3, 3], when: [[], 'won'], owed: [0, 0], due: [0, 0] };
  const tick = (): number[] => {
    emission([0, 1], { emitter }, 0.5, { flags: new Set() });
    return [...emitter.due];
  };
  expect([tick(), tick()]).toEqual([
    [1, 0],
    [2, 0],
  ]);
});
