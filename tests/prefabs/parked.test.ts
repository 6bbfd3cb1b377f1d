import { warningsOf } from '../../src/formats/warnings';
import { distance, length } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { asEcho, machine, MACHINES, parked, sizeOf, swap, undersideOf } from '../support/machines';
import { start } from '../support/start';
import { STOCK_RULES } from '../support/stock';
import { block, crate, FLOOR, FORWARD, levelOf } from '../support/trial';

const PLAYER = machine('walker', 'player', [30, 0, 0]);
const KINDS = ['cube', 'walker', 'drone', 'ship'];
const PAIRS = KINDS.flatMap((a) => KINDS.map((b) => [a, b]));

describe.each(MACHINES)('a parked %s', (prefab) => {
  test('takes no input, and holds a plate down', () => {
    const plate: Placement = { prefab: 'plate', position: [0, 0.05, 0], plate: { sets: 'down' } };
    const trial = start([FLOOR, PLAYER, plate, parked(prefab, 'empty', [0, 0, 0])]).idle(30);
    const before = trial.position('empty');
    trial.play({ ticks: 60, yaw: 70, move: FORWARD, hold: ['jump', 'fire', 'up'] });
    expect(distance(trial.position('empty'), before)).toBeLessThan(0.02);
    expect(trial.world.flags.has('down')).toBe(true);
  });

  test('rides a lift up and down', () => {
    const lift: Placement = {
      prefab: 'lift',
      name: 'lift',
      position: [0, 0.25, 0],
      size: [6, 0.5, 6],
      lift: { period: 4 },
    };
    const trial = start([FLOOR, PLAYER, lift, parked(prefab, 'empty', [0, 0.5, 0])]);
    for (const height of [2, 3.5, 2, 0.5]) expect(undersideOf(trial.idle(60), 'empty')).toBeCloseTo(height, 0);
  });

  test('rides a belt', () => {
    const belt: Placement = { prefab: 'conveyor', position: [0, 0.25, 0], size: [6, 0.5, 20] };
    const trial = start([FLOOR, PLAYER, belt, parked(prefab, 'empty', [0, 0.5, 0])]).idle(120);
    expect(trial.position('empty').z).toBeGreaterThan(3.3);
  });

  test('tips a seesaw', () => {
    const seesaw = {
      ...crate(40, [0, 1, 0], 'seesaw'),
      size: [10, 0.2, 5],
      joint: { type: 'hinge', axis: [0, 0, 1] },
    } as const;
    const trial = start([FLOOR, PLAYER, seesaw, parked(prefab, 'empty', [3.5, 1.1, 0])]).idle(150);
    expect(undersideOf(trial, 'empty')).toBeLessThan(0.75);
  });

  test('stays about where it was left at speed', () => {
    const trial = start([FLOOR, machine(prefab, 'first', [0, 0, 0]), parked('cube', 'next', [3, 0, 4])]);
    trial.playUntil({ ticks: 200, move: FORWARD }, () => trial.position('first').z > 3.5);
    swap(trial).idle(90);
    expect(trial.position('first').z).toBeLessThan(5.5);
    expect(length(trial.velocity('first'))).toBeLessThan(0.2);
  });
});

test.each(PAIRS)('a %s is blocked by a parked %s', (own, other) => {
  const trial = start([FLOOR, machine(own, 'player', [0, 0, -5]), parked(other, 'other', [0, 0, 0])]);
  let least = Infinity;
  trial.play({ ticks: 150, move: [0, 0.5] }, () => {
    const [a, b] = [trial.position(), trial.position('other')];
    if (Math.abs(a.x - b.x) < 0.3 && Math.abs(undersideOf(trial, 'player')) < 0.3) least = Math.min(least, b.z - a.z);
  });
  if (other !== 'cube') expect(Math.abs(trial.position('other').z)).toBeLessThan(0.1);
  expect(least).toBeGreaterThan((0.8 * (sizeOf(own)[2] + sizeOf(other)[2])) / 2);
  expect(least).toBeLessThan((sizeOf(own)[2] + sizeOf(other)[2]) / 2 + 0.1);
});

test.each(PAIRS)('a %s stands on a parked %s', (own, other) => {
  const top = sizeOf(other)[1];
  const trial = start([FLOOR, machine(own, 'player', [0, top + 0.3, 0]), parked(other, 'other', [0, 0, 0])]);
  trial.play({ ticks: 90, hold: ['down'] });
  expect(Math.abs(undersideOf(trial, 'player') - undersideOf(trial, 'other') - top)).toBeLessThan(0.25);
  expect(Math.abs(undersideOf(trial, 'other'))).toBeLessThan(0.25);
});

