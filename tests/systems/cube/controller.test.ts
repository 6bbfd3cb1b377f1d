import { actionBit } from '../../../src/components/core/actions';
import { getVector } from '../../../src/ecs/field';
import type { ComponentValues } from '../../../src/ecs/registry';
import { UP, vector } from '../../../src/math/vector';
import type { Contact } from '../../../src/physics/contacts';
import { movement } from '../../../src/systems/core/movement';
import { turning } from '../../../src/systems/core/turning';
import { attitude } from '../../../src/systems/cube/attitude';
import { boost } from '../../../src/systems/cube/boost';
import { drive } from '../../../src/systems/cube/drive';
import { footing } from '../../../src/systems/cube/footing';
import { magnet } from '../../../src/systems/cube/magnet';
import { riding } from '../../../src/systems/cube/riding';
import { lowerFromSeams, raiseOverSeams } from '../../../src/systems/cube/seams';
import { DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';
import { SmallWorld } from '../../support/small-world';
import { actionBits } from '../../support/stock';

/** Stands in for Havok with a fixed list of contacts. */
function touching(world: SmallWorld, ...contacts: Omit<Contact, 'id'>[]): SmallWorld {
  world.physics.touching = (id) => contacts.map((contact) => ({ id, distance: 0, ...contact }));
  return world;
}

test('footing finds the belt underfoot and the crate ahead', () => {
  const world = new SmallWorld({ drive: {} }, { conveyor: { velocity: [2, 0, 0] } }, { body: { mass: 15 } });
  const { columns } = world;
  columns.conveyor.running[2] = 1;
  columns.player.forward[1] = 1;
  const ground = { other: 2, point: vector(0, -0.5, 0), normal: UP };
  footing([1], columns, DT, touching(world, ground, { other: 3, point: vector(0, 0, 0.5), normal: vector(0, 0, -1) }));
  riding([1], columns, DT, world);
  expect([columns.footing.grounded[1], columns.footing.carry.x[1], columns.footing.load[1]]).toEqual([1, 2, 15]);
  footing([1], columns, DT, touching(world));
  riding([1], columns, DT, world);
  expect([columns.footing.grounded[1], columns.footing.carry.x[1], columns.footing.load[1]]).toEqual([0, 2, 0]);
});

test('drive speeds up at 20 m/s² toward the steering, relative to the ground', () => {
  const world = new SmallWorld({ drive: {}, collider: { friction: 0 }, velocity: [0, 0, 1] });
  const { columns } = world;
  columns.footing.grounded[1] = columns.footing.carry.z[1] = columns.player.forward[1] = 1;
  columns.player.yaw[1] = 90;
  repeat(6, () => drive([1], columns, DT, world));
  expect(getVector(columns.velocity, 1)).toEqual(near([2, 0, 1]));
  repeat(30, () => drive([1], columns, DT, world));
  expect(getVector(columns.velocity, 1)).toEqual(near([4, 0, 1]));
});

describe('boost', () => {
  /** The ticks on which it pushes, given the ticks of each press and when the cube is on the ground. */
  function thrusts(presses: number[], isGrounded: (tick: number) => boolean): number[] {
    const world = new SmallWorld({ boost: {} });
    const { player, footing, velocity } = world.columns;
    return [...Array(100).keys()].filter((tick) => {
      player.pressed[1] = presses.includes(tick) ? actionBit('jump') : 0;
      footing.grounded[1] = Number(isGrounded(tick));
      velocity.y[1] = 0;
      boost([1], world.columns, DT, world);
      return velocity.y[1] === 3.6;
    });
  }
  const fifteenFrom = (first: number): number[] => Array.from({ length: 15 }, (_, i) => first + i);

  test('lasts 15 ticks and cools down for 45', () => {
    expect(thrusts([0, 30], () => true)).toEqual(fifteenFrom(0));
    expect(thrusts([0, 57], () => true)).toEqual([...fifteenFrom(0), ...fifteenFrom(60)]);
  });

  test('forgives a press just after a ledge or just before landing, but not in mid-air', () => {
    expect(thrusts([13], (tick) => tick < 10)).toEqual(fifteenFrom(13));
    expect(thrusts([15], (tick) => tick >= 20)).toEqual(fifteenFrom(20));
    expect(thrusts([20], (tick) => tick < 10)).toEqual([]);
  });
});

test('attitude turns a tilted cube back, and damps its twirl', () => {
  const world = new SmallWorld({ drive: {}, rotation: [Math.sin(0.05), 0, 0, Math.cos(0.05)], spin: [0, 100, 0] });
  attitude([1], world.columns, DT, world);
  expect(getVector(world.columns.spin, 1)).toEqual(near([(-12 * Math.sin(0.1) * 180) / Math.PI, 80, 0]));
});

test('magnet holds once it is fitted and switched on, and toward the wall is up it', () => {
  const world = new SmallWorld({ magnet: { when: 'frame' } }, { magnetic: {}, position: [0, 0, 1] });
  const { columns } = world;
  const run = (): void => repeat(10, () => magnet([1], columns, DT, world));
  columns.player.held[1] = actionBits(['magnet']);
  columns.player.forward[1] = 1;
  run();
  expect(columns.magnet.holding[1]).toBe(0);
  world.flags.add('frame');
  run();
  expect(getVector(columns.velocity, 1)).toEqual(near([0, 2.5, 0.35]));
  columns.player.held[1] = 0;
  run();
  expect(world.eventTypes).toEqual(['magnet-fitted', 'magnet-on', 'magnet-off']);
});

test.each([
  ['is raised over a flush lift', -1, 0.04],
  ['is not raised at a step', -0.9, 0],
])('a cube %s, and ends the step where it was', (_what, y, height) => {
  const world = new SmallWorld(
    { drive: {}, velocity: [0, 0, 3.6] },
    { lift: {}, collider: {}, position: [0, y, 1.05] },
  );
  const context = touching(world, { other: 2, point: vector(0, -0.5, 0.55), normal: vector(0, 0, -1) });
  world.columns.footing.grounded[1] = 1;
  raiseOverSeams([1], world.columns, DT, context);
  expect(world.columns.position.y[1]).toBeCloseTo(height, 6);
  lowerFromSeams([1], world.columns);
  expect(world.columns.position.y[1]).toBe(0);
});

test('footing goes round with a turntable, and a crate alongside is no load', () => {
  const world = new SmallWorld({ drive: {} }, { spin: [0, 90, 0], position: [0, -1, -2] }, { body: {} });
  const { columns } = world;
  columns.player.forward[1] = 1;
  const alongside = { other: 3, point: vector(0.5, 0, 0), normal: vector(-1, 0, 0) };
  footing([1], columns, DT, touching(world, { other: 2, point: vector(0, -0.5, 0), normal: UP }, alongside));
  world.motion.mark(2);
  turning([2], columns, DT);
  riding([1], columns, DT, world);
  expect([getVector(columns.footing.carry, 1), columns.footing.load[1]]).toEqual([near([Math.PI, 0, 0], 1), 0]);
});

test('drive stops from full speed in a tenth of a second', () => {
  const world = new SmallWorld({ drive: {}, collider: { friction: 0 }, velocity: [0, 0, 4] });
  world.columns.footing.grounded[1] = 1;
  repeat(6, () => drive([1], world.columns, DT, world));
  expect(world.columns.velocity.z[1]).toBeCloseTo(0);
});

test('drive is slower in the air', () => {
  const world = new SmallWorld({ drive: {} });
  world.columns.player.forward[1] = 1;
  repeat(60, () => drive([1], world.columns, DT, world));
  expect(world.columns.velocity.z[1]).toBeCloseTo(2.8);
});

test.each([
  [2, 5.6],
  [-2, 3.6],
])('a boost from a lift going up at %d m/s rises at %d', (carry, rise) => {
  const world = new SmallWorld({ boost: {} });
  const { player, footing, velocity } = world.columns;
  [player.pressed[1], footing.grounded[1], footing.carry.y[1]] = [actionBit('jump'), 1, carry];
  boost([1], world.columns, DT, world);
  expect(velocity.y[1]).toBeCloseTo(rise);
});

describe('a clinging cube', () => {
  function clinging(metal: ComponentValues, own: ComponentValues = {}): SmallWorld {
    const world = new SmallWorld({ magnet: {}, ...own }, { magnetic: {}, ...metal });
    world.columns.player.held[1] = actionBits(['magnet']);
    repeat(10, () => {
      magnet([1], world.columns, DT, world);
      world.motion.mark(2);
      if (metal.velocity) movement([2], world.columns, DT);
      riding([1], world.columns, DT, world);
    });
    expect(world.columns.magnet.holding[1]).toBe(1);
    return world;
  }

  test('goes along with metal that moves', () => {
    expect(clinging({ position: [0, 0, 1], velocity: [2, 0, 0] }).columns.velocity.x[1]).toBeCloseTo(2);
  });

  test('boosts down from a ceiling, and is not caught again while the boost lasts', () => {
    const world = clinging({ position: [0, 1, 0] });
    world.columns.player.pressed[1] = actionBit('jump');
    boost([1], world.columns, DT, world);
    magnet([1], world.columns, DT, world);
    expect([world.columns.velocity.y[1], world.columns.magnet.holding[1]]).toEqual([-4, 0]);
  });

  test('turns a face to its wall', () => {
    const world = clinging({ position: [0, 0, 1] }, { rotation: [0, Math.sin(0.05), 0, Math.cos(0.05)] });
    attitude([1], world.columns, DT, world);
    expect(world.columns.spin.y[1]).toBeLessThan(-10);
  });
});
