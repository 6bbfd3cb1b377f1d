import { slope } from '../../src/levels/trials/parts';
import type { Placement } from '../../src/world/prefab';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { block, crate, cube, FLOOR, FORWARD, type Trial } from '../support/trial';

const MASSES = [1, 3, 10, 15, 100];

/** Drives until the speed has settled, then gives the metres covered in a second. */
function pace(trial: Trial): number {
  const before = trial.play({ ticks: 120, move: FORWARD }).position().z;
  return trial.play({ ticks: 60, move: FORWARD }).position().z - before;
}

describe('driving', () => {
  test('tops out at 4 m/s, diagonally too, and stops within 0.25 m', () => {
    const trial = start([FLOOR, cube()]);
    expect(pace(trial)).toBeCloseTo(4, 1);
    const { z } = trial.position();
    expectBetween(trial.idle(30).position().z - z, 0, 0.25);
    expect(trial.play({ ticks: 60, move: [1, 1] }).velocity()).toEqual(near([-2.83, 0, 2.83], 1));
  });

  test.each([
    [1, 3.8, 4],
    [3, 3.5, 3.8],
    [10, 2.5, 2.85],
    [15, 1.85, 2.15],
    [100, 0.05, 0.25],
  ])('pushes %d kg at %d to %d m/s', (mass, low, high) => {
    expectBetween(pace(start([FLOOR, cube(), crate(mass, [0, 0.5, 1.1])])), low, high);
  });

  test('slides along a turned block', () => {
    const wall: Placement = { prefab: 'block', position: [0, 2, 5], size: [20, 4, 1], yaw: 45 };
    const { x, z } = start([FLOOR, wall, cube()]).play({ ticks: 180, move: FORWARD }).position();
    expect(x).toBeLessThan(-3);
    expect((5 - z - x) * Math.SQRT1_2).toBeCloseTo(1, 1);
  });

  test.each<[string, Partial<Placement>]>([
    ['floor boxes', {}],
    ['stopped belts', { prefab: 'conveyor', conveyor: { when: 'never' } }],
    ['running belts', { prefab: 'conveyor', conveyor: { velocity: [0, 0, 2] } }],
    ['lifts at rest', { prefab: 'lift', lift: { when: 'never' } }],
  ])('crosses the seams of %s without a hop or losing speed', (_what, kind) => {
    const strips = Array.from({ length: 12 }, (_, i): Placement => {
      return { prefab: 'block', position: [0, -0.5, i * 1.7], size: [40, 1, 1.7], ...(i % 3 > 0 && kind) };
    });
    for (const yaw of [0, 30]) {
      const trial = start([...strips, cube()]).play({ ticks: 20, yaw, move: FORWARD });
      let [slowest, highest] = [Infinity, 0];
      trial.play({ ticks: 150, move: FORWARD }, () => {
        slowest = Math.min(slowest, Math.hypot(trial.velocity().x, trial.velocity().z));
        highest = Math.max(highest, trial.position().y);
      });
      expect(slowest).toBeGreaterThan(3.95);
      expect(highest).toBeLessThan(0.505);
      expect(trial.ticksOf('impact')).toEqual([]);
    }
  });

  test.each([2, 3, 6])('drives off a platform onto a ramp %d m long that is flush with it', (run) => {
    const platform: Placement = { prefab: 'block', position: [0, 0.6, -1.5], size: [3, 1.2, 3] };
    for (const pace of [1, 0.3]) {
      const trial = start([FLOOR, platform, slope('block', [0, 1.2, 0], [0, 0, run], 3), cube([0, 1.7, -1.5])]);
      expect(trial.play({ ticks: 150, move: [0, pace] }).position().z).toBeGreaterThan(0.8);
    }
  });

  test.each([2, -2, 6])('crosses the seams of lifts that move %d m together, without stalling', (rise) => {
    const decks = Array.from({ length: 10 }, (_, i): Placement => {
      const lift = { travel: [0, rise, 0], period: 4 } as const;
      return { prefab: 'lift', position: [0, -0.5, i * 1.7], size: [4, 1, 1.7], lift };
    });
    const trial = start([...decks, cube()]).play({ ticks: 20, move: FORWARD });
    let slowest = Infinity;
    trial.play({ ticks: 200, move: FORWARD }, () => (slowest = Math.min(slowest, trial.velocity().z)));
    expect(slowest).toBeGreaterThan(3.9);
  });
});

