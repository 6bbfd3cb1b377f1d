import type { ScriptStep } from '../../src/formats/script';
import type { Triple } from '../../src/math/vector';
import { speakerIn } from '../../src/systems/dialogue/conversation';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { cube, FLOOR, FORWARD, type Trial } from '../support/trial';

const PLAYER = cube([0, 0.5, 0], 'magnet-cube');
const RIGHT = [1, 0] as const;

function metal(position: Triple, size: Triple): Placement {
  return { prefab: 'metal', position, size };
}

function cling(ticks: number, move: ScriptStep['move'] = FORWARD): ScriptStep {
  return { ticks, move, hold: ['magnet'] };
}

/** Its near face is at z = 2. */
const WALL = metal([0, 5, 2.5], [8, 10, 1]);

function partWayUp(...things: Placement[]): Trial {
  return start([FLOOR, PLAYER, ...things]).play(cling(90));
}

test.each<[string, Placement[], ScriptStep]>([
  ['a plain cube', [WALL, cube()], cling(120)],
  ['a plain block', [{ ...WALL, prefab: 'block' }, PLAYER], cling(120)],
  ['the magnet off', [WALL, PLAYER], { ticks: 120, move: FORWARD }],
])('there is no climbing with %s', (_what, things, step) => {
  expect(
    start([FLOOR, ...things])
      .play(step)
      .position(),
  ).toEqual(near([0, 0.5, 1.5], 1));
});

test('climbs at 2.5 m/s, hangs still, and falls when released', () => {
  const trial = partWayUp(WALL);
  expect(trial.velocity().y).toBeCloseTo(2.5, 1);
  const { y } = trial.play(cling(10, [0, 0])).position();
  expect(trial.play(cling(180, [0, 0])).position()).toEqual(near([0, y, 1.5]));
  expect(trial.idle(90).position()).toEqual(near([0, 0.5, 1.5], 1));
});

test.each([-60, -25, 0, 40])('gets up and over the top from %d degrees, at any speed and turned any way', (yaw) => {
  for (const speed of [0.4, 1]) {
    for (const turned of [0, 20, 45]) {
      const trial = start([FLOOR, metal([0, 1, 12], [60, 2, 20]), { ...PLAYER, yaw: turned }]);
      trial.playUntil({ ...cling(900, [0, speed]), yaw }, () => trial.position().z > 3);
      expect(trial.position().y).toBeCloseTo(2.5, 1);
    }
  }
});

test.each([
  [1.5, { talks: true, clings: false }],
  [20, { talks: false, clings: true }],
])('E, which is both use and magnet, does one of them with a friend %d m away', (x, does) => {
  const friend: Placement = { prefab: 'npc', position: [x, 0.9, 1], dialogue: { lines: ['Hello.'], sets: 'met' } };
  const trial = start([FLOOR, WALL, cube([0, 0.5, 1.5], 'magnet-cube'), friend]);
  trial.world.flags.add('met');
  trial.idle(10);
  for (let tick = 0; tick < 10; tick++) {
    trial.play({ ticks: 1, move: FORWARD, hold: ['use', 'magnet'] });
    expect({ talks: speakerIn(trial.world) !== undefined, clings: trial.clinging }).toEqual(does);
  }
});

test('climbs turned metal', () => {
  const trial = start([FLOOR, PLAYER, { ...metal([0, 5, 3], [20, 10, 1]), yaw: 30 }]).play(cling(150));
  expect(trial.position().y).toBeGreaterThan(4);
});

test('goes over a thin wall, down the far side, and off along the floor', () => {
  const trial = start([FLOOR, PLAYER, metal([0, 1.5, 2], [8, 3, 0.1])]).play(cling(240));
  expect([trial.position().z > 4, trial.clinging]).toEqual([true, false]);
  expect(trial.velocity()).toEqual(near([0, 0, 4], 1));
});

test('drives off the top onto ordinary floor, and backs down onto it', () => {
  const deck: Placement = { prefab: 'block', position: [0, 1.5, 9], size: [8, 3, 10] };
  const onward = partWayUp(metal([0, 1.5, 3], [8, 3, 2]), deck).play(cling(120));
  expect([onward.position().y, onward.velocity().z]).toEqual([expect.closeTo(3.5), expect.closeTo(4)]);
  expect(
    partWayUp(WALL)
      .play(cling(120, [0, -1]))
      .velocity(),
  ).toEqual(near([0, 0, -4], 1));
});

test('stops where the metal ends', () => {
  const above: Placement = { prefab: 'block', position: [0, 6, 2.5], size: [8, 8, 1] };
  const trial = partWayUp(metal([0, 1, 2.5], [8, 2, 1]), above).play(cling(120));
  expect(trial.position().y).toBeLessThan(3);
});

test('crosses the seams between metal boxes at full speed', () => {
  const trial = partWayUp(...Array.from({ length: 12 }, (_, i) => metal([0, 0.5 + i, 2.5], [8, 1, 1])));
  let slowest = Infinity;
  trial.play(cling(150), () => (slowest = Math.min(slowest, trial.velocity().y)));
  expect(slowest).toBeGreaterThan(2.4);
});

test('turns an inside corner', () => {
  const trial = partWayUp(WALL, metal([-3.5, 5, -3], [1, 10, 10])).play(cling(150, RIGHT));
  expect(trial.position().x).toBeCloseTo(-2.5, 1);
  expect(trial.velocity()).toEqual(near([0, 0, -2.5], 0));
});

test.each(['box', 'cylinder'] as const)('goes all the way round a %s without losing height', (shape) => {
  const trial = partWayUp({ ...metal([0, 5, 3.5], [3, 10, 3]), collider: { shape } }).play(cling(10, RIGHT));
  const { y } = trial.position();
  const quarters = new Set<string>();
  trial.play(cling(360, RIGHT), () => quarters.add([trial.position().x > 0, trial.position().z > 3.5].join()));
  expect(quarters.size).toBe(4);
  expect(trial.position().y).toBeCloseTo(y, 1);
  expect(trial.ticksOf('magnet-off')).toEqual([]);
});

test('carries on along a ceiling', () => {
  const trial = partWayUp(metal([0, 2, 2.5], [8, 4, 1]), metal([0, 4.5, -2], [8, 1, 10])).play(cling(120));
  expect(trial.position().y).toBeCloseTo(3.5, 1);
  expect(trial.velocity()).toEqual(near([0, 0, -2.5], 0));
});

test('boosts from one wall across to another', () => {
  const trial = partWayUp(WALL, metal([0, 5, -1.5], [8, 10, 1]));
  trial.play({ ticks: 50, move: [0, -1], hold: ['magnet', 'jump'] });
  expect([trial.clinging, trial.position().z]).toEqual([true, expect.closeTo(-0.5, 1)]);
});
