import { solidOf } from '../../src/components/core/solid';
import { exits } from '../../src/math/sweep';
import { distance, length, vector, type Triple } from '../../src/math/vector';
import { Reporter } from '../../src/sim/report';
import type { Placement } from '../../src/world/prefab';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { block, crate, cube, FLOOR, FORWARD, gunner, type Trial } from '../support/trial';

const SPEED = 4.2;
const walk = (ticks: number, yaw = 0): Parameters<Trial['play']>[0] => ({ ticks, yaw, move: FORWARD });

/** Steps along +Z from z = 1, then a long landing. */
function stairs(count: number, rise: number, run: number): Placement[] {
  return Array.from({ length: count }, (_, i) =>
    block([0, (rise * (i + 1)) / 2, 1 + run * i + 10], [4, rise * (i + 1), 20]),
  );
}

describe('on a floor', () => {
  it('stands where it is placed', () => {
    const { world } = start([FLOOR, gunner([0, 0.9, 0], { yaw: 90 })]).idle(60);
    expect(new Reporter().report(world).entities[1]).toMatchObject({
      prefab: 'gunner',
      name: 'player',
      position: [0, 0.9, 0],
      size: [0.6, 1.8, 0.6],
      yaw: 90,
      velocity: [0, 0, 0],
    });
  });

  it.each<[number, readonly [number, number], Triple]>([
    [0, [0, 1], [0, 0, SPEED]],
    [90, [0, 1], [SPEED, 0, 0]],
    [0, [1, 0], [-SPEED, 0, 0]],
    [0, [1, 1], [-SPEED * Math.SQRT1_2, 0, SPEED * Math.SQRT1_2]],
  ])('at yaw %d moves %j at %j, and stops', (yaw, move, velocity) => {
    const trial = start([FLOOR, gunner()]).play({ ticks: 30, yaw, move });
    expect(trial.velocity()).toEqual(near(velocity));
    expect(trial.idle(10).velocity()).toEqual(near([0, 0, 0], 9));
  });

  it('takes its speed from the level', () => {
    expect(
      start([FLOOR, gunner(undefined, { character: { speed: 9 } })])
        .play(walk(30))
        .velocity().z,
    ).toBeCloseTo(9);
  });

  it.each([0.85, 0.5, 0, -0.4, -0.6])('comes out on top when placed at height %d', (y) => {
    expect(
      start([FLOOR, gunner([0, y, 0])])
        .idle(3)
        .position(),
    ).toEqual(near([0, 0.9, 0], 5));
  });

  it('comes out on top where it overlaps several floor boxes and a wall', () => {
    const tiles = [-1, 1].flatMap((x) => [-1, 1].map((z) => block([x, -0.5, z], [2, 1, 2])));
    const trial = start([...tiles, block([0.7, 2, 0], [1, 4, 4]), gunner([0, 0.3, 0])]).idle(3);
    expect(trial.position()).toEqual(near([-0.1, 0.9, 0], 5));
  });

  it('loses no speed over the seams of floors and along the seams of walls', () => {
    const pieces = Array.from({ length: 40 }, (_, i) => [
      block([0, -0.05, i * 0.7], [4, 0.1, 0.7]),
      block([0.8, 1, i * 0.7], [1, 2, 0.7]),
    ]);
    const trial = start([...pieces.flat(), gunner()]).play(walk(60, 30));
    const speed = trial.velocity().z;
    expectBetween(speed, SPEED * 0.86, SPEED * 0.87);
    let last = trial.position().z;
    trial.play(walk(240, 30), () => {
      expect(trial.position()).toEqual(near([0, 0.9, last + speed / 60], 4));
      expect(trial.grounded).toBe(true);
      last = trial.position().z;
    });
  });
});

