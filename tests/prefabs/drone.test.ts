import { boxOf, solidOf } from '../../src/components/core/solid';
import { getVector } from '../../src/ecs/field';
import type { ScriptStep } from '../../src/formats/script';
import { Random } from '../../src/math/random';
import { penetrates } from '../../src/math/sweep';
import { length, type Triple } from '../../src/math/vector';
import { climbing } from '../../src/systems/characters/climbing';
import { DT } from '../support/arrays';
import { boxSkin, Meshes } from '../support/meshes';
import { expectBetween, near } from '../support/near';
import { SmallWorld } from '../support/small-world';
import { start } from '../support/start';
import { block, drone, field, FLOOR, FORWARD } from '../support/trial';

test.each<[Partial<ScriptStep>, Triple]>([
  [{}, [0, 0, 0]],
  [{ move: FORWARD }, [0, 0, 8]],
  [{ move: FORWARD, yaw: 90, pitch: 30 }, [6.93, 4, 0]],
  [{ move: [0, -1], pitch: 30 }, [0, -4, -6.93]],
  [{ move: [1, 0], pitch: 60 }, [-8, 0, 0]],
  [{ hold: ['up'], pitch: -45 }, [0, 8, 0]],
  [{ hold: ['down'] }, [0, -8, 0]],
  [{ hold: ['up', 'down'] }, [0, 0, 0]],
  [{ move: FORWARD, hold: ['up'] }, [0, 5.66, 5.66]],
])('%j flies it at %j', (step, velocity) => {
  expect(
    start([drone([0, 50, 0])])
      .play({ ticks: 30, ...step })
      .velocity(),
  ).toEqual(near(velocity, 1));
});

test('each press of faster or slower is one gear, as far as they go', () => {
  const trial = start([drone()]);
  const speeds = (['faster', 'faster', 'faster', 'slower', 'slower', 'slower', 'slower'] as const).map((action) =>
    length(
      trial
        .play({ ticks: 30, move: FORWARD, hold: [action] })
        .play({ ticks: 1, move: FORWARD })
        .velocity(),
    ),
  );
  expect(speeds).toEqual([12.8, 20, 20, 12.8, 8, 4, 4].map((speed) => expect.closeTo(speed)));
});

test.each([[[FLOOR]], [[]]])('it skims the ground and takes off again, with a floor or without (%#)', (floor) => {
  const trial = start([...floor, drone([0, 3, 0], { character: { speed: 20 } })]);
  trial.play({ ticks: 60, move: FORWARD, pitch: -45 }, () => expect(trial.position().y).toBeGreaterThan(0.3 - 1e-6));
  expect(trial.position().y).toBeCloseTo(0.3);
  expect(trial.velocity().z).toBeGreaterThan(12);
  expect(trial.play({ ticks: 30, hold: ['up'] }).position().y).toBeGreaterThan(3);
});

test('an overhang that slopes into the ground does not force it under', () => {
  const trial = start([
    block([0, 1, 5], [20, 0.2, 20], { pitch: -20 }),
    drone([0, 0.5, 0], { character: { speed: 40 } }),
  ]);
  trial.play({ ticks: 90, move: FORWARD }, () => expect(trial.position().y).toBeGreaterThan(0.3 - 1e-6));
});

test('it slides along a wall', () => {
  const trial = start([block([0, 2, 3], [100, 9, 0.02]), drone()]).play({ ticks: 120, yaw: 45, move: FORWARD });
  expect(trial.position().z).toBeCloseTo(2.69);
  expect(trial.velocity().x).toBeGreaterThan(5);
});

test.each([8, 2000])('at %i m/s it gets into nothing, and out of no closed room', (speed) => {
  const random = new Random(speed);
  const walls = [-1, 1].flatMap((side) => [
    block([side * 5, 3, 0], [0.02, 7, 11]),
    block([0, 3, side * 5], [11, 7, 0.02]),
    block([side * 3, 2, side], [1, 5, 2], { yaw: 30, pitch: side * 25 }),
  ]);
  const trial = start([...walls, block([0, 6, 0], [11, 0.02, 11]), drone([0, 2, 0], { character: { speed } })]);
  const { columns } = trial.world;
  const solids = trial.all('block').map((id) => solidOf(columns, id));
  const [id] = trial.all('player');
  for (let leg = 0; leg < 30; leg++) {
    trial.play({ ticks: 25, move: FORWARD, yaw: random.between(-180, 180), pitch: random.between(-60, 60) }, () => {
      const box = boxOf(columns, id);
      const { x, y, z } = box.centre;
      const isInside = Math.max(Math.abs(x), Math.abs(z)) < 5 && y > 0.3 - 1e-6 && y < 6;
      expect([isInside, solids.some((solid) => penetrates(box, solid))]).toEqual([true, false]);
    });
  }
});

test('a mesh stops it, and it slides along that', () => {
  const meshes = new Meshes();
  const wall = meshes.place(boxSkin([0, 2, 6], [20, 4, 1]));
  const trial = start([FLOOR, wall, drone()], 1, meshes).play({ ticks: 100, move: FORWARD });
  const { z } = trial.position();
  expectBetween(z, 4, 6);
  trial.play({ ticks: 45, move: FORWARD, yaw: 45 });
  expect(trial.position().z).toBeCloseTo(z, 1);
  expect(trial.position().x).toBeGreaterThan(1.3);
});

test.each([0, -5, 2])('it stops on a field at height %i, with no block there and a pit far off', (height) => {
  const level = [
    block([100, -30, 0], [1, 1, 1]),
    field(10, { limit: 0 }, { position: [0, height, 0] }),
    drone([0, 3, 0]),
  ];
  expect(
    start(level)
      .play({ ticks: 200, hold: ['down'] })
      .position().y,
  ).toBeCloseTo(height + 0.3, 6);
});

test('a ladder leaves it alone', () => {
  const world = new SmallWorld({ ladder: {}, size: [1, 9, 0.1] }, { flight: {}, position: [0.1, 0, 0.455] });
  [world.columns.player.yaw[2], world.columns.player.forward[2]] = [180, 1];
  climbing([1], world.columns, DT, world);
  expect(getVector(world.columns.velocity, 2)).toEqual(near([0, 0, 0]));
});
