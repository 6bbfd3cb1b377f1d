import { actionBit } from '../../../src/components/core/actions';
import type { ComponentValues } from '../../../src/ecs/registry';
import { addScaled, distance, UP, vector, ZERO, type Triple } from '../../../src/math/vector';
import { GRAVITY } from '../../../src/physics/gravity';
import { missiles, releaseOf } from '../../../src/systems/walker/handling';
import { sockets } from '../../../src/systems/walker/sockets';
import { kicking } from '../../../src/systems/walker/kicking';
import { throwOf } from '../../../src/systems/walker/throw';
import { useOf } from '../../../src/systems/walker/use';
import type { Placement } from '../../../src/world/prefab';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { block, crate, FLOOR, FORWARD, gunner, type Trial } from '../../support/trial';
import { count, offBy, tap, walker } from '../../support/yard';

const CAN: Placement = { prefab: 'can', position: [0, 0.17, -0.7] };
const FUSE: Placement = { prefab: 'fuse', position: [0, 0.25, -0.7], keepsake: { patience: 1 } };

function holding(...placements: Placement[]): Trial {
  const trial = tap(start([...placements, walker()]), 'use');
  expect(count(trial, 'picked-up')).toBe(1);
  return trial;
}

test('the walker moves as the gunner does, over a step and a belt and at a steep slope', () => {
  const course: Placement[] = [
    FLOOR,
    block([0, 0.15, 2], [4, 0.3, 1]),
    { prefab: 'conveyor', position: [0, 0, 4], size: [4, 0.2, 2] },
    block([0, 0, 8], [9, 1, 12], { pitch: 55 }),
  ];
  const [one, other] = [walker, gunner].map((player) => {
    const trial = start([...course, player(undefined, { character: { speed: 5 } })]);
    for (let jump = 0; jump < 4; jump++)
      trial.play({ ticks: 70, move: FORWARD }).play({ ticks: 1, move: FORWARD, hold: ['jump'] });
    return trial.idle(90).position();
  });
  expect(one).toEqual(other);
  expect(one.y).toBeCloseTo(0.9);
});

describe('carrying', () => {
  test.each<[string, Placement[]]>([
    ['heavy', [crate(13, [0, 0.5, 1]), walker()]],
    ['large', [{ ...crate(1, [0, 0.6, 1]), size: [1.2, 1.2, 1.2] }, walker()]],
    ['behind a wall', [block([0, 1, -0.4], [4, 2, 0.1]), CAN, walker()]],
    ['behind a heavy crate', [{ ...crate(99, [0, 0.6, -0.43]), size: [2, 1.2, 0.2] }, CAN, walker()]],
    ['underfoot', [crate(5, [0, 0.5, 0]), walker([0, 1.9, 0])]],
  ])('nothing %s is picked up', (_name, rest) => {
    expect(count(tap(start([FLOOR, ...rest]).idle(10), 'use'), 'picked-up')).toBe(0);
  });

  describe.each([CAN, { ...crate(5, [0, 0.5, -1], 'can') }])('a $prefab', (thing) => {
    test.each(['use', 'fire'] as const)('let go with %s in a low corner stays in the room', (action) => {
      const room = [block([0, 1, 1], [9, 2, 0.05]), block([1, 1, 0], [0.05, 2, 9]), block([0, 1.95, 0], [9, 0.05, 9])];
      const trial = holding(FLOOR, ...room, thing);
      let furthest = 0;
      const watch = (): void => void (furthest = Math.max(furthest, trial.position('can').x, trial.position('can').z));
      trial.play({ ticks: 40, yaw: 45, move: FORWARD }, watch).play({ ticks: 60, hold: [action] }, watch);
      expect(count(trial, 'put-down') + count(trial, 'thrown')).toBe(1);
      expect(furthest).toBeLessThan(0.9);
      expect(trial.position('can').y).toBeLessThan(1);
      expect(offBy(trial, [0.675, 0.9, 0.675])).toBeLessThan(0.15);
    });
  });

  test('the hands are free again once what they held has faded', () => {
    const trial = holding(FLOOR, { ...CAN, fade: { duration: 0.1 } }).idle(10);
    expect(count(tap(trial, 'fire'), 'kick')).toBe(1);
  });

  test('a load keeps it in the hands, and a restart puts it back', () => {
    const [trial, copy] = [holding(FLOOR, CAN).play({ ticks: 30, move: FORWARD }), start([FLOOR, CAN, walker()])];
    copy.game.load(trial.game.save());
    expect(tap(copy, 'fire').idle(30).position('can').z).toBeGreaterThan(6);
    expect(offBy(trial.restart().idle(5), [0, 0.17, -0.7], 'can')).toBeLessThan(0.02);
  });
});

