import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import { distance, fromTriple, length, subtract, vector } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { boxSkin, Meshes, sheet, terrain } from '../support/meshes';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD, gunner, stray, type Trial } from '../support/trial';

const meshes = new Meshes();
const play = (...entities: Placement[]): Trial => start(entities, 1, meshes);
const GROUND = meshes.place(terrain(16));
const hills = (x: number, z: number): number => 1.2 * Math.sin(x / 3) * Math.cos(z / 2.5);
/** A sheet at z = 5, with its origin far to one side and turned. */
const WALL = meshes.place(
  sheet(6, (y, z) => vector(-25, y, z + 40)),
  { name: 'wall', position: [-40, 0, -20], yaw: 90 },
);

describe('a wall of triangles', () => {
  test.each([0, 10])('takes a shot from z = %d, on a seam, and gets a hole', (z) => {
    const trial = play(FLOOR, WALL, gunner([0, 0.9, z])).play({ ticks: 2, yaw: z * 18, hold: ['fire'] });
    const [hit] = trial.events.filter((event) => event.type === 'hit');
    expect([hit.target, fromTriple(hit.point), fromTriple(hit.normal)]).toEqual([
      'wall',
      near([0, 1.6, 5], 5),
      near([0, 0, z / 5 - 1], 5),
    ]);
    expect(trial.position('bullet-hole')).toEqual(near([0, 1.6, 5], 1));
  });

  test('stops a cast with a margin that much short', () => {
    const { solids } = play(WALL).world;
    expect(solids.cast(vector(), direction(0), 20, 0.3, () => true)?.distance).toBeCloseTo(4.7);
    expect(solids.cast(vector(6.2, 0, 0), direction(0), 20, 0.3, () => true)?.distance).toBeCloseTo(4.7);
    expect(solids.cast(vector(6.4, 0, 0), direction(0), 20, 0.3, () => true)).toBeUndefined();
  });

  test('hides a player from a security camera', () => {
    const camera: Placement = { prefab: 'camera', position: [0, 1.5, 8], yaw: 180 };
    const seen = (...walls: Placement[]): boolean =>
      play(FLOOR, gunner(), camera, ...walls).idle(200).events.length > 0;
    expect([seen(), seen(WALL)]).toEqual([true, false]);
  });

  test.each<[Placement, number]>([
    [gunner(), 4.7],
    [cube(), 4.5],
  ])('stops %j, which slides along it', (player, z) => {
    const trial = play(GROUND, WALL, player).play({ ticks: 100, move: FORWARD });
    expect(trial.position().z).toBeCloseTo(z, 1);
    trial.play({ ticks: 45, move: FORWARD, yaw: 45 });
    expect(trial.position().z).toBeCloseTo(z, 1);
    expect(trial.position().x).toBeGreaterThan(1.3);
  });

  test('turns a stray back', () => {
    const trial = play(GROUND, WALL, stray(0, 3, { velocity: [0, 0, 2], stray: { slowest: 2, fastest: 2 } }));
    const depths: number[] = [];
    trial.idle(120, () => depths.push(trial.position('stray').z));
    expectBetween(Math.max(...depths), 4.25, 4.8);
    expect(depths.at(-1)).toBeLessThan(4);
  });

  test('is climbed by a magnet if it is magnetic', () => {
    const heights = [WALL, { ...WALL, magnetic: {} }].map(
      (wall) =>
        play(FLOOR, wall, cube([0, 0.5, 4], 'magnet-cube'))
          .play({ ticks: 80, move: FORWARD, hold: ['magnet'] })
          .position().y,
    );
    expect(heights[0]).toBeCloseTo(0.5, 1);
    expect(heights[1]).toBeGreaterThan(2.5);
  });
});

