import { setVector } from '../../src/ecs/field';
import { vector, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { PLAYER_PREFABS } from '../support/stock';
import { FLOOR, FORWARD } from '../support/trial';

const GATE: Placement = { prefab: 'gate', position: [0, 20, 0] };

/** A machine of an author's own, which only keeps its velocity. */
function dart(position: Triple, velocity: Triple): Placement {
  return { prefab: 'decor', name: 'player', player: {}, position, velocity };
}

const passes = (...level: Placement[]): number[] => start(level).idle(120).ticksOf('checkpoint');

test.each([
  [0, 0, true],
  [7.9, 0, true],
  [5.6, -5.6, true],
  [5.7, 5.7, false],
  [7.5, 7.5, false],
  [0, 8.1, false],
])('a ship %d m across and %d m up from the middle of a 16 m ring counts: %s', (x, y, counts) => {
  const ship: Placement = { prefab: 'ship', position: [x, 20 + y, -20], velocity: [0, 0, 20] };
  const trial = start([GATE, ship]).play({ ticks: 100, move: FORWARD });
  expect(trial.position('ship').z).toBeGreaterThan(10);
  expect(trial.ticksOf('checkpoint')).toHaveLength(Number(counts));
});

describe.each(PLAYER_PREFABS)('a %s', (prefab) => {
  test.each([
    ['forwards', 0, 0, 1],
    ['backwards', 180, 0, 0],
    ['through a corner', 0, 7, 0],
  ])('that goes %s', (_, yaw, offset, count) => {
    const gate: Placement = { prefab: 'gate', position: [offset, 1 + offset, 0], yaw };
    const trial = start([FLOOR, gate, { prefab, name: 'player', position: [0, 1, -3] }]);
    trial.play({ ticks: 100, move: FORWARD });
    expect(trial.position().z).toBeGreaterThan(1);
    expect(trial.ticksOf('checkpoint')).toHaveLength(count);
  });
});

test.each([
  [0.6, 102],
  [60, 2],
  [6000, 1],
])('at %d m/s it counts as the centre crosses, on tick %d', (speed, tick) => {
  expect(passes(GATE, dart([0, 20, -1.015], [0, 0, speed]))).toEqual([tick]);
});

test('what counts is where the path crosses the ring, not where a tick ends', () => {
  expect(passes(GATE, dart([-30, 20, -30], [3600, 0, 3600]))).toEqual([1]);
  expect(passes(GATE, dart([-30, 20, -10], [1800, 0, 900]))).toEqual([]);
});

test('a ring is as wide and high as its size, and faces as it is turned', () => {
  const slot: Placement = { ...GATE, size: [16, 4, 1], yaw: 90 };
  expect(passes(slot, dart([-5, 20, 7], [10, 0, 0]))).toHaveLength(1);
  expect(passes(slot, dart([-5, 23, 0], [10, 0, 0]))).toEqual([]);
  expect(passes({ ...GATE, pitch: 90 }, dart([0, 15, 0], [0, 10, 0]))).toHaveLength(1);
});

test('a gate that moves over a player counts, by its own velocity or its parent’s', () => {
  const still = dart([0, 20, -5], [0, 0, 0]);
  const tug: Placement = { prefab: 'decor', name: 'tug', position: [0, 40, 0], velocity: [0, 0, -7] };
  expect(passes({ ...GATE, velocity: [0, 0, -7] }, still)).toHaveLength(1);
  expect(passes(tug, { ...GATE, parent: { name: 'tug' } }, still)).toHaveLength(1);
});

test('a gate waits for its condition, and its trigger counts only with it', () => {
  expect(passes({ ...GATE, volume: { when: 'open' } }, dart([0, 20, -5], [0, 0, 10]))).toEqual([]);
  const flagsAfter = (z: number): string[] => [
    ...start([{ ...GATE, trigger: { sets: 'through' } }, dart([0, 20, z], [0, 0, -2 * z])]).idle(60).world.flags,
  ];
  expect([flagsAfter(-5), flagsAfter(5)]).toEqual([['through'], []]);
});

test('a player that is put beyond a gate has not passed it', () => {
  const trial = start([GATE, dart([0, 20, -5], [0, 0, 1])]).idle(2);
  setVector(trial.world.columns.position, trial.all('player')[0], vector(0, 20, 5));
  expect(trial.idle(2).ticksOf('checkpoint')).toEqual([]);
});

test('a save from the tick before still passes, and restarts at the gate', () => {
  const level = [GATE, dart([0, 20, -1.5], [0, 0, 60])];
  const second = start(level);
  second.game.load(start(level).idle(1).game.save());
  expect(second.idle(5).ticksOf('checkpoint')).toEqual([2]);
  expect(second.restart().position()).toEqual(near([0, 20, 0]));
});

test.each([
  ['bodies', 0, 1],
  ['bodies', 7, 0],
  ['players', 0, 0],
] as const)(
  'a hoop that notices %s, with a crate dropped %d m off each way, counts %d times',
  (notices, off, count) => {
    const hoop: Placement = { ...GATE, pitch: -90, volume: { notices } };
    expect(passes(hoop, { prefab: 'crate', position: [off, 23, off] })).toHaveLength(count);
  },
);