describe('against walls', () => {
  it('slides along a turned wall at a steady speed', () => {
    const trial = start([FLOOR, block([0, 2, 3], [60, 4, 0.2], { yaw: 45 }), gunner()]).play(walk(90));
    trial.play(walk(60), () => expect(trial.velocity()).toEqual(near([-SPEED / 2, 0, SPEED / 2])));
  });

  it.each([0.4, 0.6])('slips round a pipe that it meets %d m off centre', (x) => {
    const trial = start([FLOOR, { prefab: 'pipe', position: [x, 2, 2], size: [1, 4, 1] }, gunner()]).play(walk(150));
    expect(trial.position().z).toBeGreaterThan(4);
  });

  it.each([15, 30, 45, 60])('comes to rest in a corner whose walls are %d degrees to each side', (angle) => {
    const walls = [angle, -angle].map((yaw) => block([0, 2, 5], [0.2, 4, 30], { yaw }));
    const trial = start([FLOOR, ...walls, gunner([0.1, 0.9, 0])]).play(walk(200, 5));
    const rest = trial.position();
    expect(rest.x).toBeCloseTo(0, 4);
    trial.play(walk(30, 5), () =>
      expect(distance(trial.position(), rest) + length(trial.velocity())).toBeLessThan(1e-6),
    );
    expect(trial.play(walk(30, 180)).position().z).toBeLessThan(rest.z - 1.5);
  });

  it.each([0, 30])('is stopped at 1,000 m/s by a 1 mm wall at yaw %d', (yaw) => {
    const wall = block([0, 2, 25], [4000, 4, 0.001], { yaw });
    const floor = block([0, -0.5, 0], [4000, 1, 4000]);
    const trial = start([floor, wall, gunner(undefined, { character: { speed: 1000 } })]).play(walk(30));
    const { x, z } = trial.position();
    const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    expect(x * sin + (z - 25) * cos).toBeCloseTo(-0.0005 - 0.3 * (sin + cos), 5);
  });

  it('lands at 1,000 m/s on a 1 mm floor', () => {
    const trial = start([block([0, -0.0005, 0], [4, 0.001, 4]), gunner([0, 100, 0], { velocity: [0, -1000, 0] })]);
    expect(trial.idle(20).position()).toEqual(near([0, 0.9, 0], 5));
    expect(trial.ticksOf('impact')).toHaveLength(1);
  });
});

describe('on steps', () => {
  it.each([
    [0.4, undefined, true],
    [0.45, undefined, false],
    [0.45, 0.5, true],
    [0.2, 0.1, false],
  ])('meets a %d m step with a stepHeight of %s, and climbs: %s', (rise, stepHeight, climbs) => {
    const trial = start([FLOOR, ...stairs(1, rise, 1), gunner(undefined, { character: { stepHeight } })]);
    const { y, z } = trial.play(walk(60)).position();
    expect([y, z > 3]).toEqual([expect.closeTo(climbs ? 0.9 + rise : 0.9, 5), climbs]);
  });

  it.each([
    [0.2, 0.3],
    [0.4, 0.4],
  ])('goes up and down stairs of %d by %d m at full speed, always grounded', (rise, run) => {
    const trial = start([FLOOR, ...stairs(10, rise, run), gunner()]).play(walk(10));
    const steady = (): void =>
      expect([trial.grounded, Math.abs(trial.velocity().z)]).toEqual([true, expect.closeTo(SPEED)]);
    expect(trial.play(walk(90), steady).position().y).toBeCloseTo(0.9 + 10 * rise, 5);
    expect(trial.play(walk(15, 180)).play(walk(100, 180), steady).position().y).toBeCloseTo(0.9, 5);
  });

  it('climbs a step while pressed against a wall', () => {
    const trial = start([FLOOR, ...stairs(3, 0.3, 0.5), block([0.8, 2, 0], [1, 4, 40]), gunner()]);
    expect(trial.play(walk(90, 30)).position().y).toBeCloseTo(1.8, 5);
  });

  it.each([
    [2, 0.9],
    [2.15, 1.2],
  ])('under a ceiling at %d m meets a 0.3 m step and ends at height %d', (ceiling, y) => {
    const trial = start([FLOOR, ...stairs(1, 0.3, 1), block([0, ceiling + 0.5, 0], [40, 1, 40]), gunner()]);
    expect(trial.play(walk(60)).position().y).toBeCloseTo(y, 5);
  });

  it('walks up and down a ramp, rests on it, and cannot walk up a steep one', () => {
    const ramp = (pitch: number): Trial => start([FLOOR, block([0, 0, 2], [4, 0.2, 30], { pitch }), gunner()]);
    const gentle = ramp(25).play(walk(120)).idle(10);
    const rest = gentle.position();
    expect(rest.y).toBeGreaterThan(3);
    expect(distance(gentle.idle(60).position(), rest)).toBeLessThan(1e-9);
    gentle.play(walk(180, 180), () => expect(gentle.grounded).toBe(true));
    expect(ramp(60).play(walk(120)).position().y).toBeCloseTo(0.9, 4);
  });

  it('jumps 1.2 m, once for each press', () => {
    const trial = start([FLOOR, gunner()]).idle(1);
    let top = 0;
    trial.play({ ticks: 150, hold: ['jump'] }, () => (top = Math.max(top, trial.position().y)));
    expect(top).toBeCloseTo(2.1, 2);
    expect(trial.ticksOf('jump')).toEqual([2]);
  });

  it('can jump on the very first tick', () => {
    expect(
      start([FLOOR, gunner()])
        .play({ ticks: 1, hold: ['jump'] })
        .idle(20)
        .position().y,
    ).toBeGreaterThan(1.8);
  });

  it('bumps its head and falls at once', () => {
    const trial = start([FLOOR, block([0, 2.6, 0], [4, 1, 4]), gunner()]).idle(1);
    trial.playUntil({ ticks: 10, hold: ['jump'] }, () => trial.position().y > 1.2 - 1e-6);
    expect([trial.position().y, trial.velocity().y]).toEqual([expect.closeTo(1.2, 5), expect.closeTo(0, 5)]);
    expect(trial.idle(16).grounded).toBe(true);
  });
});