describe('throws and kicks', () => {
  const target: Placement = { prefab: 'target', position: [1, 2, 7], yaw: 180, latch: { sets: 'hit' } };

  test('the flight keeps to the predicted arc', () => {
    const trial = holding(FLOOR, CAN).play({ ticks: 1, yaw: 40, pitch: 10 });
    const { world } = trial;
    const [[player], [can]] = [trial.all('player'), trial.all('can')];
    const from = releaseOf(player, can, 40, world.columns, world) ?? UP;
    const { velocity } = throwOf(player, can, from, world.columns, world);
    const after = addScaled(addScaled(from, velocity, 1), UP, -GRAVITY / 2);
    expect(distance(trial.play({ ticks: 60, hold: ['fire'] }).position('can'), after)).toBeLessThan(0.12);
  });

  test('a throw is helped to a target and leaves no hole, but is not helped into a wall', () => {
    const open = tap(holding(FLOOR, CAN, target), 'fire').idle(60);
    expect([[...open.world.flags], open.all('bullet-hole')]).toEqual([['hit'], []]);
    const walled = tap(holding(FLOOR, CAN, target, block([0, 2, 5], [9, 4, 0.2])), 'fire');
    expect(walled.velocity('can').x).toBeCloseTo(0);
  });

  test('both break glass, and a kick trips a target at waist height', () => {
    const glass = (z: number): Placement => ({ prefab: 'glass', position: [0, 1, z] });
    expect(count(tap(holding(FLOOR, CAN, glass(2)), 'fire').idle(20), 'broken')).toBe(1);
    expect(count(tap(start([FLOOR, walker(), glass(1)]), 'fire').idle(20), 'broken')).toBe(1);
    const trial = tap(start([FLOOR, walker(), { ...target, position: [0, 1.2, 1] }]), 'fire').idle(20);
    expect([count(trial, 'latched'), trial.all('bullet-hole')]).toEqual([1, []]);
  });
});

describe('keepsakes', () => {
  const island = block([0, -0.5, -0.8], [4, 1, 2]);

  test.each<[string, Placement[]]>([
    ['off the edge', [island]],
    ['into a furnace', [FLOOR, { prefab: 'furnace', position: [0, 1, 12], size: [20, 2, 20] }]],
    ['onto a roof', [FLOOR, block([0, 0.6, 23], [40, 1.2, 40])]],
  ])('one thrown %s comes back beside the thrower', (_name, rest) => {
    const trial = tap(holding(...rest, FUSE), 'fire').idle(150);
    expect([count(trial, 'returned'), trial.position('fuse').y < 0.3]).toEqual([1, true]);
    expect(count(tap(trial, 'use'), 'picked-up')).toBe(2);
  });

  test('one thrown from a lift comes back to firm ground', () => {
    const lift: Placement = { prefab: 'lift', position: [0, -0.25, 1.7], lift: { travel: [0, 0, 20], period: 40 } };
    const trial = holding(island, lift, FUSE).play({ ticks: 25, move: FORWARD }).idle(10);
    tap(trial, 'fire').idle(100);
    expect([count(trial, 'returned'), trial.position('fuse').z < 0.3]).toEqual([1, true]);
  });

  test('one waits for a walker that is on its way, or beside it', () => {
    const far: Triple = [0, 0.25, 11];
    const trial = start([FLOOR, walker(), { ...FUSE, position: far, keepsake: { patience: 1, home: [9, 0.3, 0] } }]);
    expect(count(trial.play({ ticks: 125, move: FORWARD }).idle(90), 'returned')).toBe(0);
  });

  test('one handed in is gone from the first tick of a restart, and the others are not', () => {
    const socket: Placement = { prefab: 'socket', position: [0, 1, 3], socket: { counts: ['one', 'two'] } };
    const checkpoint: Placement = { prefab: 'checkpoint', position: [0, 1, 3], volume: { when: 'one' } };
    const trial = holding(FLOOR, FUSE, { ...FUSE, name: 'spare', position: [9, 0.25, 0] }, socket, checkpoint);
    trial.play({ ticks: 40, move: FORWARD }).restart();
    expect([count(trial, 'delivered'), trial.all('fuse').length, trial.all('spare').length]).toEqual([1, 0, 1]);
  });
});

