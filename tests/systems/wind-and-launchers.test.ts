import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { block, crate, cube, FLOOR, gunner } from '../support/trial';

const launcher = (when: string[] = []): Placement => ({
  prefab: 'launcher',
  position: [0, 0.05, 0],
  size: [8, 0.1, 8],
  launcher: { velocity: [0, 10, 0], when },
});
const WIND: Placement = { prefab: 'wind', position: [0, 0, 0], size: [90, 90, 90], wind: { force: [100, 0, 0] } };

test('a launcher waits for its flag', () => {
  const trial = start([FLOOR, launcher(['on']), crate(10, [0, 0.5, 0])]).idle(10);
  expect(trial.position('crate').y).toBeCloseTo(0.5, 1);
  trial.world.flags.add('on');
  expect(trial.idle(1).ticksOf('launched')).toEqual([11]);
});

test('it gives its own velocity, whatever a thing came with and whatever wind blows', () => {
  const trial = start([FLOOR, launcher(), WIND, { ...crate(10, [0, 0.5, 0]), velocity: [4, 0, 4] }]).idle(1);
  expect(trial.velocity('crate')).toEqual(near([0, 10, 0]));
});

test.each([gunner(), cube()])('it takes nothing from the floor that a $prefab has just left', (rider) => {
  const deck = block([0, -0.5, 0], [9, 1, 9], { velocity: [2, 0, 0] });
  const trial = start([deck, launcher(['on']), rider]).idle(20);
  trial.world.destroy(trial.all('block')[0]);
  trial.world.flags.add('on');
  const { x } = trial.idle(1).position();
  expect(trial.idle(30).position().x).toBeCloseTo(x, 1);
});

test('bullet time slows a wind as it does a fall', () => {
  const trial = start([FLOOR, WIND, gunner([0, 0.9, 48]), crate(10, [0, 20, 0])]).play({ ticks: 40, hold: ['slow'] });
  const { x, y } = trial.velocity('crate');
  expect([trial.world.pace < 0.5, x / y]).toEqual([true, expect.closeTo(-1, 1)]);
});

test('a launcher acts from where its parent has just taken it', () => {
  const arm: Placement = { prefab: 'decor', name: 'arm', position: [-10, 0.05, 0], velocity: [120, 0, 0] };
  const pad: Placement = { ...launcher(), position: [-10, 0.05, 0], size: [1.2, 0.1, 2], parent: { name: 'arm' } };
  expect(
    start([FLOOR, arm, pad, crate(10, [0, 0.5, 0])])
      .idle(6)
      .ticksOf('launched'),
  ).toEqual([5]);
});
