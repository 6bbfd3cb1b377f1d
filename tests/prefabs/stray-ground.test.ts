import { boxOf } from '../../src/components/core/solid';
import { getVector } from '../../src/ecs/field';
import { boxesOverlap } from '../../src/math/solid';
import { vector, type Vector } from '../../src/math/vector';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { boxSkin, Meshes, terrain } from '../support/meshes';
import { expectBetween } from '../support/near';
import { start } from '../support/start';
import { block, drone, field, FLOOR, stray, type Trial } from '../support/trial';

const meshes = new Meshes();
const HILL: Placement = {
  prefab: 'terrain',
  position: [0, 0, 0],
  terrain: { hills: [{ at: [0, 0], radius: 15, height: 6 }] },
};
/** Its top runs from height 0 at z = 0 to 3 at z = 6, where the deck begins. */
const PITCH = Math.atan2(3, 6);
const RAMP = block([0, 1.5 - 0.5 * Math.cos(PITCH), 3 + 0.5 * Math.sin(PITCH)], [6, 1, Math.hypot(3, 6)], {
  pitch: (PITCH * 180) / Math.PI,
});
const DECK = block([0, 1.5, 9], [6, 3, 6]);
const TWENTY = { initial: 20, limit: 20 };

function straysOf({ world }: Trial): Vector[] {
  return world.having('stray').map((id) => getVector(world.columns.position, id));
}

/** How far a stray's underside is above the highest surface at its place. */
function clearance({ world }: Trial, { x, y, z }: Vector): number {
  const hit = world.solids.cast(vector(x, 50, z), vector(0, -1, 0), 100, 0, () => true);
  return y - 0.25 - (50 - (hit?.distance ?? Infinity));
}

describe.each<[string, Placement[], number]>([
  ['a hill', [HILL], 2],
  ['a hill on a floor', [HILL, FLOOR], 2],
  ['a mesh with hollows', [meshes.place(terrain(12, (x, z) => 1.5 * Math.sin(x / 3) * Math.cos(z / 4)))], 1.5],
  ['a tilted slab', [block([0, -1, 0], [40, 6, 40], { pitch: 20, yaw: 30 })], 2],
  ['a floor well below the field', [block([0, -4, 0], [40, 1, 40])], 0],
  ['a floor smaller than the field', [block([2, -0.5, 0], [12, 1, 12], { yaw: 25 })], 0],
  ['a round floor', [block([0, -0.5, 0], [14, 1, 14], { collider: { shape: 'cylinder' } })], 0],
])('on %s', (_, ground, spread) => {
  test.each([2.2, 30])('strays of up to %d m/s stay on the ground, keep apart and get about', (fastest) => {
    const prefabs = { runner: { extends: 'stray', stray: { fastest } } };
    const entities = [...ground, field(20, { ...TWENTY, prefab: 'runner' })];
    const trial = start({ format: 1, name: 'Ground', prefabs, entities }, fastest > 10 ? 2 : 1, meshes);
    const { world } = trial;
    const first = straysOf(trial);
    expect(first).toHaveLength(20);
    for (const at of first) expect(clearance(trial, at)).toBeCloseTo(0, 5);
    expect(Math.max(...first.map(({ y }) => y)) - Math.min(...first.map(({ y }) => y))).toBeGreaterThanOrEqual(spread);

    const reached = first.map(() => 0);
    let [worst, overlaps] = [0, 0];
    trial.idle(400, () => {
      const boxes = world.having('stray').map((id) => boxOf(world.columns, id));
      for (const [i, box] of boxes.entries()) {
        worst = Math.max(worst, Math.abs(clearance(trial, box.centre)));
        reached[i] = Math.max(reached[i], Math.hypot(box.centre.x - first[i].x, box.centre.z - first[i].z));
        overlaps += boxes.slice(0, i).filter((other) => boxesOverlap(box, other)).length;
      }
    });
    expect(worst).toBeLessThan(0.04);
    expect(overlaps).toBe(0);
    expect(reached.filter((far) => far > 1).length).toBeGreaterThanOrEqual(17);
  });
});

function walk(ground: Placement[], from: number, ticks: number, yaw = 0): Vector[] {
  const walker = stray(0, from, { yaw, stray: { slowest: 2, fastest: 2 } });
  const trial = start([...ground, field(60, { limit: 0 }), walker], 1, meshes);
  const path: Vector[] = [];
  trial.idle(ticks, () => path.push(...straysOf(trial)));
  return path;
}

