import { getQuaternion } from '../../src/ecs/field';
import { direction, pitchOf, yawOf } from '../../src/math/heading';
import { rotate } from '../../src/math/quaternion';
import { distance, normalize, subtract, toTriple, vector, type Vector } from '../../src/math/vector';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { warningsOf } from '../support/stock';
import { FLOOR, gunner, levelOf, type Trial } from '../support/trial';

const ON_MAST = { parent: { name: 'mast' } };
const SWEEPER: Placement = { prefab: 'camera', position: [0, 4, 1], watcher: { sweep: 40, period: 4 }, ...ON_MAST };

function mast(rest: Partial<Placement> = {}): Placement {
  return { prefab: 'decor', name: 'mast', position: [0, 4, 0], ...rest };
}

function gazeOf(trial: Trial, target = 'camera'): Vector {
  return rotate(getQuaternion(trial.world.columns.rotation, trial.all(target)[0]), vector(0, 0, 1));
}

test.each<[string, Partial<Placement>, number]>([
  ['stands still', {}, 0],
  ['lies on its side', { roll: 90, yaw: 30 }, 0],
  ['turns', { spin: [0, 30, 0] }, 30],
])('a camera sweeps on a parent that %s', (_, rest, rate) => {
  const trial = start([mast(rest), SWEEPER]);
  for (const [second, pan] of [40, 0, -40, 0].entries()) {
    const gaze = gazeOf(trial.idle(60));
    expect([yawOf(gaze), pitchOf(gaze)]).toEqual([
      expect.closeTo(pan + rate * (second + 1), 4),
      expect.closeTo(-25, 4),
    ]);
  }
});

test('a camera on a tumbling parent does not drift, across a save too', () => {
  const level = [mast({ spin: [54, 72, 0] }), SWEEPER];
  const [first, second] = [start(level).idle(77), start(level)];
  second.game.load(first.game.save());
  expect(gazeOf(first.idle(1200 - 77))).toEqual(near(toTriple(direction(0, -25)), 5));
  expect(hashWorld(second.idle(1200 - 77).world)).toBe(hashWorld(first.world));
});

test('a camera keeps a player in the middle of its cone as its parent carries it past', () => {
  const camera: Placement = { ...SWEEPER, watcher: { patience: 0 } };
  const trial = start([FLOOR, mast({ velocity: [2, 0, 0], spin: [0, 10, 0] }), camera, gunner([0, 0.9, 8])]).idle(180);
  const toPlayer = normalize(subtract(trial.position(), trial.position('camera')));
  expect(trial.position('camera').x).toBeCloseTo(6.5, 5);
  expect(distance(gazeOf(trial), toPlayer)).toBeLessThan(0.02);
});

test('a shot knocks a child camera back, as it does any other', () => {
  const pitches = (camera: Placement): number[] => {
    const trial = start([FLOOR, mast({ position: [5, 4, 0] }), camera, gunner([0, 0.9, -5])]);
    const seen: number[] = [];
    trial.idle(5).play({ ticks: 30, hold: ['fire'] }, () => seen.push(pitchOf(gazeOf(trial))));
    return seen;
  };
  const camera: Placement = { prefab: 'camera', position: [0, 1.6, 0] };
  const alone = pitches(camera);
  expect(Math.max(...alone)).toBeGreaterThan(0);
  expect(pitches({ ...camera, ...ON_MAST })).toEqual(alone.map((pitch) => expect.closeTo(pitch, 6)));
});

test('a sparring machine on a parent turns to its opponent', () => {
  const boxer: Placement = { prefab: 'decor', name: 'boxer', position: [0, 1, 0], sparring: {}, ...ON_MAST };
  const level = [FLOOR, mast({ yaw: 20 }), boxer, gunner([4, 0.9, 0])];
  expect(yawOf(gazeOf(start(level).idle(45), 'boxer'))).toBeCloseTo(90, 4);
  expect(warningsOf(levelOf([...level, SWEEPER]), 'trial')).toEqual([]);
});

test('a dispenser drops from where its parent has taken it', () => {
  const chute: Placement = { prefab: 'dispenser', position: [0, 4, 3], dispenser: { period: 1, count: 1 }, ...ON_MAST };
  const trial = start([FLOOR, mast({ spin: [0, 90, 0] }), chute]);
  trial.playUntil({ ticks: 90 }, () => trial.ticksOf('dispensed').length > 0);
  expect(distance(trial.position('crate'), trial.position('dispenser'))).toBeLessThan(0.1);
});

test('steam stays on a pipe that has a parent', () => {
  const pipe: Placement = { prefab: 'pipe', position: [0, 1.5, 0], ...ON_MAST };
  const trial = start([FLOOR, mast({ velocity: [0, 0.5, 0] }), pipe, gunner([0, 0.9, -5])]);
  const before = trial.play({ ticks: 3, hold: ['fire'] }).position('steam-jet');
  expect(subtract(trial.idle(60).position('steam-jet'), before)).toEqual(near([0, 0.5, 0], 6));
});

test('a write to a child’s position takes effect, and it rides on from there', () => {
  const flag: Placement = { prefab: 'decor', name: 'flag', position: [0, 4, 1], ...ON_MAST };
  const trial = start([mast({ spin: [0, 90, 0] }), flag]).idle(60);
  trial.world.columns.position.y[trial.all('flag')[0]] += 2;
  expect(trial.idle(60).position('flag')).toEqual(near([0, 6, -1], 6));
});
