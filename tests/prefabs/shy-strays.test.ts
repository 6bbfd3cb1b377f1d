import { getVector } from '../../src/ecs/field';
import { Random } from '../../src/math/random';
import { distance, length, vector, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { holderOf } from '../soak/inside';
import { start } from '../support/start';
import { followRoute } from '../support/story';
import { block, cube, drone, field, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

function shy(x: number, z: number, name = 'shy'): Placement {
  return { prefab: 'shy-stray', name, position: [x, 0.45, z] };
}

/** Two walls that meet at (10, 10). */
const CORNER = [block([0, 1, 10.5], [22, 2, 1]), block([10.5, 1, 0], [1, 2, 22])];

function stateOf({ world }: Trial, name = 'shy'): { mood: string; caught: boolean } {
  const id = world.named(name) ?? -1;
  return { mood: world.columns.shy.mood[id], caught: world.columns.stray.caught[id] === 1 };
}

test('left alone it grazes near home, and a parked machine or one overhead does not frighten it', () => {
  const parked = drone([2, 0.3, 0], { name: 'parked', player: { parked: true } });
  const trial = start([FLOOR, shy(0, 0), drone([0, 8, 0]), parked]);
  trial.idle(900, () => expect(length(trial.position('shy'))).toBeLessThan(2.5));
  expect(trial.ticksOf('startled')).toEqual([]);
});

test('it outruns the drone in the open, and afterwards walks home', () => {
  const trial = start([FLOOR, shy(0, 0), drone([0, 0.6, -8])]).play({ ticks: 180, move: FORWARD });
  expect([stateOf(trial).caught, trial.ticksOf('startled').length]).toEqual([false, 1]);
  expect(trial.position('shy').z).toBeGreaterThan(15);
  trial.play({ ticks: 90, hold: ['up'] }).idle(1200);
  expect([stateOf(trial).mood, length(trial.position('shy')) < 2.5]).toEqual(['calm', true]);
});

test('it slips along a wall, but a corner holds it for even the cube to catch', () => {
  const wall = start([FLOOR, ...CORNER, shy(0, 7), cube([0, 0.5, 0])]).play({ ticks: 240, move: FORWARD });
  expect([stateOf(wall).caught, Math.abs(wall.position('shy').x) > 4]).toEqual([false, true]);

  const corner = start([FLOOR, ...CORNER, shy(7, 7), cube([1, 0.5, 1])]);
  const moods = new Set<string>();
  corner.play({ ticks: 240, yaw: 45, move: FORWARD }, () => moods.add(stateOf(corner).mood));
  expect([moods.has('cornered'), stateOf(corner).caught]).toEqual([true, true]);
});

test('it does not dash out of a corner past somebody who comes along one wall', () => {
  const trial = start([FLOOR, ...CORNER, shy(9, 9), cube([6, 0.5, 9])]).idle(90);
  expect([stateOf(trial).mood, trial.position('shy').z > 8]).toEqual(['cornered', true]);
});

test('a volume notices it only while that is on', () => {
  const volume = { notices: 'bodies', when: 'on' } as const;
  const pen: Placement = { prefab: 'trigger', position: [0, 1, 0], size: [6, 2, 6], volume, trigger: { sets: 'in' } };
  const trial = start([FLOOR, pen, shy(0, 0)]).idle(5);
  expect(trial.world.flags.has('in')).toBe(false);
  trial.world.flags.add('on');
  expect(trial.idle(1).world.flags.has('in')).toBe(true);
});

test('a flock that is walked up to keeps together, and one that is rushed scatters', () => {
  const widthAfter = (forward: number, ticks: number): number => {
    const flock = [shy(-1.5, 0, 'left'), shy(0, 1.5), shy(1.5, 0, 'right')];
    const trial = start([FLOOR, ...flock, drone([0, 1.5, -8])]).play({ ticks, move: [0, forward] });
    expect(trial.position('shy').z).toBeGreaterThan(5);
    return distance(trial.position('left'), trial.position('right'));
  };
  expect(widthAfter(0.25, 360)).toBeLessThan(4);
  expect(widthAfter(1, 120)).toBeGreaterThan(8);
});

test('it presses a plate, awake or caught, and wind and launchers leave it alone', () => {
  const pads: Placement[] = [
    { prefab: 'plate', position: [0, 0.05, 0], size: [8, 0.1, 8], plate: { sets: 'down', mass: 10 } },
    { prefab: 'launcher', position: [0, 0.05, 0], size: [8, 0.1, 8], launcher: { when: '!late' } },
    { prefab: 'wind', position: [0, 1, 0], size: [8, 2, 8], wind: { when: '!late' } },
    { prefab: 'trigger', position: [0, 0.6, -6], trigger: { sets: 'late' } },
  ];
  const trial = start([FLOOR, ...pads, { ...shy(0, 0), shy: { speed: 0 } }, drone([0, 0.6, -9])]).idle(60);
  expect([trial.world.flags.has('down'), trial.position('shy').y, trial.ticksOf('launched')]).toEqual([true, 0.45, []]);
  trial.play({ ticks: 150, move: FORWARD });
  expect([stateOf(trial).caught, trial.position().z > 6, trial.world.flags.has('down')]).toEqual([true, true, true]);
});

test.each([
  ['shy-stray', 'bodies', 'lost'],
  ['shy-stray', 'players', 'playing'],
  ['stray', 'bodies', 'playing'],
] as const)('with a %s in a hazard that notices %s, the level is %s', (prefab, notices, outcome) => {
  const hazard: Placement = {
    prefab: 'trigger',
    position: [0, 1, 0],
    size: [6, 2, 6],
    volume: { notices },
    hazard: {},
  };
  expect(start([FLOOR, hazard, { ...shy(0, 0), prefab }, drone([0, 2, -20])]).idle(5).world.outcome).toBe(outcome);
});

test('a field with a small spread starts its strays near its centre', () => {
  const { world } = start([FLOOR, field(40, { initial: 6, limit: 6, spread: 0.25 })]);
  const reaches = world.having('stray').map((id) => length(getVector(world.columns.position, id)));
  expect([reaches.length, Math.max(...reaches) < 7.1]).toEqual([6, true]);
});

test('the herd step drives them to a point from the wrong side, and catches them there', () => {
  const to: Triple = [9, 0, 9];
  const entities = [FLOOR, ...CORNER, shy(0, 0), drone([8, 2, 8])];
  const trial = start(levelOf(entities, { route: [{ steps: [{ do: 'herd', to }] }] }));
  followRoute(trial);
  expect([stateOf(trial).caught, distance(trial.position('shy'), vector(9, 0.45, 9)) < 2]).toEqual([true, true]);
});

test('harried on a cluttered ledge, none falls off, or enters a solid or another', () => {
  const clutter = [
    block([2, 0.5, 2], [3, 1, 0.1], { yaw: 30 }),
    block([-3, 0.5, -2], [1, 1, 1], { collider: { shape: 'cylinder' } }),
    block([3, 0, -3], [3, 0.2, 3], { pitch: 15 }),
  ];
  const flock = field(20, { prefab: 'shy-stray', initial: 8, limit: 8, spread: 0.5 });
  const trial = start([block([0, -0.5, 0], [14, 1, 14]), ...clutter, flock, drone([0, 3, 0])]);
  const [{ world }, random] = [trial, new Random(3)];
  const { position, stray } = world.columns;
  const overlap = (a: number, b: number): boolean =>
    Math.abs(position.x[a] - position.x[b]) < stray.halfX[a] + stray.halfX[b] &&
    Math.abs(position.z[a] - position.z[b]) < stray.halfZ[a] + stray.halfZ[b];
  const faults = new Set<string>();
  for (let dart = 0; dart < 20; dart++) {
    const { x, z } = trial.position();
    const yaw = (Math.atan2(-x, -z) * 180) / Math.PI + random.between(-50, 50);
    trial.play({ ticks: 45, yaw, move: FORWARD }, () => {
      const ids = world.having('shy');
      for (const id of ids) {
        if (Math.max(Math.abs(position.x[id]), Math.abs(position.z[id])) > 7) faults.add('off the ledge');
        if (ids.some((other) => other < id && overlap(id, other))) faults.add('in another');
        if (position.x[id] < 0 || position.z[id] > 0) faults.add(holderOf(world, id) ?? '');
      }
    });
  }
  expect([[...faults], trial.ticksOf('startled').length > 8]).toEqual([[''], true]);
});
