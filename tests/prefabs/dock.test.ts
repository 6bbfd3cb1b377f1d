import { writeLevelFile } from '../../src/formats/save';
import type { Triple } from '../../src/math/vector';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { checkSaveFile, PLAYER_PREFABS } from '../support/stock';
import { cube, FLOOR, FORWARD, gunner, levelOf, type Trial } from '../support/trial';

const dock = (prefab: string, position: Triple = [0, 1, 4]): Placement => ({
  prefab: 'dock',
  position,
  dock: { prefab },
});
const machines = ({ world }: Trial): string[] => world.having('player').map((id) => world.labelOf(id).prefab);
const board = (trial: Trial, hold: readonly ['slow'] | readonly [] = []): Trial =>
  trial.playUntil({ ticks: 600, move: FORWARD, hold }, () => trial.world.events.some(({ type }) => type === 'docked'));

test.each(PLAYER_PREFABS.filter((prefab) => prefab !== 'cube'))(
  'a cube becomes a %s, once, and drives on',
  (prefab) => {
    const trial = board(start([FLOOR, cube(), dock(prefab)])).idle(30);
    expect(machines(trial)).toEqual([prefab]);
    expect(trial.position().z).toBeCloseTo(3, 0);
    expect(trial.position().y).toBeCloseTo(trial.world.sizeOf(prefab).y / 2, 0);
    trial.play({ ticks: 90, move: FORWARD });
    expect(trial.position().z).toBeGreaterThan(7);
    expect(trial.ticksOf('docked')).toHaveLength(1);
    expect([...trial.world.flags]).toEqual([`machine:${prefab}`]);
  },
);

test("the machine follows, and so does a level's own prefab", () => {
  const prefabs = { sniper: { extends: 'gunner', gun: { ammo: 3 } } };
  const { game } = board(start(levelOf([FLOOR, cube(), dock('sniper')], { prefabs })));
  expect([game.machine?.name, game.world.columns.gun.ammo[game.player!]]).toEqual(['gunner', 3]);
});

test('a machine that reaches the next dock is not swapped back', () => {
  const prefabs = { van: { extends: 'walker', size: [2, 1, 4] } } as const;
  const trial = board(start(levelOf([FLOOR, cube(), dock('gunner', [0, 1, 5.6]), dock('van')], { prefabs }))).idle(30);
  expect(machines(trial)).toEqual(['van']);
  expect(trial.ticksOf('docked')).toHaveLength(1);
});

test('what the old machine was doing ends with it', () => {
  const slowed = board(start([FLOOR, gunner([0, 0.9, 2.5]), dock('cube')]), ['slow']);
  expect(slowed.idle(1).world.pace).toBe(1);

  const can: Placement = { prefab: 'can', position: [0, 0.17, 1] };
  const trial = start([FLOOR, cube([0, 0.9, 0], 'walker'), can, dock('gunner')]).play({ ticks: 5, hold: ['use'] });
  expect(trial.world.having('carried')).toHaveLength(1);
  board(trial).idle(90);
  expect(trial.world.having('carried')).toEqual([]);
  expect(trial.position('can').y).toBeLessThan(0.3);
});

test('a restart returns to the machine that reached the checkpoint', () => {
  const checkpoint: Placement = { prefab: 'checkpoint', position: [0, 1, 8] };
  const trial = start([FLOOR, cube(), dock('gunner'), checkpoint, dock('walker', [0, 1, 12])]);
  expect(machines(board(trial).restart())).toEqual(['cube']);
  expect(machines(board(board(trial)))).toEqual(['walker']);
  expect(machines(trial.restart())).toEqual(['gunner']);
  expect(trial.position().z).toBe(8);
});

test('a save keeps the machine', () => {
  const trial = board(start([FLOOR, cube(), dock('walker')]));
  const text = writeLevelFile({ level: trial.game.level, save: trial.game.save() });
  const { level, save } = checkSaveFile(JSON.parse(text), 'save.json');
  const loaded = start(level);
  loaded.game.load(save);
  for (const each of [trial, loaded]) each.play({ ticks: 30, move: FORWARD });
  expect(machines(loaded)).toEqual(['walker']);
  expect(hashWorld(loaded.world)).toBe(hashWorld(trial.world));
});

test('a dock must name a player', () => {
  expect(() => levelOf([dock('crate')])).toThrow('entities[0].dock.prefab must name a player, but "crate" is not one');
  expect(() => levelOf([dock('walkr')])).toThrow('did you mean "walker"?');
});

test('a button held through two docks is one press, and only the last machine keeps its flag', () => {
  const trial = start([FLOOR, cube([0, 0.5, 2]), dock('gunner'), dock('walker', [0, 1, 8])]);
  trial.play({ ticks: 120, move: FORWARD, hold: ['flashlight'] });
  expect([trial.ticksOf('flashlight'), ...trial.world.flags]).toEqual([[1], 'machine:walker']);
});