test('one goes up a ramp and over the deck, turns at its edge, and comes down again', () => {
  const path = walk([FLOOR, RAMP, DECK], -2, 900);
  for (const { y, z } of path) expect(Math.abs(y - 0.25 - Math.min(3, Math.max(0, z / 2)))).toBeLessThan(0.04);
  expectBetween(Math.max(...path.map(({ z }) => z)), 11.2, 11.5);
  expect(path.at(-1)!.z).toBeLessThan(-2);
});

test.each<[string, Placement[], number]>([
  ['a drop', [block([0, -0.5, -5], [9, 1, 16])], 3],
  ['a step down', [block([0, -0.5, -5], [9, 1, 16]), block([0, -0.7, 9], [9, 1, 12])], 3.5],
  ['a kerb', [FLOOR, block([0, 0.05, 9], [9, 0.1, 12])], 3],
  ['the side of a ramp', [FLOOR, { ...RAMP, position: [0, 1, 6], yaw: 90 }], 3],
  ['a mesh wall', [meshes.place([...terrain(9), ...boxSkin([0, 1, 4], [9, 2, 2])])], 3],
  ['a low mesh shelf', [meshes.place([...terrain(9), ...boxSkin([0, 0.35, 5], [9, 0.1, 4])])], 3],
  ['a cliff of 60 degrees', [meshes.place(terrain(9, (_, z) => Math.max(0, (z - 3) * 1.73)))], 3],
])('one turns back at %s', (_, ground, edge) => {
  const path = walk(ground, 0, 180);
  expectBetween(Math.max(...path.map(({ z }) => z)) + 0.5, edge - 0.35, edge + 0.02);
  expect(path.at(-1)!.z).toBeLessThan(1);
  expect(new Set(path.map(({ y }) => y))).toEqual(new Set([0.25]));
});

test('one crosses the seam between two floors', () => {
  const tiles = [-5, 5].map((z) => block([0, -0.5, z], [4, 1, 10]));
  expect(walk(tiles, -3, 180).at(-1)!.z).toBeCloseTo(3, 9);
});

test('one that is placed inside a hill, or in the air, starts on the ground', () => {
  const trial = start([HILL, stray(3, 0), stray(-3, 2, { position: [-3, 20, 2] })]);
  expect(straysOf(trial).map((at) => clearance(trial, at))).toEqual([expect.closeTo(0, 5), expect.closeTo(0, 5)]);
});

test('a field under a mesh roof keeps its strays on the floor, and none appears on a wall', () => {
  const roof = meshes.place(boxSkin([0, 3, 0], [30, 0.2, 30]));
  const trial = start([FLOOR, roof, block([0, 1, 0], [6, 2, 20]), field(20, TWENTY)], 1, meshes);
  expect(straysOf(trial).map(({ y }) => y)).toEqual(Array(20).fill(0.25));
});

test('a field with no floor keeps its strays on its plane, round whatever stands on that', () => {
  const trial = start([block([0, 7.2, 0], [8, 0.4, 8]), field(20, TWENTY, { position: [0, 7, 0] })]).idle(300);
  expect(straysOf(trial).map(({ y }) => y)).toEqual(Array(20).fill(7.25));
});

test.each([
  ['on a hill', HILL],
  ['below its field’s plane', block([0, -4, 0], [40, 1, 40])],
])('a drone catches one %s by coming down to it', (_, ground) => {
  const trial = start([ground, field(20, { limit: 0 }), stray(0, 0), drone([0, 12, 0])]);
  trial.playUntil({ ticks: 400, hold: ['down'] }, () => trial.ticksOf('collected').length > 0);
  expect(trial.ticksOf('collected')).toHaveLength(1);
  expectBetween(trial.position().y - trial.position('stray').y, 0, 1);
});

test('a save on a slope plays on to the same state', () => {
  const level = [HILL, field(20, TWENTY)];
  const [first, second] = [start(level).idle(47), start(level)];
  second.game.load(JSON.parse(JSON.stringify(first.game.save())));
  expect(hashWorld(second.idle(100).world)).toBe(hashWorld(first.idle(100).world));
});

test('a floor that is a small part of its field is found, and a post is no floor', () => {
  const straysOver = (side: number): Vector[] =>
    straysOf(start([block([0, -2.5, 0], [side, 1, side]), field(80, { initial: 2, limit: 2 })]).idle(600));
  expect(straysOver(9).map(({ y }) => y)).toEqual([-1.75, -1.75]);
  expect(straysOver(0.3).map(({ y }) => y)).toEqual([0.25, 0.25]);
});
