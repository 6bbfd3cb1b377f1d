import type { Level } from '../../src/document/level';
import { setVector } from '../../src/ecs/field';
import { vector } from '../../src/math/vector';
import type { Havok } from '../../src/physics/havok';
import type { Rules } from '../../src/rules/mechanic';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { PLAYER_PREFABS, STOCK_RULES } from '../support/stock';
import { block, crate, cube, FLOOR, gunner, levelOf, stray } from '../support/trial';
import { Soak } from './soak';
import { Watchman } from './watchman';

// The soak is worth only as much as its checks, so each is shown a game that is broken on purpose.

let havok: Havok;
beforeAll(async () => {
  havok = await sharedHavok();
});

const gate = (name: string, z: number): Placement => ({
  prefab: 'checkpoint',
  name,
  position: [0, 1, z],
  size: [2, 2, 1],
});
const LANE = levelOf(
  [FLOOR, gunner(), gate('near', 3), gate('far', 6), { prefab: 'goal', position: [0, 1, 9], size: [1, 2, 1] }],
  { route: [{ steps: [{ do: 'go', to: [0, 0.9, 9] }] }] },
);

function adding(run: (world: World) => unknown): Rules {
  const fault = { name: 'fault', with: ['player'] as const, run: (...call: unknown[]) => void run(call[3] as World) };
  return { ...STOCK_RULES, schedule: [...STOCK_RULES.schedule, fault] };
}

function faultsIn(level: Level, rules?: Rules, measures = false): string {
  const { faults } = new Soak(havok, level, { seed: 1, seconds: 2, spell: 1, trials: 0, rules, measures }).run();
  return faults.map(({ kind, text }) => `${kind}: ${text}`).join('\n');
}

test('in a sound level it tries two restarts at each checkpoint, wins, and starts again', () => {
  const { faults, reached, counts } = new Soak(havok, LANE, { seed: 1, seconds: 15, spell: 0.3 }).run();
  expect([faults, reached.get('near')?.length, reached.get('far')?.length]).toEqual([[], 2, 2]);
  expect(counts.wins).toBeGreaterThan(1);
});

test.each<[RegExp, (world: World) => unknown]>([
  [
    /^exception: SystemError: System "fault" failed at tick 1: There is no prefab/,
    (world) => world.spawn({ prefab: 'nothing', position: [0, 0, 0] }),
  ],
  [/^non-finite: focus\.meter\[\d+\] is NaN/, (world) => (world.columns.focus.meter[world.having('focus')[0]] = NaN)],
  [
    /^non-finite: events\.\d\.streak is Infinity/,
    (world) => world.emit({ type: 'collected', streak: Infinity, target: '', point: [0, 0, 0] }),
  ],
  [
    /growth: there are \d+ entities/,
    (world) =>
      world.tick < 3 && Array.from({ length: 300 }, () => world.spawn({ prefab: 'decor', position: [0, 0, 0] })),
  ],
  [
    /growth: Havok has \d+ bodies for 3 colliders/,
    (world) => {
      if (world.tick !== 30) return;
      world.spawn({ prefab: 'crate', position: [0, 9, 0] });
      world.physics.add(world.having('collider')[0], 'static');
    },
  ],
])('it reports %s', (fault, run) => {
  expect(faultsIn(LANE, adding(run))).toMatch(fault);
});

test('it reports a system whose state a rewind does not put back', () => {
  let calls = 0;
  const rules = adding((world) => (world.columns.focus.meter[world.having('focus')[0]] = 1 / ++calls));
  const { faults } = new Soak(havok, levelOf([FLOOR, gunner()]), { seed: 1, seconds: 10, spell: 2, rules }).run();
  expect(faults.map(({ kind }) => kind)).toContain('rewind');
});

describe('leaks', () => {
  // Jest may free an earlier test file between the two measurements, which hides the leak once.
  jest.retryTimes(2);

  test('it reports leaks in either heap', () => {
    const hoard: number[][] = [];
    const leaky = adding(() => {
      hoard.push(new Array<number>(50_000).fill(0.5));
      havok._malloc(20_000);
      havok.HP_Body_Create();
      havok.HP_Shape_CreateSphere([0, 0, 0], 1);
    });
    const grown = faultsIn(LANE, leaky, true).match(/\w+(?= grew)/g);
    expect(grown).toEqual(['heap', 'havokHeap', 'havokBodies', 'havokShapes']);
  });
});

test('it reports a checkpoint that keeps a flag which bars the way', () => {
  const trap = levelOf(
    [
      ...LANE.entities,
      { prefab: 'trigger', position: [0, 1, 0], trigger: { sets: 'barred' } },
      { prefab: 'furnace', position: [0, 1, 8], size: [9, 2, 1], volume: { when: 'barred' } },
    ],
    { route: LANE.route },
  );
  const { faults } = new Soak(havok, trap, { seed: 1, seconds: 3, spell: 0.3, trials: 1 }).run();
  expect(faults.map(({ text }) => text)).toContain('from near, with the flags [barred], it was lost');
});

/** What is said of a world in which `target` is held at each of these places for so many ticks. */
function complaints(placements: Placement[], target: string, ticks: number, ...places: number[][]): string[] {
  const trial = start(placements);
  const { world } = trial;
  const kinds: string[] = [];
  const watchman = new Watchman(world, (kind) => kinds.push(kind));
  for (const place of places) {
    setVector(world.columns.position, trial.all(target)[0], vector(...place));
    for (let tick = 0; tick < ticks; tick++) {
      world.beginTick(world.input);
      watchman.check();
    }
  }
  return kinds;
}

const WALL = block([0, 5, 10], [10, 10, 2]);

test.each<[string, Placement, number, number]>([
  ['player', gunner(), 0.3, 0.001],
  ['player', cube(), 0.5, 0.15],
  ['crate', crate(10, [0, 0, 0]), 0.5, 0.15],
  ['stray', stray(0, 0, { size: [1, 0.5, 1], velocity: [0, 0, 1] }), 0.5, 0.001],
])('a %s (%#) may touch a wall, and not sink into it', (target, thing, half, depth) => {
  const at = (z: number): string[] => complaints([WALL, thing], target, 240, [0, 5, z]);
  expect([at(9 - half - 1e-6), [...new Set(at(9 - half + depth))]]).toEqual([[], ['inside']]);
});

test('nor into a mesh', () => {
  const ground: Placement = { prefab: 'terrain', position: [0, 0, 0], size: [20, 1, 20], terrain: { roll: 0 } };
  const at = (y: number): string[] => complaints([ground, gunner()], 'player', 1, [0.3, y, 0.2]);
  expect([at(1), at(0.5)]).toEqual([[], ['inside']]);
});

test.each(PLAYER_PREFABS.map((prefab) => cube(undefined, prefab)))(
  'a $prefab may go over a wall, and not through it',
  (player) => {
    const at = (y: number): string[] => complaints([WALL, player], 'player', 1, [0, y, 5], [0, y, 15]);
    expect([at(12), at(5)]).toEqual([[], ['through']]);
  },
);

test('nobody may stay outside the level', () => {
  const away = (target: string, ticks: number): string[] =>
    complaints([FLOOR, gunner(), crate(10, [3, 1, 0])], target, ticks, [0, -60, 90]);
  expect([away('player', 300), away('player', 700), away('crate', 700)]).toEqual([[], ['outside'], ['outside']]);
});
