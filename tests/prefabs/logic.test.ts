import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { warningsOf } from '../support/stock';
import { crate, cube, FLOOR, FORWARD, gunner, levelOf, type Trial } from '../support/trial';

const part = (prefab: string, fields: object) => ({ prefab, position: [9, 1, 0], [prefab]: fields }) as Placement;
const plate = (sets: string, z: number, x = 0): Placement => ({
  prefab: 'plate',
  position: [x, 0.05, z],
  plate: { sets },
});
const flagsOf = ({ world }: Trial) => [...world.flags].sort();
const walkPast = (trial: Trial, z: number) =>
  trial.playUntil({ ticks: 900, move: FORWARD }, () => trial.position().z > z);

describe.each(['cube', 'walker', 'gunner'])('the %s', (prefab) => {
  test.each(['plate', 'sensor'])('is counted once by each %s that it crosses', (kind) => {
    const pads = [4, 9, 14].map(
      (z) => ({ prefab: kind, position: [0, 0.05, z], [kind]: { sets: 'step' } }) as Placement,
    );
    const player: Placement = { prefab, name: 'player', position: [0, 0.9, 0] };
    const trial = start([FLOOR, player, ...pads, part('counter', { when: 'step', limit: 9 })]);
    walkPast(trial, 17);
    expect(trial.world.columns.counter.count[trial.all('counter')[0]]).toBe(3);
    expect(flagsOf(trial)).toEqual([]);
  });
});

test('two parts on one entity each drive their flag', () => {
  const both = { ...plate('down', 0), toggle: { when: 'down', sets: 'flipped' } };
  expect(flagsOf(start([FLOOR, cube(), both]).idle(5))).toEqual(['down', 'flipped']);
});

test('each part of a chain adds one tick, in whatever order they are placed', () => {
  const chain = [0, 1, 2, 3].map((i) => part('relay', { when: `f${i}`, sets: `f${i + 1}` }));
  for (const parts of [chain, chain.toReversed()])
    expect(
      start([FLOOR, cube(), plate('f0', 0), ...parts])
        .idle(9)
        .ticksOf('flag'),
    ).toEqual([1, 2, 3, 4, 5]);
});

test('relays are settled before the first tick, and what holds then is not a press', () => {
  const trial = start([
    FLOOR,
    cube(),
    { prefab: 'furnace', position: [0, 1, 0], volume: { when: '!safe' } },
    part('relay', { when: 'calm', sets: 'safe' }),
    part('relay', { when: '!alarm', sets: 'calm' }),
    ...['toggle', 'timer'].map((prefab) => part(prefab, { when: 'safe', sets: prefab })),
    part('counter', { when: 'safe', limit: 1, sets: 'counter' }),
  ]);
  expect(flagsOf(trial)).toEqual(['calm', 'safe']);
  expect(flagsOf(trial.idle(30))).toEqual(['calm', 'safe']);
  expect(trial.world.outcome).toBe('playing');
});

test('a relay that undoes itself flips once a tick', () => {
  const trial = start([FLOOR, cube(), part('relay', { when: '!loop', sets: 'loop' })]).idle(100);
  expect(trial.ticksOf('flag')).toHaveLength(50);
});

describe('with a checkpoint beyond a plate', () => {
  const level: Placement[] = [
    FLOOR,
    gunner(),
    plate('step', 3),
    { prefab: 'checkpoint', position: [0, 1, 7], checkpoint: { flags: [] } },
    plate('step', 11),
    part('toggle', { when: 'step', sets: 'toggle' }),
    part('counter', { when: 'step', limit: 2, sets: 'counter' }),
    part('timer', { when: 'step', seconds: 4, sets: 'timer' }),
    part('delay', { when: 'toggle', seconds: 9, sets: 'delay' }),
    part('relay', { any: ['step', 'relay'], sets: 'relay' }),
    // A crate that the level puts on a plate presses it again after each restart, which must not count.
    plate('load', 0, 5),
    crate(10, [5, 0.5, 0]),
    part('relay', { when: 'load', sets: 'loaded' }),
    part('toggle', { when: 'load', sets: 'near' }),
    part('toggle', { when: 'loaded', sets: 'far' }),
  ];
  const stateOf = (trial: Trial) => {
    const { counter, timer, delay } = trial.world.columns;
    const [count, left, waited] = [counter.count, timer.left, delay.waited].map(
      (column, i) => column[trial.all(['counter', 'timer', 'delay'][i])[0]],
    );
    return { flags: flagsOf(trial), count, left: left.toFixed(1), waited: waited.toFixed(1) };
  };

  test('a restart gives every part back as it was on arrival', () => {
    const straight = start(level);
    straight.playUntil({ ticks: 900, move: FORWARD }, () => straight.world.progress.checkpoint === 0);
    const expected = stateOf(straight.idle(29));
    expect(expected.flags).toEqual(['far', 'load', 'loaded', 'near', 'relay', 'timer', 'toggle']);

    const trial = walkPast(start(level), 14);
    expect(flagsOf(trial)).toContain('counter');
    expect(stateOf(trial.restart().idle(30))).toEqual(expected);
  });

  test('a save goes on as the game would have', () => {
    const [first, second] = [
      walkPast(start(level.filter(({ prefab }) => prefab !== 'crate')), 5),
      start(level.filter(({ prefab }) => prefab !== 'crate')),
    ];
    second.game.load(first.game.save());
    for (const trial of [first, second]) walkPast(trial, 14).idle(300);
    expect(hashWorld(second.world)).toBe(hashWorld(first.world));
  });

  test('a jump to a checkpoint turns on the parts whose flags it lists', () => {
    const trial = start(level.slice(0, 10));
    const flags = ['counter', 'delay', 'relay', 'timer', 'toggle'];
    trial.game.restartFrom({ checkpoint: 0, flags });
    expect(flagsOf(trial.idle(30))).toEqual(flags);
  });
});

test('the warnings know what the parts set, and every field that they wait in', () => {
  const level = levelOf([
    cube(),
    part('sensor', { sets: 'step' }),
    part('relay', { any: ['step', 'stpe'], sets: 'either' }),
    part('counter', { when: 'either', reset: 'wipe', sets: 'full' }),
    part('door', { when: 'full' }),
  ]);
  expect(warningsOf(level, 'mine')).toEqual([
    expect.stringContaining('entities[2].relay.any waits on the flag "stpe", which nothing sets'),
    expect.stringContaining('entities[3].counter.reset waits on the flag "wipe", which nothing sets'),
  ]);
});
