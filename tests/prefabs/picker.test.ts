import { every } from '../../src/levels/kit/boxes';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { warningsOf } from '../support/stock';
import { cube, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const FLAGS = ['a', 'b', 'c'];
const picker = (flags = FLAGS): Placement => ({ prefab: 'picker', position: [0, 0, 0], picker: { flags } });
const flagsOf = ({ world }: Trial): string => [...world.flags].sort().join();
const wall = (when: string, z: number): Placement => ({
  prefab: 'block',
  name: 'wall',
  position: [0, 1, z],
  size: [8, 2, 1],
  variant: { when },
});

test('seeds pick every pairing of two pickers, one flag from each', () => {
  const picks = every(1, 1, 40).map((seed) => flagsOf(start([picker(), picker(['x', 'y'])], seed)));
  expect([...new Set(picks)].sort()).toEqual(['a,x', 'a,y', 'b,x', 'b,y', 'c,x', 'c,y']);
});

test.each([1, 2, 3, 4])('a restart picks the same on seed %d, whatever has been drawn since', (seed) => {
  const trial = start([FLOOR, cube(), picker()], seed);
  const first = flagsOf(trial);
  trial.world.random.next();
  expect(flagsOf(trial.idle(1).restart())).toBe(first);
});

test.each(FLAGS)('a checkpoint that has %s overrules the seed, and only that variant is solid', (flag) => {
  const trial = start([
    FLOOR,
    cube(),
    picker(),
    ...FLAGS.map((each, i) => wall(each, 2 + 2 * i)),
    { prefab: 'checkpoint', position: [0, 0.5, -1] },
  ]);
  trial.game.restartFrom({ checkpoint: 0, flags: [flag] });
  trial.play({ ticks: 150, move: FORWARD });
  expect([flagsOf(trial), trial.all('wall').length]).toEqual([flag, 1]);
  expect(trial.position().z).toBeCloseTo(1 + 2 * FLAGS.indexOf(flag), 1);
});

test('a variant is judged at a start, and not in play', () => {
  const trial = start([FLOOR, cube(), wall('!a', 4)]);
  trial.world.flags.add('a');
  expect(trial.idle(5).all('wall')).toHaveLength(1);
});

test('a picker with no flags does nothing', () => {
  expect(flagsOf(start([picker([])]))).toBe('');
});

test('a variant that waits on a flag of no picker is warned of', () => {
  const warnings = (when: string): string[] => warningsOf(levelOf([FLOOR, cube(), picker(), wall(when, 4)]), 'level');
  expect([warnings('b').length, warnings('elsewhere').length]).toEqual([0, 1]);
});

const child = (name: string, parent: string): Placement => ({
  prefab: 'block',
  name,
  position: [0, 3, 4],
  parent: { name: parent },
});

test("a variant's children and theirs are left out with it", () => {
  const trial = start([FLOOR, cube(), wall('a', 4), child('sign', 'wall'), child('lamp', 'sign')]);
  const left = (): number[] => ['wall', 'sign', 'lamp'].flatMap((name) => trial.all(name));
  expect(left()).toEqual([]);
  trial.idle(1).restart();
  expect(left()).toEqual([]);
});

test('a child and a joint hold to whichever variant of a name is there', () => {
  const welded: Placement = { prefab: 'crate', position: [9, 5, 0], joint: { type: 'fixed', to: 'wall' } };
  const trial = start([FLOOR, cube(), wall('a', 4), wall('!a', 6), child('sign', 'wall'), welded]).idle(60);
  expect(trial.all('sign')).toHaveLength(1);
  expect(trial.position('crate').y).toBeCloseTo(5, 1);
});