describe('the boost', () => {
  test('reaches 1.47 m, is ready again after 60 ticks, and takes a held key as one press', () => {
    const trial = start([FLOOR, cube()]).idle(9);
    let apex = 0;
    trial.play({ ticks: 200, hold: ['jump'] }, () => (apex = Math.max(apex, trial.position().y - 0.5)));
    expect(apex).toBeCloseTo(1.47, 2);
    expect([trial.ticksOf('boost'), trial.ticksOf('boost-ready')]).toEqual([[10], [70]]);
  });

  test('does nothing in mid-air', () => {
    const trial = start([FLOOR, cube([0, 20, 0])]).idle(10);
    expect(trial.play({ ticks: 20, hold: ['jump'] }).ticksOf('boost')).toEqual([]);
  });

  describe.each([
    ['standing against it', 1, 0],
    ['a run', 4, 30],
    ['a run with a late press', 4, 40],
  ])('from %s', (_from, z, runUp) => {
    test.each(MASSES)('hops onto a crate of %d kg', (mass) => {
      const trial = start([FLOOR, cube(), crate(mass, [0, 0.5, z])]).idle(10);
      trial.play({ ticks: runUp, move: FORWARD });
      const isOver = (): boolean => trial.position().z > trial.position('crate').z - 0.3;
      trial.playUntil({ ticks: 60, move: FORWARD, hold: ['jump'] }, isOver).idle(90);
      expect(trial.position().y).toBeCloseTo(1.5, 1);
      expect(trial.grounded).toBe(true);
    });

    test('topples a stack of four cartons', () => {
      const stack = [3, 3, 1, 1].map((mass, level) => crate(mass, [0, 0.5 + level, z], `carton ${level}`));
      const trial = start([FLOOR, cube(), ...stack]).idle(20);
      trial
        .play({ ticks: runUp, move: FORWARD })
        .play({ ticks: 60, move: FORWARD, hold: ['jump'] })
        .idle(150);
      expect(Math.max(...stack.map(({ name }) => trial.position(name).y))).toBeLessThan(1.6);
    });
  });
});

describe('at a wall of stacked solids', () => {
  const wall = (rest: Partial<Placement>, height: number, setBack: number): Placement[] =>
    [0, 1, 2, 3].map((i) => block([0, height * (i + 0.5), 2 + i * setBack], [60, height, 2], rest));
  const hopAt = (trial: Trial, yaw: number, watch?: () => void): Trial => {
    for (let hop = 0; hop < 20; hop++)
      for (const hold of [['jump'], []] as const) trial.play({ ticks: 6, yaw, move: FORWARD, hold }, watch);
    return trial;
  };

  test.each<[string, Placement[], number]>([
    ['blocks', wall({}, 1.3, 0), 0],
    ['low blocks, at a slant', wall({}, 0.6, 0), 20],
    ['blocks that are nearly flush', wall({}, 1, 0.02), 20],
    ['shut doors', wall({ prefab: 'door', door: { when: 'never' } }, 1.3, 0), 0],
  ])('it finds no foothold between %s', (_what, solids, yaw) => {
    const trial = start([FLOOR, cube(), ...solids]);
    hopAt(trial, yaw, () => expect(trial.position().y).toBeLessThan(2.1));
    expect(trial.play({ ticks: 90, yaw, move: FORWARD }).position().y).toBeCloseTo(0.5, 1);
  });

  test('it still climbs real ledges', () => {
    expect(hopAt(start([FLOOR, cube(), ...wall({}, 1, 0.3)]), 0).position().y).toBeGreaterThan(3.4);
  });
});