describe('among crates', () => {
  it.each([3, 10, 100])('jumps onto one of %d kg and stands still there', (mass) => {
    const trial = start([FLOOR, crate(mass, [0, 0.5, 2.2]), gunner()]).idle(2);
    trial.playUntil({ ticks: 60, move: FORWARD, hold: ['jump'] }, () => trial.position().z > 1.4);
    trial.play({ ticks: 14, move: [0, -1] }).idle(60);
    expect(trial.position().y).toBeCloseTo(1.9, 1);
    const rest = trial.position();
    trial.idle(120, () => expect(trial.grounded).toBe(true));
    expect(distance(trial.position(), rest)).toBeLessThan(0.01);
  });

  it.each([1, 3, 10, 30])('pushes one of %d kg straight and steadily', (mass) => {
    const trial = start([FLOOR, crate(mass, [0, 0.5, 2]), gunner()]).play(walk(90));
    trial.play(walk(90), () => {
      expectBetween(trial.velocity('crate').z, 1.8, 2.3);
      expectBetween(trial.position('crate').z - trial.position().z, 0.78, 0.86);
    });
    expect(trial.position('crate')).toMatchObject({ x: expect.closeTo(0, 1), y: expect.closeTo(0.5, 1) });
  });

  it('cannot push 100 kg', () => {
    const trial = start([FLOOR, crate(100, [0, 0.5, 2]), gunner()]).play(walk(300));
    expect(trial.position('crate')).toEqual(near([0, 0.5, 2], 1));
    expect(trial.position()).toEqual(near([0, 0.9, 1.2], 1));
  });

  it.each([
    [0.1, 0],
    [3, 20],
    [10, 0],
    [10, 45],
  ])('does not force %d kg at yaw %d into a thin wall or out at speed', (mass, yaw) => {
    const trial = start([FLOOR, { ...crate(mass, [0, 0.5, 2]), yaw }, block([0, 2, 4], [40, 4, 0.02]), gunner()]);
    trial.play(walk(300), () => {
      expect(length(trial.velocity('crate'))).toBeLessThan(3.5);
      expect(trial.position('crate').z).toBeLessThan(3.53);
    });
  });

  it.each<[number, number]>([
    [10, 0],
    [100, 0],
    [10, 0.6],
    [1000, 0.45],
  ])('shrugs off %d kg dropped on its head %d m off centre', (mass, x) => {
    const trial = start([FLOOR, crate(mass, [x, 6, 0]), gunner()]);
    trial.idle(240, () => {
      expect(trial.position().y).toBeCloseTo(0.9, 4);
      // A heavy one knocks it as it tumbles off, but by less than its own width.
      expect(Math.hypot(trial.position().x, trial.position().z)).toBeLessThan(0.6);
      expect(length(trial.velocity('crate'))).toBeLessThan(10);
    });
  });

  it('walks out from under a crate on its head', () => {
    const trial = start([FLOOR, crate(10, [0, 3, 0]), gunner()])
      .idle(400)
      .play(walk(60));
    expect(trial.position().z).toBeGreaterThan(3.5);
    expect(trial.idle(90).position('crate').y).toBeCloseTo(0.5, 1);
  });
});

