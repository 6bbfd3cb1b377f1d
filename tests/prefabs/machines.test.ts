import { distance, subtract, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD } from '../support/trial';

const DECK = { position: [0, -0.25, 0], size: [20, 0.5, 20] } as const;

test.each([0, 90])('a belt turned by %d carries the cube and crates at its velocity, in world axes', (yaw) => {
  const belt: Placement = { prefab: 'conveyor', ...DECK, yaw, conveyor: { velocity: [1, 0, -2] } };
  const trial = start([belt, cube(), crate(1, [2, 0.5, 0], 'card'), crate(100, [-2, 0.5, 0], 'steel')]).idle(120);
  for (const name of ['player', 'card', 'steel']) expect(trial.velocity(name)).toEqual(near([1, 0, -2], 1));
  expect(trial.position('conveyor')).toEqual(near(DECK.position, 9));
});

test.each<[Triple]>([[[0, 4, 0]], [[3, 0, 0]], [[0, -3, 2]]])(
  'riders stay put through a lift cycle of %j',
  (travel) => {
    const trial = start([{ prefab: 'lift', ...DECK, lift: { travel, period: 4 } }, cube(), crate(10, [2, 0.5, 0])]);
    const slip = (name: string, x: number): number =>
      distance(subtract(trial.position(name), trial.position('lift')), { x, y: 0.75, z: 0 });
    let [airborne, worst] = [0, 0];
    trial.idle(240, () => {
      if (!trial.grounded) airborne++;
      worst = Math.max(worst, slip('player', 0), slip('crate', 2));
    });
    expect(airborne).toBe(0);
    expect(worst).toBeLessThan(0.02);
  },
);

test.each<[string, Partial<Placement>, Triple]>([
  ['conveyor', { conveyor: { when: 'go' } }, [0, 0.5, 3.6]],
  ['lift', { lift: { when: 'go', travel: [0, 3, 0] } }, [0, 2, 0]],
  ['lift', { lift: { when: 'go', travel: [0, -3, 0] } }, [0, -1, 0]],
])('a sleeping crate wakes when its %s starts', (prefab, machine, end) => {
  const trial = start([{ prefab, ...DECK, ...machine }, crate(10, [0, 0.5, 0])]).idle(300);
  trial.world.flags.add('go');
  expect(trial.idle(120).position('crate')).toEqual(near(end, 1));
});

test('a dispenser drops a crate each period up to its count', () => {
  const trial = start([FLOOR, { prefab: 'dispenser', position: [0, 6, 0], dispenser: { period: 1, count: 3 } }]);
  expect(trial.idle(400).ticksOf('dispensed')).toEqual([60, 120, 180]);
  expect(trial.all('crate')).toHaveLength(3);
});

test('a dispenser at floor level still reaches its count', () => {
  const trial = start([FLOOR, { prefab: 'dispenser', position: [0, 1, 0], dispenser: { period: 0.5, count: 4 } }]);
  expect(trial.idle(150).all('crate')).toHaveLength(4);
});

test('a dispenser with a blocked mouth drops beside it, but never beyond a wall', () => {
  const wall = { prefab: 'block', position: [0, 3, 0.8], size: [8, 6, 0.2] } as const;
  const trial = start([
    FLOOR,
    wall,
    { prefab: 'dispenser', position: [0, 1, 0], dispenser: { period: 0.5, count: 4 } },
  ]);
  const { world } = trial.idle(200);
  expect(world.having('dispensed').map((id) => world.columns.position.z[id] < 0.7)).toEqual([true, true, true, true]);
});

test('a dispenser replaces what a furnace burns', () => {
  const trial = start([
    FLOOR,
    { prefab: 'furnace', position: [0, 1, 0] },
    { prefab: 'dispenser', position: [0, 3, 0], dispenser: { period: 1, count: 1 } },
  ]);
  expect(trial.idle(310).ticksOf('dispensed')).toEqual([60, 180, 300]);
  expect(trial.ticksOf('burned')).toHaveLength(2);
});

test('a door bars the way until a trigger opens it', () => {
  const door: Placement = { prefab: 'door', position: [0, 1.5, 3], door: { when: 'open' } };
  const trial = start([FLOOR, cube(), door, { prefab: 'trigger', position: [0, 1, -3], trigger: { sets: 'open' } }]);
  expect(trial.play({ ticks: 90, move: FORWARD }).position().z).toBeCloseTo(2.35, 1);
  trial.play({ ticks: 90, move: [0, -1] }).play({ ticks: 180, move: FORWARD });
  expect(trial.position().z).toBeGreaterThan(6);
  expect(trial.position('door').y).toBeCloseTo(4.5);
});