describe('ground of triangles', () => {
  test.each([gunner(), cube()])('is crossed by %j as fast as a block is', (player) => {
    for (const yaw of [0, 45, 110]) {
      const [block, mesh] = [FLOOR, GROUND].map((floor) => play(floor, player).play({ ticks: 90, move: FORWARD, yaw }));
      expect(distance(block.position(), mesh.position())).toBeLessThan(player.prefab === 'cube' ? 0.05 : 1e-6);
    }
  });

  test('is walked up and down as a ramp of one block is', () => {
    for (const yaw of [0, 60, 180]) {
      const [block, mesh] = [{ ...FLOOR, size: [99, 1e-4, 99] as const, position: [0, 0, 0] as const }, GROUND].map(
        (floor) =>
          play({ ...floor, pitch: 30 }, gunner([0, 1.2, 0]))
            .idle(20)
            .play({ ticks: 60, move: FORWARD, yaw }),
      );
      expect(distance(block.position(), mesh.position())).toBeLessThan(1e-3);
    }
  });

  test('is slid down where it is steep, and not walked up', () => {
    const trial = play(meshes.place(terrain(16, (_x, z) => Math.max(0, z * 1.5))), gunner([0, 6, 3])).idle(100);
    expect(trial.play({ ticks: 60, move: FORWARD }).position().y).toBeLessThan(1.4);
  });

  test('is climbed where it is stairs', () => {
    const steps = Array.from({ length: 8 }, (_, i) => boxSkin([0, i * 0.25 + 0.125, 11 + i * 0.4], [4, 0.25, 20]));
    const trial = play(GROUND, meshes.place(steps.flat()), gunner()).play({ ticks: 70, move: FORWARD });
    const flat = play(GROUND, gunner()).play({ ticks: 70, move: FORWARD });
    expect(trial.position()).toEqual(near([0, 2.9, flat.position().z]));
  });

  test('that rolls is walked at a steady pace, without leaving it', () => {
    const [random, land] = [new Random(1), meshes.place(terrain(16, hills))];
    for (let walk = 0; walk < Number(process.env.HILL_WALKS ?? 4); walk++) {
      const [x, z, yaw] = [random.between(-5, 5), random.between(-5, 5), random.between(-180, 180)];
      const trial = play(land, gunner([x, hills(x, z) + 0.9, z]))
        .idle(5)
        .play({ ticks: 15, move: FORWARD, yaw });
      const pace = trial.world.columns.character.speed[trial.all('player')[0]] / 60;
      let before = trial.position();
      trial.play({ ticks: 90, move: FORWARD }, () => {
        const here = trial.position();
        const step = subtract(here, before);
        before = here;
        expect(trial.grounded).toBe(true);
        expectBetween(length({ ...step, y: 0 }) / pace, 0.7, 1.01);
        expectBetween(here.y - 0.9 - hills(here.x, here.z), -0.05, 0.25);
      });
      trial.game.dispose();
    }
  });

  test('holds a crate from either side, after a restart and after a load', () => {
    for (const roll of [0, 180]) {
      const level = [{ ...GROUND, roll }, crate(10, [0.3, 2, 0.2])];
      const [first, second] = [play(...level).idle(10), play(...level)];
      second.game.load(first.game.save());
      for (const trial of [first.restart(), second])
        expect(trial.idle(90).position('crate')).toEqual(near([0.3, 0.5, 0.2], 1));
    }
  });

  test('holds a crate that is dispensed later', () => {
    const trial = play(GROUND, { prefab: 'dispenser', position: [0, 3, 0], dispenser: { period: 0.5 } });
    expect(trial.idle(150).position('crate').y).toBeCloseTo(0.5, 1);
  });

  test('lets a crate slide over its seams', () => {
    const sliding: Placement = { ...crate(10, [0.3, 0.5, -10]), velocity: [2, 0, 9] };
    const [block, mesh] = [FLOOR, GROUND].map((floor) => play(floor, sliding).idle(120).position('crate'));
    expectBetween(mesh.z - block.z, -0.1, 1);
    expect(mesh).toMatchObject({ x: expect.closeTo(block.x, 0), y: expect.closeTo(0.5) });
  });

  test.each([gunner([0, 0.9, 0]), cube()])('on a lift carries %j', (player) => {
    const lift = meshes.place(terrain(2), { prefab: 'lift', lift: { travel: [3, 4, 0], period: 4 } });
    expect(play(lift, player).idle(120).position()).toEqual(near([3, 4 + player.position[1], 0], 0));
  });
});

test('a convex hull off its origin is a body that lands, and can be stood on', () => {
  const hull = meshes.place(boxSkin([5, 1, 0], [3, 1, 3]), { position: [-5, 0, 0], body: { mass: 50 } }, true);
  const trial = play(GROUND, hull, gunner([0, 4, 0])).idle(120);
  expect(trial.position()).toEqual(near([0, 1.9, 0], 1));
  expect(trial.grounded).toBe(true);
});

test('a mesh with no triangles is not solid', () => {
  const trial = play(meshes.place([]), crate(10, [0, 1, 0])).idle(60);
  expect(trial.position('crate').y).toBeLessThan(-3);
});
