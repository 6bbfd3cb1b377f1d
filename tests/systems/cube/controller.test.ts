import { actionBit } from '../../../src/components/core/actions';
import { getVector } from '../../../src/ecs/field';
import type { ComponentValues } from '../../../src/ecs/registry';
import { UP, vector } from '../../../src/math/vector';
import type { Contact } from '../../../src/physics/contacts';
import { attitude } from '../../../src/systems/cube/attitude';
import { boost } from '../../../src/systems/cube/boost';
import { drive } from '../../../src/systems/cube/drive';
import { footing } from '../../../src/systems/cube/footing';
import { magnet } from '../../../src/systems/cube/magnet';
import { lowerFromSeams, raiseOverSeams } from '../../../src/systems/cube/seams';
import { Bench, DT, repeat } from '../../support/arrays';
import { near } from '../../support/near';

/** Stands in for Havok with a fixed list of contacts. */
function touching(bench: Bench, ...contacts: Omit<Contact, 'id'>[]): Parameters<typeof raiseOverSeams>[3] {
  const physics = { touching: (id: number) => contacts.map((contact) => ({ id, ...contact })), place: jest.fn() };
  return { has: (id, name) => bench.has(id, name), physics, solids: bench.solids };
}

test('footing finds the belt underfoot and the crate ahead', () => {
  const bench = new Bench({ drive: {} }, { conveyor: { velocity: [2, 0, 0] } }, { body: { mass: 15 } });
  const { columns } = bench;
  columns.conveyor.running[1] = 1;
  columns.player.forward[0] = 1;
  const ground = { other: 1, point: vector(0, -0.5, 0), normal: UP };
  footing([0], columns, DT, touching(bench, ground, { other: 2, point: vector(0, 0, 0.5), normal: vector(0, 0, -1) }));
  expect([columns.footing.grounded[0], columns.footing.carry.x[0], columns.footing.load[0]]).toEqual([1, 2, 15]);
  footing([0], columns, DT, touching(bench));
  expect([columns.footing.grounded[0], columns.footing.carry.x[0], columns.footing.load[0]]).toEqual([0, 2, 0]);
});

test('drive speeds up at 20 m/s² toward the steering, relative to the ground', () => {
  const bench = new Bench({ drive: {}, collider: { friction: 0 }, velocity: [0, 0, 1] });
  const { columns } = bench;
  columns.footing.grounded[0] = columns.footing.carry.z[0] = columns.player.forward[0] = 1;
  columns.player.yaw[0] = 90;
  repeat(6, () => drive([0], columns, DT, bench));
  expect(getVector(columns.velocity, 0)).toEqual(near([2, 0, 1]));
  repeat(30, () => drive([0], columns, DT, bench));
  expect(getVector(columns.velocity, 0)).toEqual(near([4, 0, 1]));
});