describe('on machines', () => {
  const lift = (position: Triple, travel: Triple, period: number, size: Triple = [3, 0.5, 3]): Placement => ({
    prefab: 'lift',
    position,
    size,
    lift: { travel, period },
  });
  const BELT: Placement = { prefab: 'conveyor', position: [0, -0.25, 0], size: [3, 0.5, 60] };

  it.each<[Triple, number]>([
    [[0, 4, 0], 4],
    [[0, -4, 0], 4],
    [[6, 0, 3], 4],
    [[0, 20, 0], 1],
    [[30, -20, 0], 1],
  ])('rides a lift by %j and back in %d s, always grounded', (travel, period) => {
    const trial = start([lift([0, -0.25, 0], travel, period), gunner()]);
    trial.idle(period * 90, () => {
      const { x, y, z } = trial.position('lift');
      expect([trial.grounded, trial.position()]).toEqual([true, near([x, y + 1.15, z], 4)]);
    });
  });

  it('is lifted off the floor by a flush lift, and set down by it', () => {
    const trial = start([FLOOR, lift([0, -0.5, 0], [0, 3, 0], 4), gunner()]);
    trial.idle(300, () => {
      expect(trial.position().y).toBeCloseTo(Math.max(0.9, trial.position('lift').y + 1.15), 4);
      expect(trial.grounded).toBe(true);
    });
  });

  it('rides a belt, and walks relative to it', () => {
    const trial = start([BELT, gunner()]).idle(60);
    expect(trial.position()).toEqual(near([0, 0.9, 2], 1));
    expect(trial.play(walk(30, 180)).velocity().z).toBeCloseTo(2 - SPEED);
  });

  it.each([
    ['belt', BELT],
    ['rising lift', lift([0, -0.25, 0], [0, 4, 0], 6)],
    ['sideways lift', lift([0, -0.25, 0], [5, 0, 0], 6)],
  ])('stands on a crate on a %s', (_name, machine) => {
    const trial = start([machine, crate(10, [0, 0.5, 0]), gunner([0, 1.9, 0])]).idle(5);
    trial.idle(360, () => {
      const { x, y, z } = trial.position('crate');
      expect([trial.grounded, trial.position()]).toEqual([true, near([x, y + 1.4, z], 1)]);
    });
    expect(trial.position('crate').y).toBeCloseTo(0.5, 1);
  });

  it.each([4, 0.2])('is pushed ahead of a thin lift with a period of %d s', (period) => {
    const trial = start([FLOOR, lift([0, 1, -1], [0, 0, 10], period, [3, 2, 0.01]), gunner()]);
    trial.idle(period * 30, () => expect(trial.position().z - trial.position('lift').z).toBeGreaterThan(0.3));
    expect(trial.position()).toEqual(near([0, 0.9, 9.305], 3));
  });

  it('is pushed by a door', () => {
    const door: Placement = { prefab: 'door', position: [-2, 1.5, 0], door: { travel: [3, 0, 0] } };
    expect(start([FLOOR, door, gunner()]).idle(90).position()).toEqual(near([2.8, 0.9, 0], 3));
  });

  it.each<[string, Placement]>([
    ['comes down on it', lift([0, 3, 0], [0, -2.75, 0], 4)],
    ['comes down on it fast', lift([0, 3, 0], [0, -6, 0], 0.3)],
    ['squeezes it into the ceiling', lift([0, -0.25, 0], [0, 3.9, 0], 4)],
    ['squeezes it into a wall', lift([-1, 2, 0], [3, 0, 0], 4, [0.5, 4, 3])],
    ['fills the room and comes down', lift([0, 3, 0], [0, -2.75, 0], 4, [4, 0.5, 4])],
    ['fills the room and goes up', lift([0, -0.25, 0], [0, 4, 0], 4, [4, 0.5, 4])],
  ])('stays in a thin-walled room when a lift %s', (_name, crusher) => {
    const shell = [-2, 2].flatMap((side) => [
      block([side, 2, 0], [0.02, 4, 4]),
      block([0, 2, side], [4, 4, 0.02]),
      block([0, 2 + side * 1.005, 0], [4, 0.02, 4]),
    ]);
    const trial = start([...shell, crusher, gunner()]);
    trial.idle(300, () => {
      const { x, y, z } = trial.position();
      expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(1.6901);
      expectBetween(y, 0.8999, 3.1001);
      const solid = solidOf(trial.world.columns, trial.all('lift')[0]);
      expect(exits({ centre: trial.position(), half: vector(0.3, 0.9, 0.3) }, solid)[0].depth).toBeLessThan(1e-5);
    });
  });

  it('turns back a lift that would crush it, which then keeps to its own track', () => {
    const trial = start([FLOOR, lift([0, 3, 0], [0, -2.75, 0], 4), gunner()]);
    const heights: number[] = [];
    const note = (): number => heights.push(trial.position('lift').y);
    expect(trial.idle(120, note).position()).toEqual(near([0, 0.9, 0], 6));
    expectBetween(Math.min(...heights), 2.05, 2.1);
    trial.play(walk(400), note);
    expect([Math.min(...heights), Math.max(...heights.slice(120))]).toEqual([expect.closeTo(0.25), expect.closeTo(3)]);
  });

  it('holds up a pair of doors until it steps out', () => {
    const doors = [-1, 1].map((side): Placement => ({
      prefab: 'door',
      position: [side * 3.5, 1.5, 0],
      door: { travel: [side * -2, 0, 0] },
    }));
    const trial = start([FLOOR, ...doors, gunner([0.2, 0.9, 0])]).idle(120);
    expect(trial.position()).toEqual(near([0, 0.9, 0], 1));
    expectBetween(trial.position('door').x, -1.9, -1.75);
    expect(trial.ticksOf('door')).toEqual([1, 1]);
    expect(trial.play(walk(60)).position('door').x).toBeCloseTo(-1.5, 9);
  });

  it('stays in a fast cage whose thin walls are lifts too, and can lean on them', () => {
    const walls = [-1, 1].map((z) => lift([0, 1, z], [0, 0, 40], 2, [3, 2, 0.01]));
    const trial = start([lift([0, -0.25, 0], [0, 0, 40], 2), ...walls, gunner()]).play(walk(20));
    trial.play(walk(240), () => expect(trial.position().z - trial.position('lift').z).toBeCloseTo(0.695, 5));
  });

  it('is held still by a wall across a belt, and does not force a crate through it', () => {
    const trial = start([BELT, block([0, 1, 4], [4, 2, 0.02]), crate(10, [0, 0.5, 2]), gunner()]).idle(150);
    for (const step of [{ ticks: 60 }, walk(60)]) {
      trial.play(step, () =>
        expect([trial.position(), trial.position('crate')]).toEqual([near([0, 0.9, 2.69], 1), near([0, 0.5, 3.49], 1)]),
      );
    }
  });

  it('rides a lift with a crate on its head', () => {
    const trial = start([lift([0, -0.25, 0], [0, 4, 0], 4), crate(10, [0, 2.3, 0]), gunner()]).idle(120);
    expect([trial.position(), trial.position('crate')]).toEqual([near([0, 4.9, 0]), near([0, 6.3, 0], 1)]);
  });
});

