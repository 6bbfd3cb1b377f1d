import { writeLevelFile } from '../../src/formats/save';
import { distance, length } from '../../src/math/vector';
import { featuresUsed } from '../../src/mechanics/uses';
import { mergeMechanics } from '../../src/rules/merge';
import { LiveTrack } from '../../src/sim/replay/track';
import { offersSwapping } from '../../src/systems/swapping/reach';
import type { Placement } from '../../src/world/prefab';
import { pogoMechanic } from '../pogo/mechanic';
import { driven, machine, MACHINES, parked, swap } from '../support/machines';
import { start } from '../support/start';
import { checkSaveFile, STOCK_RULES } from '../support/stock';
import { block, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const FIRST = machine('walker', 'first', [0, 0, 0]);
const HOP_OUT = { hopOut: { prefab: 'cube' } };
const CHECKPOINT: Placement = { prefab: 'checkpoint', position: [0, 1, 10], size: [20, 4, 2] };
const dock = (prefab: string, x: number, z: number): Placement => ({
  prefab: 'dock',
  position: [x, 1, z],
  dock: { prefab },
});

const isParked = (trial: Trial, name: string): boolean => trial.world.columns.player.parked[trial.all(name)[0]] === 1;
const reachCheckpoint = (trial: Trial): Trial =>
  trial.playUntil({ ticks: 400, yaw: 0, pitch: 0, move: FORWARD }, () => trial.world.progress.checkpoint === 0);

test.each(MACHINES)('the offcut swaps into a %s, drives it, and swaps back', (prefab) => {
  const trial = start([FLOOR, FIRST, parked(prefab, 'next', [2.5, 0, 0])]).play({ ticks: 5, yaw: 10 });
  swap(trial);
  expect([driven(trial), isParked(trial, 'first'), isParked(trial, 'next')]).toEqual(['next', true, false]);
  expect(trial.game.viewOf().yaw).toBeCloseTo(10, 1);
  expect(trial.events).toContainEqual(expect.objectContaining({ type: 'swapped', target: 'next', left: 'first' }));
  trial.play({ ticks: 15, move: FORWARD });
  expect([trial.position('first').z, trial.position('next').z > 0.4]).toEqual([0, true]);
  expect(driven(swap(trial))).toBe('first');
});

test.each([
  [2.9, 'next'],
  [3.5, 'next'],
  [3.7, 'first'],
  [6, 'first'],
])('with a walker whose centre is %d m away, the player ends up in the %s', (x, name) => {
  expect(driven(swap(start([FLOOR, FIRST, parked('walker', 'next', [x, 0, 0])])))).toBe(name);
});

test('it goes into the nearest, and only once for as long as the button is held', () => {
  const trial = start([FLOOR, FIRST, parked('cube', 'far', [2.5, 0, 0]), parked('gunner', 'near', [-1.5, 0, 0])]);
  trial.play({ ticks: 1, hold: ['fire'] }).play({ ticks: 30, hold: ['swap', 'fire'] });
  expect([driven(trial), trial.ticksOf('swapped'), trial.ticksOf('shot')]).toEqual(['near', [2], []]);
});

test("a program's own machine is swapped into, and takes no input once it is left", () => {
  const rules = mergeMechanics([...STOCK_RULES.mechanics, pogoMechanic]);
  const entities = [FLOOR, FIRST, { prefab: 'pogo', name: 'next', position: [2, 0.8, 0], player: { parked: true } }];
  const trial = start({ format: 1, name: 'Own', entities }, undefined, undefined, rules);
  const charge = (): number =>
    trial.play({ ticks: 30, hold: ['spring'] }).world.columns.pogo.charge[trial.all('next')[0]];
  expect(charge()).toBe(0);
  expect([swap(trial).game.machine.name, charge()]).toEqual(['pogo', expect.closeTo(0.5)]);
});

test('the light goes along', () => {
  const trial = start([FLOOR, machine('gunner', 'first', [0, 0, 0]), parked('gunner', 'next', [2, 0, 0])]);
  const { flashlight } = swap(trial.play({ ticks: 1, hold: ['flashlight'] })).world.columns.player;
  expect(['first', 'next'].map((name) => flashlight[trial.all(name)[0]])).toEqual([0, 1]);
});

test('what is pressed along with a swap is done by the machine that is left', () => {
  const trial = start([FLOOR, machine('gunner', 'first', [0, 0, 0]), parked('cube', 'next', [2, 0, 0])]).idle(1);
  trial.play({ ticks: 1, hold: ['fire', 'swap'] });
  expect([trial.ticksOf('shot'), trial.ticksOf('swapped')]).toEqual([[2], [2]]);
});

test('a save in which something that is no machine is hopped into is refused', () => {
  const { game } = start([FLOOR]);
  const file = JSON.parse(writeLevelFile({ level: game.level, save: game.save() }));
  file.save.entities[0].components.hop = {};
  expect(() => checkSaveFile(file, 'f')).toThrow(/player/);
});

test('bullet time ends as the gunner is left', () => {
  const trial = start([FLOOR, machine('gunner', 'first', [0, 0, 0]), parked('cube', 'next', [2, 0, 0])]);
  trial.play({ ticks: 30, hold: ['slow'] }).play({ ticks: 3, hold: ['slow', 'swap'] });
  expect(trial.world.pace).toBe(1);
});

describe('hopping out', () => {
  test('is off unless the level allows it', () => {
    const trial = swap(start([FLOOR, FIRST]));
    expect([driven(trial), offersSwapping(trial.world)]).toEqual(['first', false]);
  });

  test.each(MACHINES.slice(1))('of a %s makes a cube, which is gone when it hops back', (prefab) => {
    const trial = swap(start(levelOf([FLOOR, machine(prefab, 'first', [0, 0, 0])], HOP_OUT))).idle(40);
    expect([driven(trial), isParked(trial, 'first')]).toEqual(['cube', true]);
    expect(trial.position('cube').y).toBeCloseTo(0.5, 1);
    expect(length({ ...trial.position('first'), y: 0 })).toBeLessThan(0.01);
    expect([driven(swap(trial)), trial.all('cube')]).toEqual(['first', []]);
  });

  test('lands on this side of a wall, and on ground before air', () => {
    const [ledge, wall] = [block([0, -0.5, -1], [0.8, 1, 4]), block([0, 1.5, 0.35], [6, 3, 0.05])];
    const trial = swap(start(levelOf([ledge, wall, FIRST], HOP_OUT))).idle(60);
    expect(trial.position('cube').z).toBeLessThan(-0.8);
    expect(trial.position('cube').y).toBeCloseTo(0.5, 1);
  });

  test('does nothing with no room', () => {
    const walls = [-1, 1].flatMap((side) => [block([side, 1, 0], [1, 2, 3]), block([0, 1, side], [3, 2, 1])]);
    const trial = start(levelOf([FLOOR, ...walls, block([0, 2.5, 0], [3, 1, 3]), FIRST], HOP_OUT));
    expect(driven(swap(trial))).toBe('first');
  });

  test.each(['crate', 'cub', undefined])('as a "%s" is refused', (prefab) => {
    expect(() => levelOf([FLOOR, FIRST], { hopOut: { prefab } })).toThrow(/hopOut.prefab.*must name a player/);
  });
});

describe('a restart', () => {
  const next = parked('gunner', 'next', [2, 0, 0], { gun: { ammo: 3 } });

  test.each(['next', undefined])('gives the player the machine (%s) that reached the checkpoint', (name) => {
    const trial = start([FLOOR, CHECKPOINT, parked('cube', 'other', [-9, 0, 0]), FIRST, { ...next, name }]);
    reachCheckpoint(swap(trial.play({ ticks: 5, move: FORWARD }))).restart();
    expect([driven(trial), trial.world.columns.gun.ammo[trial.game.player]]).toEqual([name ?? 'gunner', 3]);
    expect([trial.position(driven(trial)).z, trial.position('first').z, trial.position('other').x]).toEqual([
      10, 0, -9,
    ]);
    expect([isParked(trial, 'first'), isParked(trial, 'other')]).toEqual([true, true]);
  });

  test('undoes a swap that came after the checkpoint', () => {
    const trial = reachCheckpoint(start([FLOOR, CHECKPOINT, FIRST, parked('cube', 'next', [2, 0, 10])]));
    expect(driven(swap(trial))).toBe('next');
    expect([driven(trial.restart()), trial.position('next').x]).toEqual(['first', 2]);
  });

  test('gives back the cube that hopped out', () => {
    const trial = reachCheckpoint(swap(start(levelOf([FLOOR, CHECKPOINT, FIRST], HOP_OUT)))).restart();
    expect([driven(trial), trial.position('cube').z, isParked(trial, 'first')]).toEqual(['cube', 10, true]);
    trial.play({ ticks: 125, move: [0, -1] });
    expect([driven(swap(trial)), trial.all('cube')]).toEqual(['first', []]);
  });

  test('keeps what a dock made of that machine, and not of another', () => {
    const docked = reachCheckpoint(swap(start([FLOOR, CHECKPOINT, FIRST, next, dock('cube', 2, 5)]))).restart();
    expect([driven(docked), docked.game.machine.name]).toEqual(['next', 'cube']);
    const left = start([FLOOR, CHECKPOINT, FIRST, next, dock('cube', 0, 0)]).idle(5);
    reachCheckpoint(swap(left)).restart();
    expect([driven(left), left.game.machine.name]).toEqual(['next', 'gunner']);
  });

  test('of a new game from that checkpoint, as Continue makes, does the same', () => {
    const level = levelOf([FLOOR, CHECKPOINT, FIRST, next]);
    const [played, trial] = [reachCheckpoint(swap(start(level))), start(level)];
    trial.game.restartFrom(played.world.progress);
    expect(driven(trial)).toBe('next');
  });
});

test('a dock changes only the machine that is on it, and never a parked one', () => {
  const trial = start([FLOOR, FIRST, parked('gunner', 'on', [6, 0, 0]), dock('cube', 0, 0), dock('drone', 6, 0)]).idle(
    5,
  );
  expect(['first', 'on'].map((name) => trial.world.labelOf(trial.all(name)[0]).prefab)).toEqual(['cube', 'gunner']);
});

test('a ghost jumps to the new machine, even one of the same kind', () => {
  const trial = start([FLOOR, FIRST, parked('walker', 'next', [3, 0, 0])]);
  const track = LiveTrack.of(trial.game);
  trial.idle(6, () => track.extend()).play({ ticks: 8, hold: ['swap'] }, () => track.extend());
  expect([6, 7].map((tick) => distance(track.at(tick).position, trial.position('next')))).toEqual([3, 0]);
});

test('a build has the feature only for a game that can swap', () => {
  const uses = (entities: Placement[], rest = {}, code = ''): string[] => [
    ...featuresUsed([levelOf(entities, rest)], STOCK_RULES, code),
  ];
  expect(uses([FIRST])).not.toContain('swapping');
  expect(uses([FIRST, parked('cube', 'next', [2, 0, 0])])).toContain('swapping');
  expect(uses([FIRST], {}, 'e.spawn({prefab:t,player:{parked:!0}})')).toContain('swapping');
  expect(uses([FIRST], HOP_OUT)).toEqual(expect.arrayContaining(['swapping', 'cube']));
});