describe('boost', () => {
  /** The ticks on which it pushes, given the ticks of each press and when the cube is on the ground. */
  function thrusts(presses: number[], isGrounded: (tick: number) => boolean): number[] {
    const bench = new Bench({ boost: {} });
    const { player, footing, velocity } = bench.columns;
    return [...Array(100).keys()].filter((tick) => {
      player.pressed[0] = presses.includes(tick) ? actionBit('jump') : 0;
      footing.grounded[0] = Number(isGrounded(tick));
      velocity.y[0] = 0;
      boost([0], bench.columns, DT, bench);
      return velocity.y[0] === 3.6;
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
  const bench = new Bench({ drive: {}, rotation: [Math.sin(0.05), 0, 0, Math.cos(0.05)], spin: [0, 100, 0] });
  attitude([0], bench.columns, DT, bench);
  expect(getVector(bench.columns.spin, 0)).toEqual(near([(-12 * Math.sin(0.1) * 180) / Math.PI, 80, 0]));
});

test('magnet holds once it is fitted and switched on, and toward the wall is up it', () => {
  const bench = new Bench({ magnet: { when: 'frame' } }, { magnetic: {}, position: [0, 0, 1] });
  const { columns } = bench;
  const run = (): void => repeat(10, () => magnet([0], columns, DT, bench));
  columns.player.held[0] = actionBit('magnet');
  columns.player.forward[0] = 1;
  run();
  expect(columns.magnet.holding[0]).toBe(0);
  bench.flags.add('frame');
  run();
  expect(getVector(columns.velocity, 0)).toEqual(near([0, 2.5, 0.35]));
  columns.player.held[0] = 0;
  run();
  expect(bench.eventTypes).toEqual(['magnet-fitted', 'magnet-on', 'magnet-off']);
});

test.each([
  ['is raised over a flush lift', -1, 0.04],
  ['is not raised at a step', -0.9, 0],
])('a cube %s, and ends the step where it was', (_what, y, height) => {
  const bench = new Bench({ drive: {}, velocity: [0, 0, 3.6] }, { lift: {}, collider: {}, position: [0, y, 1.05] });
  const world = touching(bench, { other: 1, point: vector(0, -0.5, 0.55), normal: vector(0, 0, -1) });
  bench.columns.footing.grounded[0] = 1;
  raiseOverSeams([0], bench.columns, DT, world);
  expect(bench.columns.position.y[0]).toBeCloseTo(height, 6);
  lowerFromSeams([0], bench.columns, DT, world);
  expect(bench.columns.position.y[0]).toBe(0);
});

test('footing goes round with a turntable, and a crate alongside is no load', () => {
  const bench = new Bench({ drive: {} }, { spin: [0, 90, 0], position: [0, -1, -2] }, { body: {} });
  const { columns } = bench;
  columns.player.forward[0] = 1;
  const alongside = { other: 2, point: vector(0.5, 0, 0), normal: vector(-1, 0, 0) };
  footing([0], columns, DT, touching(bench, { other: 1, point: vector(0, -0.5, 0), normal: UP }, alongside));
  expect([getVector(columns.footing.carry, 0), columns.footing.load[0]]).toEqual([near([Math.PI, 0, 0]), 0]);
});

test('drive stops from full speed in a tenth of a second', () => {
  const bench = new Bench({ drive: {}, collider: { friction: 0 }, velocity: [0, 0, 4] });
  bench.columns.footing.grounded[0] = 1;
  repeat(6, () => drive([0], bench.columns, DT, bench));
  expect(bench.columns.velocity.z[0]).toBeCloseTo(0);
});

test('drive is slower in the air', () => {
  const bench = new Bench({ drive: {} });
  bench.columns.player.forward[0] = 1;
  repeat(60, () => drive([0], bench.columns, DT, bench));
  expect(bench.columns.velocity.z[0]).toBeCloseTo(2.8);
});

test.each([
  [2, 5.6],
  [-2, 3.6],
])('a boost from a lift going up at %d m/s rises at %d', (carry, rise) => {
  const bench = new Bench({ boost: {} });
  const { player, footing, velocity } = bench.columns;
  [player.pressed[0], footing.grounded[0], footing.carry.y[0]] = [actionBit('jump'), 1, carry];
  boost([0], bench.columns, DT, bench);
  expect(velocity.y[0]).toBeCloseTo(rise);
});

describe('a clinging cube', () => {
  function clinging(metal: ComponentValues, own: ComponentValues = {}): Bench {
    const bench = new Bench({ magnet: {}, ...own }, { magnetic: {}, ...metal });
    bench.columns.player.held[0] = actionBit('magnet');
    repeat(10, () => magnet([0], bench.columns, DT, bench));
    expect(bench.columns.magnet.holding[0]).toBe(1);
    return bench;
  }

  test('goes along with metal that moves', () => {
    expect(clinging({ position: [0, 0, 1], velocity: [2, 0, 0] }).columns.velocity.x[0]).toBeCloseTo(2);
  });

  test('boosts down from a ceiling, and is not caught again while the boost lasts', () => {
    const bench = clinging({ position: [0, 1, 0] });
    bench.columns.player.pressed[0] = actionBit('jump');
    boost([0], bench.columns, DT, bench);
    magnet([0], bench.columns, DT, bench);
    expect([bench.columns.velocity.y[0], bench.columns.magnet.holding[0]]).toEqual([-4, 0]);
  });

  test('turns a face to its wall', () => {
    const bench = clinging({ position: [0, 0, 1] }, { rotation: [0, Math.sin(0.05), 0, Math.cos(0.05)] });
    attitude([0], bench.columns, DT, bench);
    expect(bench.columns.spin.y[0]).toBeLessThan(-10);
  });
});
