import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD } from '../support/trial';

const FURNACE: Placement = { prefab: 'furnace', position: [0, 1, 12] };

test('a furnace loses, and the loss holds until a restart, even in a goal', () => {
  const trial = start([FLOOR, cube(), FURNACE, { prefab: 'goal', position: [0, 1, 12] }]);
  trial.play({ ticks: 300, move: FORWARD });
  expect([trial.world.outcome, trial.ticksOf('lost').length]).toEqual(['lost', 1]);
  expect(trial.restart().world.outcome).toBe('playing');
  expect(trial.position()).toEqual({ x: 0, y: 0.5, z: 0 });
});

test('a restart puts back crates that were moved or burned, and takes away dropped ones', () => {
  const dispenser: Placement = { prefab: 'dispenser', position: [9, 3, 0], dispenser: { period: 1 } };
  const trial = start([FLOOR, cube(), crate(3, [0, 0.5, 2], 'box'), FURNACE, dispenser]);
  expect(trial.play({ ticks: 300, move: FORWARD }).all('box')).toEqual([]);
  expect(trial.restart().position('box')).toEqual({ x: 0, y: 0.5, z: 2 });
  expect(trial.all('crate')).toEqual([]);
});

test('a restart returns to the last checkpoint, with its view and the flags as they stood there', () => {
  const trial = start([
    FLOOR,
    cube(),
    { prefab: 'trigger', position: [0, 1, 2], trigger: { sets: 'before' } },
    { prefab: 'checkpoint', position: [0, 1, 5], checkpoint: { offset: [0, -0.5, 0], view: 90 } },
    { prefab: 'trigger', position: [0, 1, 9], trigger: { sets: 'after' } },
  ]);
  trial.play({ ticks: 150, move: FORWARD }).restart().idle(5);
  expect(trial.position()).toEqual(near([0, 0.5, 5]));
  expect([trial.game.viewOf().yaw, ...trial.world.flags]).toEqual([90, 'before']);
});

test('a light that was on stays on through a restart', () => {
  const { world, game } = start([FLOOR, cube()])
    .play({ ticks: 1, hold: ['flashlight'] })
    .restart();
  expect(world.columns.player.flashlight[game.player!]).toBe(1);
});

test('buttons held through a restart are not pressed again', () => {
  const trial = start([FLOOR, cube()]).play({ ticks: 90, hold: ['jump'] });
  trial.play({ ticks: 30, hold: ['jump', 'restart'] });
  expect([trial.ticksOf('boost'), trial.ticksOf('restart')]).toEqual([[1], [91]]);
});

test('falling off the level loses', () => {
  expect(start([cube()]).idle(240).world.outcome).toBe('lost');
});

test.each<Partial<Placement>>([
  { size: [1e-9, 1e-9, 1e-9] },
  { size: [1e6, 1e6, 1e6] },
  { size: [1e-9, 1e6, 1], collider: { shape: 'cylinder' } },
  { position: [1e6, 1e6, -1e6], velocity: [1e6, 0, 0], spin: [1e6, 1e6, 0] },
  { body: { mass: 1e6 } },
  { lift: { travel: [1e6, 0, 0], period: 0.03 } },
  { door: { travel: [0, 1e6, 0], duration: 1e-9 } },
])('the extremes that a level file allows stay finite: %j', (extreme) => {
  for (const prefab of ['block', 'crate', 'magnet-cube', 'conveyor']) {
    const trial = start([FLOOR, cube(), { prefab, position: [0, 0.5, 1], ...extreme }]);
    const { entities } = trial.play({ ticks: 10, move: FORWARD }).world;
    const states = entities.all().map((id) => entities.read(id));
    expect(states.flatMap(({ position, rotation }) => [position, rotation].flat()).every(Number.isFinite)).toBe(true);
  }
});