describe('with the rest of the prefabs', () => {
  const ahead = (prefab: string, rest: Partial<Placement> = {}, speed = SPEED): Trial =>
    start([
      FLOOR,
      { prefab, position: [0, 1, 30], ...rest },
      gunner([0, 0.9, speed > SPEED ? 0 : 27], { character: { speed } }),
    ]).play(walk(60));

  it.each([SPEED, 1000])('is noticed by volumes at %d m/s', (speed) => {
    expect(ahead('goal', {}, speed).world.outcome).toBe('won');
    expect(ahead('furnace', {}, speed).events).toContainEqual(
      expect.objectContaining({ cause: 'Well done. Very well done.' }),
    );
    expect(ahead('trigger', { trigger: { sets: 'here' } }, speed).world.flags).toContain('here');
    expect(ahead('checkpoint', {}, speed).restart().idle(30).position()).toEqual(near([0, 0.9, 30]));
  });

  it('loses at the edge of the world', () => {
    expect(start([gunner()]).idle(200).world.outcome).toBe('lost');
  });

  it.each<[Placement, number]>([
    [{ prefab: 'glass', position: [0, 1, 3] }, 2.975],
    [{ prefab: 'pipe', position: [0, 0.5, 3], size: [6, 1, 1] }, 2.5],
    [{ prefab: 'pipe', position: [0, 0.5, 5], size: [1, 1, 4] }, 3],
    [{ prefab: 'pipe', position: [0, 0.5, 3], size: [1, 6, 1], pipe: { axis: [1, 0, 0] } }, 2.5],
  ])('is stopped, like the cube and a crate, by %j', (solid, face) => {
    expect(start([FLOOR, solid, gunner()]).play(walk(90)).position().z).toBeCloseTo(face - 0.3, 2);
    expect(start([FLOOR, solid, cube()]).play(walk(90)).position().z).toBeCloseTo(face - 0.5, 1);
    const thrown = start([FLOOR, solid, { ...crate(10, [0, 0.5, 1.5]), velocity: [0, 0, 4] }]).idle(90);
    expect(thrown.position('crate').z).toBeCloseTo(face - 0.5, 1);
  });
});