test('what is held stays in front of the walker and moves with it, and throwing it is not also a kick', () => {
  const trial = holding(FLOOR, CAN).play({ ticks: 20, move: FORWARD, yaw: 90 });
  expect(trial.position('can').x - trial.position().x).toBeGreaterThan(0.3);
  expect(trial.velocity('can')).toEqual(trial.velocity());
  tap(trial, 'fire');
  expect([count(trial, 'thrown'), count(trial, 'kick')]).toEqual([1, 0]);
});

test('the hands keep no trace of something that is gone', () => {
  const trial = holding(FLOOR, CAN);
  trial.world.destroy(trial.all('can')[0]);
  expect(trial.idle(1).world.columns.hands.holding[trial.all('player')[0]]).toBe(0);
});

test('nothing is offered for use once the level has ended', () => {
  const trial = start([FLOOR, CAN, walker()]).idle(1);
  const offered = (): unknown => useOf(trial.all('player')[0], trial.world.columns, trial.world)?.does;
  expect(offered()).toBe('pick-up');
  trial.world.end({ type: 'won' });
  expect(offered()).toBeUndefined();
});

test.each([
  ['first', { id: 1, other: 2, normal: UP }],
  ['second', { id: 2, other: 1, normal: vector(0, -1, 0) }],
])('a missile named %s in a collision hits once, and never its thrower', (_place, contact) => {
  const world = new SmallWorld({ thrown: {} }, { collider: {} }, { player: {} });
  const met = [{ id: 1, other: 3, normal: UP }, contact].map((each) => ({ ...each, point: ZERO, impulse: 1 }));
  jest.spyOn(world.physics, 'collisions').mockReturnValue(met);
  missiles([1], world.columns, DT, world);
  expect(world.hits).toMatchObject([{ id: 2, by: 'throw', normal: near([0, 1, 0]), direction: near([0, -1, 0]) }]);
  expect(world.has(1, 'thrown')).toBe(false);
});

describe('a kick', () => {
  function kickAt(target: ComponentValues): SmallWorld {
    const world = new SmallWorld(
      { kick: {}, position: [0, 0.9, 0], size: [0.6, 1.8, 0.6] },
      { collider: {}, ...target },
    );
    world.columns.player.pressed[1] = actionBit('fire');
    repeat(15, () => kicking([1], world.columns, DT, world));
    return world;
  }

  test.each([
    [1, 9],
    [20, 45],
  ])('gives %d kg an impulse of %d, so that nothing light flies out of sight', (mass, impulse) => {
    expect(kickAt({ body: { mass }, position: [0, 0.5, 1] }).hits).toMatchObject([{ id: 2, impulse }]);
  });

  test('finds a sparring machine off to one side', () => {
    expect(kickAt({ sparring: {}, position: [1.5, 0.9, 0] }).hits).toMatchObject([{ id: 2, by: 'kick' }]);
  });
});

test('a keepsake that falls off the level comes home, however patient it is', () => {
  const trial = start([FLOOR, { ...FUSE, position: [60, 0, 0], keepsake: { patience: 99, home: [2, 0.3, 0] } }]);
  expect(offBy(trial.idle(170), [2, 0.3, 0], 'fuse')).toBeLessThan(0.3);
});

test('sockets count each keepsake that fits once, even where they overlap', () => {
  const socket = { counts: ['one', 'two', 'three'] };
  const world = new SmallWorld(
    { socket },
    { socket },
    { keepsake: {} },
    { keepsake: {} },
    { keepsake: { fits: false } },
  );
  sockets([1, 2], world.columns, DT, world);
  expect(world.endTick()).toEqual([1, 2, 5]);
  expect([...world.flags]).toEqual(['one', 'two']);
});
