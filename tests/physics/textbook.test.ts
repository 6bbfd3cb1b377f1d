import { cos, sin } from '../../src/math/trig';
import { length, type Triple } from '../../src/math/vector';
import { GRAVITY } from '../../src/physics/gravity';
import type { Placement } from '../../src/world/prefab';
import { expectBetween } from '../support/near';
import { start } from '../support/start';
import { block, crate, FLOOR, type Trial } from '../support/trial';

function expectWithin(value: number, wanted: number, share: number): void {
  expectBetween(value, wanted * (1 - share), wanted * (1 + share));
}

/** The mean seconds between crossings of x = `about` in one direction. */
function periodOf(trial: Trial, name: string, axis: 'x' | 'y' = 'x', about = 0): number {
  const crossings: number[] = [];
  let before = trial.position(name)[axis] - about;
  trial.idle(600, () => {
    const now = trial.position(name)[axis] - about;
    if (before > 0 && now <= 0) crossings.push(trial.world.tick + now / (before - now));
    before = now;
  });
  return (crossings[crossings.length - 1] - crossings[0]) / (crossings.length - 1) / 60;
}

describe.each(['rope', 'hinge', 'ball'] as const)('a pendulum on a %s', (type) => {
  test.each([1, 4])('of %d m has the period 2π √(l / g)', (arm) => {
    const position: Triple = [arm * sin(8), 10 - arm * cos(8), 0];
    const joint = { type, at: [0, 10, 0], axis: [0, 0, 1] } as const;
    const trial = start([{ prefab: 'ball', name: 'bob', position, size: [0.2, 0.2, 0.2], joint }]);
    expectWithin(periodOf(trial, 'bob'), 2 * Math.PI * Math.sqrt(arm / GRAVITY), 0.01);
  });

  test('keeps up a swing of one degree', () => {
    const joint = { type, at: [0, 10, 0], axis: [0, 0, 1] } as const;
    const trial = start([{ prefab: 'ball', position: [3 * sin(1), 10 - 3 * cos(1), 0], joint }]).idle(1200);
    let widest = 0;
    trial.idle(240, () => (widest = Math.max(widest, trial.position('ball').x)));
    expectWithin(widest, 3 * sin(1), 0.2);
  });
});

test('a mass on a spring sags by m g / k, and has the period 2π √(m / k)', () => {
  const hung = (damping: number): Placement => ({
    ...crate(10, [0, 5, 0]),
    joint: { type: 'slider', stiffness: 200, damping },
  });
  const sag = (10 * GRAVITY) / 200;
  expectWithin(
    5 -
      start([hung(0.15)])
        .idle(900)
        .position('crate').y,
    sag,
    0.02,
  );
  expectWithin(periodOf(start([hung(0)]), 'crate', 'y', 5 - sag), 2 * Math.PI * Math.sqrt(10 / 200), 0.02);
});

test.each([1, 2, 10, 20, 35])('a ball rolls down a %d° slope at 5/7 g sin θ', (slope) => {
  const ramp = block([0, 0, 0], [4, 1, 80], { pitch: -slope });
  const trial = start([ramp, { prefab: 'ball', position: [0, cos(slope), sin(slope)] }]).idle(120);
  expectWithin(length(trial.velocity('ball')) / 2, (5 / 7) * GRAVITY * sin(slope), 0.02);
});

describe('a lever', () => {
  const tiltWith = (...loads: Placement[]): number => {
    const joint = { type: 'hinge', axis: [0, 0, 1] } as const;
    const trial = start([FLOOR, { ...crate(20, [0, 1, 0], 'plank'), size: [8, 0.2, 1.5], joint }, ...loads]).idle(60);
    return (2 * Math.asin(trial.world.columns.rotation.z[trial.all('plank')[0]]) * 180) / Math.PI;
  };
  const weight = (mass: number, x: number): Placement => ({ ...crate(mass, [x, 1.35, 0]), size: [0.5, 0.5, 0.5] });

  test('balances when the moments are equal', () => {
    expect(Math.abs(tiltWith(weight(30, -1), weight(10, 3)))).toBeLessThan(1);
  });

  test('tips toward the larger moment, and not the larger mass', () => {
    expect(tiltWith(weight(30, -1), weight(13, 3))).toBeLessThan(-5);
    expect(tiltWith(weight(30, -1.3), weight(10, 3))).toBeGreaterThan(5);
  });

  test.each([
    ['walker', 40, 2],
    ['gunner', 40, 2],
    ['drone', 12, 1.4],
    ['cube', 10, 1.6],
  ])('finds that a %s weighs %d kg', (prefab, mass, y) => {
    const machine: Placement = { prefab, position: [3, y, 0] };
    expect(tiltWith(machine, weight(mass * 0.7, -3))).toBeLessThan(-5);
    expect(tiltWith(machine, weight(mass * 1.3, -3))).toBeGreaterThan(5);
  });
});

describe.each([0.3, 0.6, 0.9])('with a bounce of %d', (bounce) => {
  const heightAfter = (drop: number, thing: Partial<Placement>, floor: Placement): number => {
    const trial = start([floor, { prefab: 'ball', name: 'it', position: [0, drop + 0.5, 0], ...thing }]);
    trial.playUntil({ ticks: 200 }, () => trial.velocity('it').y > 0);
    trial.playUntil({ ticks: 200 }, () => trial.velocity('it').y <= 0);
    return trial.position('it').y - 0.5;
  };
  const springy = { ...FLOOR, collider: { bounce } };

  test.each([1, 2, 3.3, 5, 10])('a ball dropped %d m rises by the square of that', (drop) => {
    // It is the share of speed that is compared.
    expect(Math.abs(Math.sqrt(heightAfter(drop, { collider: { bounce } }, FLOOR) / drop) - bounce)).toBeLessThan(0.03);
  });

  test.each(['ball', 'crate', 'cube', 'walker'])('a floor throws a %s back as high', (prefab) => {
    expectWithin(heightAfter(5, { prefab, size: [1, 1, 1] }, springy), 5 * bounce * bounce, 0.1);
  });
});

test.each([
  [100, 3],
  [100, 8],
  [40, 5],
  [1000, 3],
])('%d kg dropped squarely from %d m on 10 kg stays on it', (mass, y) => {
  const trial = start([FLOOR, crate(10, [0, 0.5, 0], 'light'), crate(mass, [0, y + 0.5, 0])]).idle(300);
  const { x, y: height, z } = trial.position('crate');
  expect(height).toBeCloseTo(1.5, 1);
  expect(Math.hypot(x, z)).toBeLessThan(0.1);
});

test.each([0.5, 1, 1.5, 2.19, 4])('a crate that is dropped %d m lands at √(2 g h)', (drop) => {
  const [impact] = start([FLOOR, crate(10, [0, drop + 0.5, 0])])
    .idle(70)
    .events.filter((event) => event.type === 'impact');
  expect(impact.speed).toBeGreaterThan(0.9 * Math.sqrt(2 * GRAVITY * drop));
  expect(impact.speed).toBeLessThan(1.1 * Math.sqrt(2 * GRAVITY * drop));
});
