import { bump, throwing } from '../src/hero';
import { sending } from '../src/waves';
import type { Columns, World } from 'offcut';

// A system is a function of plain arrays, so each test gives it only those that it uses. The hero is entity 0.
const columnsOf = (arrays: object) => arrays as Columns;
const worldOf = (members: object) =>
  ({ emit: jest.fn(), spawn: jest.fn(), end: jest.fn(), ...members }) as unknown as jest.Mocked<World>;

function heroWith(state: object) {
  return columnsOf({
    hero: { energy: [1], reload: [0], dizzy: [0], safe: [0], fed: [0], bumps: [0], ...state },
    player: { yaw: [90] },
    position: { x: [1], y: [2], z: [3] },
    velocity: { x: [0], y: [0], z: [0] },
    animation: { clip: [''], loop: [1], time: [0] },
  });
}

test('holding fire throws along the aim, about five times a second', () => {
  const [columns, world] = [heroWith({}), worldOf({ held: () => true })];
  for (let tick = 0; tick < 60; tick++) throwing([0], columns, 1 / 60, world);

  expect(world.spawn).toHaveBeenCalledTimes(5);
  expect(world.spawn).toHaveBeenCalledWith({
    prefab: 'snowball',
    position: [1, 2, 3],
    velocity: [19, 0, expect.closeTo(0)],
  });
  expect(columns.animation.clip).toEqual(['throw']);
});

test('a fish makes it three at once', () => {
  const world = worldOf({ held: () => true });
  throwing([0], heroWith({ fed: [5] }), 1 / 60, world);

  expect(world.spawn).toHaveBeenCalledTimes(3);
});

test('two bumps together cost only one', () => {
  const [columns, world] = [heroWith({}), worldOf({ outcome: 'playing' })];
  bump(columns, 0, { x: 1, y: 0, z: 0 }, world);
  bump(columns, 0, { x: 1, y: 0, z: 0 }, world);

  expect(columns.hero.energy).toEqual([0.8]);
});

test('a wave sends its foes from a hatch that is clear of the hero, and the last wins once they are gone', () => {
  // Entities 1 and 2 are hatches, and 3 is the wave.
  const entities: Record<string, number[]> = { hero: [0], hatch: [1, 2], foe: [4] };
  const columns = columnsOf({
    position: { x: [0, 1, 8], y: [0, 0, 0], z: [0, 0, 0] },
    wave: { foes: { 3: 'B' }, sent: { 3: 0 }, wait: { 3: 0 }, period: { 3: 1 } },
  });
  const world = worldOf({ having: (name: string) => entities[name], random: { below: () => 0 }, destroy: jest.fn() });
  sending([3], columns, 1, world);
  sending([3], columns, 1, world);

  expect(world.spawn.mock.calls).toMatchObject([[{ prefab: 'blower', position: [8, 1.2, 0], foe: { drops: 'fish' } }]]);
  expect(world.end).not.toHaveBeenCalled();

  entities.foe = [];
  sending([3], columns, 1, world);
  expect(world.end).toHaveBeenCalledWith({ type: 'won' });
});
