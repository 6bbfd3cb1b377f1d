import type { ComponentValues } from '../../src/ecs/registry';
import { getQuaternion, setVector } from '../../src/ecs/field';
import { direction, pitchOf, yawOf } from '../../src/math/heading';
import { rotate } from '../../src/math/quaternion';
import { scale, toTriple, vector, type Vector } from '../../src/math/vector';
import { jolts, watching } from '../../src/systems/cameras';
import { DT, repeat } from '../support/arrays';
import { SmallWorld } from '../support/small-world';

/** A camera at the origin that faces +Z, and a player. */
function scene(watcher: ComponentValues['watcher'], at: Vector, ...others: ComponentValues[]): SmallWorld {
  return new SmallWorld({ watcher }, { position: toTriple(at), size: [0.6, 1.8, 0.6], character: {} }, ...others);
}

function watch(world: SmallWorld, ticks: number): { sees: number; alarm: number; yaw: number; pitch: number } {
  const { watcher, rotation } = world.columns;
  repeat(ticks, () => watching([1], world.columns, DT, world));
  const gaze = rotate(getQuaternion(rotation, 1), vector(0, 0, 1));
  return { sees: watcher.sees[1], alarm: watcher.alarm[1], yaw: yawOf(gaze), pitch: pitchOf(gaze) };
}

test.each([
  [19, 9, 1],
  [21, 9, 0],
  [180, 2, 0],
  [0, 9.9, 1],
  [0, 10.1, 0],
])('with a cone of 40 degrees by 10 m, at %d degrees and %d m it sees: %d', (yaw, far, sees) => {
  expect(watch(scene({ fov: 40, range: 10 }, scale(direction(yaw), far)), 1).sees).toBe(sees);
});

test.each<[string, ComponentValues, number]>([
  ['a wall', { size: [4, 4, 0.01], collider: {}, renderable: {} }, 0],
  ['a crate', { body: {}, renderable: {} }, 0],
  ['steam', { position: [0, -1.5, 3], jet: {} }, 0],
  ['steam behind the player', { position: [0, -1.5, 8], jet: {} }, 1],
  ['a low wall', { position: [0, -0.4, 5], collider: {}, renderable: {} }, 1],
  ['glass', { size: [4, 4, 0.01], collider: {}, breakable: {} }, 1],
  ['a grille', { size: [4, 4, 0.01], collider: { grille: true }, renderable: {} }, 1],
])('past %s (%j) it sees: %d', (_name, screen, sees) => {
  expect(watch(scene({}, vector(0, 0, 6), { position: [0, 0, 3], ...screen }), 1).sees).toBe(sees);
});

test('the alarm fills in sight, drains at half the rate, and loses when full', () => {
  const world = scene({ patience: 1 }, vector(0, 0, 5));
  expect(watch(world, 30).alarm).toBeCloseTo(0.5, 9);
  world.columns.position.z[2] = -5;
  expect(watch(world, 30).alarm).toBeCloseTo(0.25, 9);
  world.columns.position.z[2] = 5;
  watch(world, 44);
  expect(world.outcome).toBe('playing');
  watch(world, 10);
  expect(world.eventTypes).toEqual(['spotted', 'spotted', 'lost']);
});

test('a harmless camera only looks, and one that is off does not even that', () => {
  const harmless = scene({ patience: 0 }, vector(0, 0, 5));
  expect([watch(harmless, 200), harmless.events]).toMatchObject([{ sees: 1, alarm: 0 }, []]);
  expect(watch(scene({ when: 'power', sweep: 30 }, vector(0, 0, 5)), 200)).toMatchObject({ sees: 0, alarm: 0, yaw: 0 });
});

test('it sweeps to each side once a period', () => {
  const world = scene({ sweep: 30, period: 4 }, vector(0, 0, -5));
  expect([60, 60, 60, 60].map((ticks) => watch(world, ticks).yaw)).toEqual(
    [30, 0, -30, 0].map((yaw) => expect.closeTo(yaw, 6)),
  );
});

test('it follows a player all the way round, and goes back once it has lost them', () => {
  const world = scene({ patience: 0 }, vector(0, 0, 5));
  for (let yaw = 0; yaw <= 250; yaw++) {
    setVector(world.columns.position, 2, scale(direction(yaw, -yaw / 10), 5));
    watch(world, 1);
  }
  expect(watch(world, 1)).toMatchObject({ sees: 1, yaw: expect.closeTo(-110, 6), pitch: expect.closeTo(-25, 6) });
  world.columns.position.z[2] = 100;
  expect(watch(world, 120)).toMatchObject({ sees: 0, yaw: expect.closeTo(0, 6), pitch: expect.closeTo(0, 6) });
});

test('a nosy one turns after a player outside its cone, no faster than it can', () => {
  expect(watch(scene({ nosy: true, turn: 60 }, vector(5, 0, 0)), 30)).toMatchObject({
    sees: 0,
    yaw: expect.closeTo(30, 6),
  });
});

describe('a hit', () => {
  function struck(watcher: ComponentValues['watcher'], times = 1): SmallWorld {
    const world = scene(watcher, vector(0, 0, -5));
    const point = vector(0, 0, 0.3);
    world.hits = [{ id: 1, point, normal: vector(0, 0, 1), direction: vector(0, 0, -1), impulse: 24 }];
    repeat(times, () => jolts([1], world.columns, DT, world));
    return world;
  }

  test.each([
    [90, 30],
    [20, 7],
  ])('knocks back the head of a camera that turns %d degrees a second, which soon recovers', (turn, knock) => {
    const world = struck({ turn });
    expect([world.eventTypes, watch(world, 0).pitch]).toEqual([['jolted'], expect.closeTo(knock, 6)]);
    expect(watch(world, 22).pitch).toBeCloseTo(0, 6);
  });

  test('never tips it over, however often it comes', () => {
    expect(watch(struck({}, 9), 90)).toMatchObject({ yaw: expect.closeTo(0, 6), pitch: expect.closeTo(0, 6) });
  });

  test.each([{ when: 'power' }, { turn: 0 }])(
    'is heard, but does not move one that could not turn back: %j',
    (watcher) => {
      const world = struck(watcher);
      expect([world.eventTypes, watch(world, 0).pitch]).toEqual([['jolted'], expect.closeTo(0, 6)]);
    },
  );
});
