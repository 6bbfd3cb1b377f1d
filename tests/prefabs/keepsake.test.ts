import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { block, FORWARD, type Trial } from '../support/trial';
import { count, tap, walker } from '../support/yard';

/** A bank that ends at z = 3, and beyond it a bed under 0.35 m of water. */
const POND: Placement[] = [
  block([0, -0.5, -2], [10, 1, 10]),
  block([0, -0.88, 13], [10, 1, 20]),
  { prefab: 'water', position: [0, -0.04, 13], size: [10, 0.02, 20] },
];
const fuse = (position: Placement['position']): Placement => ({ prefab: 'fuse', position });

function wadeIn(): Trial {
  const trial = tap(start([...POND, walker(), fuse([0, 0.25, 1])]).idle(5), 'use');
  return trial.playUntil({ ticks: 600, move: FORWARD }, () => trial.position().z > 8).idle(30);
}

test.each(['use', 'fire'] as const)('a fuse that sinks after %s is soon back on the bank', (action) => {
  const trial = tap(wadeIn(), action).idle(240);
  expect(count(trial, 'returned')).toBe(1);
  expect(trial.position('fuse').z).toBeLessThan(3);
  expect(trial.position('fuse').y).toBeGreaterThan(0.1);
});

test('a fuse that the level puts under water stays there', () => {
  expect(count(start([...POND, walker(), fuse([0, -0.06, 9])]).idle(300), 'returned')).toBe(0);
});