test.each(PAIRS.filter(([own]) => own !== 'ship'))('a %s is carried by a moving %s', (own, other) => {
  const top = sizeOf(other)[1];
  const trial = start([FLOOR, machine(own, 'player', [0, top + 0.1, 0]), parked(other, 'other', [0, 0, 0])]);
  trial.play({ ticks: 30, hold: ['down'] }).idle(20);
  asEcho(trial, 'other', other === 'ship' ? 0.1 : 0.4);
  trial.idle(120);
  expect(trial.position('other').z).toBeGreaterThan(2);
  expect(Math.abs(trial.position().z - trial.position('other').z)).toBeLessThan(0.35);
});

test.each(['walker', 'cube'])('a drone lifts a %s as far as a ceiling', (own) => {
  const ceiling = block([0, 6.5, 0], [10, 1, 10]);
  const trial = start([FLOOR, ceiling, machine(own, 'player', [0, 0.6, 0]), parked('drone', 'other', [0, 0, 0])]).idle(
    10,
  );
  asEcho(trial, 'other', 0, ['up']);
  trial.idle(120);
  expect(trial.position().y + sizeOf(own)[1] / 2).toBeCloseTo(6, 0);
  expect(undersideOf(trial, 'player') - undersideOf(trial, 'other')).toBeCloseTo(0.6, 1);
});

test('a lift takes up one walker on another', () => {
  const lift: Placement = { prefab: 'lift', position: [0, 0.25, 0], lift: { period: 4 } };
  const trial = start([FLOOR, lift, machine('walker', 'player', [0, 2.3, 0]), parked('walker', 'other', [0, 0.5, 0])]);
  expect(undersideOf(trial.idle(120), 'player')).toBeCloseTo(5.3, 1);
});

test('a hovering drone stays where it is when a walker jumps into it', () => {
  const trial = start([FLOOR, machine('walker', 'player', [0, 0, 0]), parked('drone', 'other', [0, 2.2, 0])]);
  trial.play({ ticks: 5, hold: ['jump'] }).idle(60);
  expect(trial.position('other').y).toBeCloseTo(2.5);
});

test('a parked walker keeps its crate, whose weight counts', () => {
  const plate: Placement = {
    prefab: 'plate',
    position: [0, 0.05, 0],
    size: [0.5, 0.1, 0.5],
    plate: { sets: 'down', mass: 43 },
  };
  const box = { ...crate(5, [0, 0.25, 1.2]), size: [0.5, 0.5, 0.5] } as const;
  const trial = start([FLOOR, plate, box, machine('walker', 'first', [0, 0, 0]), parked('cube', 'next', [2, 0, 0])]);
  swap(trial.idle(5).play({ ticks: 2, hold: ['use'] })).play({ ticks: 30, hold: ['use', 'fire'] });
  expect([trial.world.has(trial.all('crate')[0], 'carried'), trial.world.flags.has('down')]).toEqual([true, true]);
});

test('a magnet cube that is left on a wall goes on clinging', () => {
  const wall: Placement = { prefab: 'metal', position: [0, 4, 1.5], size: [4, 8, 1] };
  const trial = start([FLOOR, wall, machine('magnet-cube', 'player', [0, 0, 0]), parked('walker', 'next', [2, 0, -1])]);
  trial
    .play({ ticks: 60, move: FORWARD, hold: ['magnet'] })
    .play({ ticks: 1, hold: ['magnet', 'swap'] })
    .idle(120);
  expect([trial.clinging, trial.position().y > 2]).toEqual([true, true]);
});

test.each([
  ['players', false],
  ['bodies', true],
  ['all', true],
] as const)('a volume that notices %s notices a parked machine: %s', (notices, isNoticed) => {
  const trigger: Placement = { prefab: 'trigger', position: [0, 1, 0], trigger: { sets: 'seen' }, volume: { notices } };
  for (const prefab of ['cube', 'walker'])
    expect(
      start([FLOOR, PLAYER, trigger, parked(prefab, 'empty', [0, 0, 0])])
        .idle(2)
        .world.flags.has('seen'),
    ).toBe(isNoticed);
});

test('a level whose machines are all parked gets a warning', () => {
  const warnings = (...rest: Placement[]): string[] =>
    warningsOf(levelOf([FLOOR, parked('cube', 'empty', [0, 0, 0]), ...rest]), 'level', STOCK_RULES);
  expect(warnings()).toEqual([expect.stringContaining('has only parked machines')]);
  expect(warnings(PLAYER)).toEqual([]);
});
