import type { SparringStance } from '../../../src/components/sparring';
import { ZERO } from '../../../src/math/vector';
import { sparring } from '../../../src/systems/walker/sparring';
import type { Placement } from '../../../src/world/prefab';
import { DT } from '../../support/arrays';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { block, FLOOR, FORWARD, type Trial } from '../../support/trial';
import { count, npc, tap, walker } from '../../support/yard';

const MACHINE: Placement = {
  prefab: 'sparring-machine',
  name: 'foe',
  position: [0, 0.95, 2],
  sparring: { sets: 'beat' },
};

function stanceOf(trial: Trial): SparringStance {
  return trial.world.columns.sparring.stance[trial.all('foe')[0]];
}

function waitFor(trial: Trial, stance: SparringStance): Trial {
  return trial.playUntil({ ticks: 300 }, () => stanceOf(trial) === stance);
}

test('it winds up for a second, then shoves, but not through a wall', () => {
  const trial = start([FLOOR, MACHINE, walker(), block([0, 1, -2], [9, 2, 0.05])]).idle(180);
  expect(trial.ticksOf('shoved')[0] - trial.ticksOf('stance')[0]).toBeGreaterThan(60);
  expect(trial.position().z).toBeCloseTo(-1.675);
});

test.each<[string, Placement]>([
  ['behind a door', { prefab: 'door', position: [0, 1.5, 1], door: { when: 'never' } }],
  ['who is listening', npc([-1.55, 0.9, 0], {}, { yaw: 90 })],
])('it leaves alone a player %s', (_name, other) => {
  expect(count(start([FLOOR, MACHINE, walker(), other]).idle(150), 'stance')).toBe(0);
});

test('kicking all the time never gets through', () => {
  const trial = start([FLOOR, MACHINE, walker()]);
  for (let press = 0; press < 100; press++)
    trial.play({ ticks: 4, move: FORWARD, hold: ['fire'] }).play({ ticks: 4, move: FORWARD });
  expect(trial.world.columns.sparring.taken[trial.all('foe')[0]]).toBe(0);
});

test.each([
  [0, 'open'],
  [1, 'guard'],
])('a miss after %d early kicks leaves it in the stance %s', (kicks, stance) => {
  const trial = waitFor(start([FLOOR, MACHINE, walker([0, 0.9, -1.5])]), 'wind-up').idle(45);
  expect(stanceOf(waitFor(tap(trial, 'fire', kicks), 'punch').idle(20))).toBe(stance);
});

test('three dodges and kicks put it down, out of the way and for good', () => {
  const checkpoint: Placement = {
    prefab: 'checkpoint',
    position: [0, 1, -2],
    volume: { everywhere: true, when: 'beat' },
  };
  const trial = start([FLOOR, MACHINE, walker([0, 0.9, 0.6]), checkpoint]);
  for (const side of [1, -1, 1]) {
    waitFor(trial, 'wind-up')
      .idle(42)
      .play({ ticks: 14, move: [side, 0] });
    const { x, z } = waitFor(trial, 'open').idle(30).position();
    trial.play({ ticks: 10, yaw: (Math.atan2(-x, 2 - z) * 180) / Math.PI, move: FORWARD });
    tap(trial, 'fire').idle(30);
  }
  expect([stanceOf(trial), count(trial, 'shoved')]).toEqual(['down', 0]);
  expect(stanceOf(trial.restart())).toBe('down');
  expect(trial.play({ ticks: 90, yaw: 0, move: FORWARD }).position().z).toBeGreaterThan(4);
});

test.each([
  ['kick', 1],
  ['throw', 0],
  [undefined, 0],
] as const)('in an opening, a hit by %s counts for %d', (by, taken) => {
  const world = new SmallWorld({ sparring: {} });
  world.columns.sparring.stance[1] = 'open';
  world.hits = [{ id: 1, point: ZERO, normal: ZERO, direction: ZERO, impulse: 1, by }];
  sparring([1], world.columns, DT, world);
  expect(world.columns.sparring.taken[1]).toBe(taken);
});
