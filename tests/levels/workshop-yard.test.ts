import { getVector } from '../../src/ecs/field';
import workshop from '../../src/levels/workshop';
import { FORCES } from '../../src/levels/workshop/forces';
import { JOINTS, SLAB } from '../../src/levels/workshop/joints';
import { YARD } from '../../src/levels/workshop/plan';
import { stand } from '../../src/levels/kit/frame';
import { fromAngles, unrotate } from '../../src/math/quaternion';
import { length } from '../../src/math/vector';
import { geometriesOf } from '../soak/stock-models';
import { start } from '../support/start';
import { FLOOR, FORWARD } from '../support/trial';

/** Plots are turned in the level, so their axes and forces must turn with them. */
const YAW = 76;

/** A plot with a machine standing at (x, z) in it. `at` and `walk` are in the plot's own axes. */
function visit(name, prefab, [x, z, y = 0]) {
  const { pieces } = [...JOINTS, ...FORCES, SLAB].find(({ shows }) => shows[0] === name);
  const player = { prefab, name: 'player', position: [x, y + (prefab === 'walker' ? 0.9 : 0.5), z] };
  const trial = start([FLOOR, ...stand([0, 0, 0], YAW, [player, ...pieces])]);
  return Object.assign(trial, {
    at: (target) => unrotate(fromAngles(YAW), trial.position(target)),
    walk: (yaw, ticks, hold = []) => trial.play({ ticks, yaw: yaw + YAW, move: FORWARD, hold }),
  });
}

describe.each(['walker', 'cube'])('the %s', (machine) => {
  test('tips the seesaw', () => {
    // The carton tips it the other way.
    const trial = visit('hinge', machine, [-2.5, 0, 1]).idle(150);
    expect(trial.at('player').y).toBeCloseTo(machine === 'walker' ? 1.25 : 0.8, 1);
  });

  test('goes through the swing doors, which close again', () => {
    const trial = visit('spring', machine, [0, 2]).walk(180, 100).idle(900);
    expect([trial.at('player').z < -2, trial.at('left leaf').z]).toEqual([true, expect.closeTo(0.25, 1)]);
  });

  test('lowers the drawbridge from its plate', () => {
    const trial = visit('motor', machine, [-2.4, 4.4]).idle(200);
    expect(trial.at('drawbridge').y).toBeCloseTo(2, 1);
    expect(trial.walk(180, 30).idle(240).at('drawbridge').y).toBeCloseTo(0.6, 1);
  });

  test('snaps the rope by standing on its crate', () => {
    expect(visit('breaks', machine, [2.4, 1.2, 1.4]).idle(60).ticksOf('snapped')).toHaveLength(1);
  });

  test('drives the cart to either buffer', () => {
    const ends = [-1.5, 1.5].map((x) => visit('wheels', machine, [x, 2.2]).idle(300).at('cart').x);
    expect(ends).toEqual([expect.closeTo(-2.95, 1), expect.closeTo(2.95, 1)]);
  });

  test('is thrown on to the tower', () => {
    expect(visit('launcher', machine, [-2.4, 4.4]).walk(180, 20).idle(100).at('player').y).toBeGreaterThan(3.2);
  });

  test('lets the balls roll', () => {
    expect(visit('ball', machine, [-1.6, 2]).idle(150).at('ball').x).toBeGreaterThan(0);
  });
});

test('the magnet cube climbs the slab to the ledge', () => {
  expect(visit('hanging metal', 'magnet-cube', [0, 1]).walk(180, 135, ['magnet']).idle(30).at('player').y).toBeCloseTo(
    3.7,
    1,
  );
});

test('left alone, the yard comes to rest unbroken, and the start leads straight to its far end', async () => {
  const trial = start(workshop, 1, await geometriesOf(workshop)).play({ ticks: 900, yaw: 180, move: FORWARD });
  const { world } = trial;
  const inYard = world.having('body').filter((id) => world.columns.position.z[id] < YARD.z[1]);
  const speeds = inYard.map((id) => length(getVector(world.columns.velocity, id)));
  expect(Math.max(...speeds)).toBeLessThan(0.1);
  // The parked gunner starts on its plate.
  expect([trial.ticksOf('snapped'), trial.ticksOf('plate-down'), trial.ticksOf('launched')]).toEqual([[], [1], []]);
  expect(trial.position().z).toBeLessThan(-74);
});
