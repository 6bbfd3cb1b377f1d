import { getVector } from '../../../src/ecs/field';
import { direction } from '../../../src/math/heading';
import type { Triple } from '../../../src/math/vector';
import { climbing } from '../../../src/systems/characters/climbing';
import type { Placement } from '../../../src/world/prefab';
import { DT } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { block, FLOOR, FORWARD, gunner, type Trial } from '../../support/trial';
import { count, tap, walker } from '../../support/yard';

const WALL = block([0, 1.5, 11], [6, 3, 20]);

function ladder(from: number, to: number, z = 0.9): Placement {
  return { prefab: 'ladder', position: [0, (from + to) / 2, z], size: [0.8, to - from, 0.2], yaw: 180 };
}

/** Walks on until it stands at this height, and gives the most that its soles were above it. */
function climbTo(trial: Trial, height: number, hold: 'slow'[] = []): number {
  let highest = 0;
  trial.playUntil({ ticks: 600, move: FORWARD, hold }, () => {
    highest = Math.max(highest, trial.position().y - 0.9);
    return trial.grounded && trial.position().y > height + 0.89;
  });
  expect([trial.grounded, trial.position().y]).toEqual([true, expect.closeTo(height + 0.9, 2)]);
  return highest - height;
}

test.each([0, 30, 45, 200])('a ladder at yaw %d goes up without a hop, and down from the top', (yaw) => {
  const along = (far: number, y: number): Triple => [direction(yaw).x * far, y, direction(yaw).z * far];
  const rungs: Placement = { prefab: 'ladder', position: along(0.9, 1.5), yaw: yaw + 180 };
  const trial = start([FLOOR, block(along(4, 1.5), [6, 3, 6], { yaw }), rungs, walker(undefined, { yaw })]);
  expect(climbTo(trial, 3)).toBeLessThan(0.1);
  trial.play({ ticks: 20, move: FORWARD }).play({ ticks: 130, move: [0, -1] });
  expect([trial.position().y, count(trial, 'impact')]).toEqual([expect.closeTo(0.9), 0]);
});

test.each<[string, Placement[]]>([
  ['with no wall behind it', [block([0, 2.9, 11], [6, 0.2, 20]), ladder(0, 3)]],
  ['that runs on past the ledge', [WALL, ladder(0, 4)]],
  ['that stops short', [WALL, ladder(0, 2.8)]],
  ['that stands off the wall', [WALL, ladder(0, 3, 0.75)]],
  ['in two lengths', [WALL, ladder(1.5, 3), ladder(0, 1.5)]],
])('a ladder %s reaches the ledge', (_name, rest) => {
  expect(climbTo(start([FLOOR, ...rest, walker()]), 3)).toBeLessThan(0.1);
});

test('the gunner climbs in bullet time', () => {
  expect(climbTo(start([FLOOR, WALL, ladder(0, 3), gunner()]), 3, ['slow'])).toBeLessThan(0.1);
});

test('a climber with full hands pauses, stops at a ceiling and jumps off', () => {
  const can: Placement = { prefab: 'can', position: [0.7, 0.17, 0] };
  const trial = tap(start([FLOOR, WALL, ladder(0, 3), block([0, 4, 0], [6, 1, 6]), can, walker()]), 'use');
  const { y } = trial.play({ ticks: 30, move: FORWARD }).position();
  expect([y > 1.5, trial.idle(20).position().y]).toEqual([true, expect.closeTo(y)]);
  expect(trial.play({ ticks: 60, move: FORWARD }).position().y).toBeCloseTo(2.6);
  expect(trial.position('can').y).toBeGreaterThan(2.5);
  expect(tap(trial, 'jump').idle(60).position()).toMatchObject({ y: expect.closeTo(0.9) as number });
  expect(trial.position().z).toBeLessThan(-0.5);
});

test('a jump on the ledge does not catch the ladder', () => {
  const trial = tap(start([FLOOR, WALL, ladder(0, 3), walker([0, 3.9, 0.9])]), 'jump').idle(90);
  expect([trial.grounded, trial.position().z]).toEqual([true, expect.closeTo(0.9)]);
});

test.each([['draws a climber toward its middle', { character: {} }, [-0.8, 2.4, 0]]] as const)(
  'a ladder %s',
  (_what, rider, velocity) => {
    const world = new SmallWorld({ ladder: {}, size: [1, 9, 0.1] }, { ...rider, position: [0.1, 0, 0.455] });
    [world.columns.player.yaw[2], world.columns.player.forward[2]] = [180, 1];
    climbing([1], world.columns, DT, world);
    expect(getVector(world.columns.velocity, 2)).toEqual(near(velocity));
  },
);
