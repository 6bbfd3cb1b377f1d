import type { Triple } from '../../../src/math/vector';
import { useOf } from '../../../src/systems/walker/use';
import { hashWorld } from '../../../src/world/hash';
import type { Placement } from '../../../src/world/prefab';
import { start } from '../../support/start';
import { PLAYER_PREFABS } from '../../support/stock';
import { block, cube, FLOOR, FORWARD, levelOf, type Trial } from '../../support/trial';
import { count, npc, offBy, tap, walker } from '../../support/yard';

const AHEAD: Triple = [0, 0.9, 2];

function typed(trial: Trial): number {
  return trial.world.columns.dialogue.typed[trial.all('npc')[0]];
}

describe('starting', () => {
  test.each([0, 0.9, 1])('begins at the radius of someone at height %d', (y) => {
    const trial = start([FLOOR, walker(), npc([0, y, 3], { radius: 1.2 })]);
    trial.playUntil({ ticks: 60, move: FORWARD }, () => count(trial, 'dialogue-start') > 0);
    expect(trial.position().z).toBeGreaterThan(1.79);
    expect(trial.position().z).toBeLessThan(2);
  });

  test.each<[string, Placement, Placement]>([
    ['a radius too small to enter', walker(), npc(AHEAD, { radius: 0.01 })],
    ['passing at speed', walker(undefined, { character: { speed: 600 } }), npc([1, 0.9, 20], { radius: 1.05 })],
    ...PLAYER_PREFABS.map((name): [string, Placement, Placement] => [name, cube([0, 1, 0], name), npc([0, 0.9, 6])]),
  ])('begins once for %s', (_name, player, talker) => {
    const trial = start([FLOOR, player, talker]).play({ ticks: 90, move: FORWARD });
    expect(trial.events.filter(({ type }) => type === 'dialogue-start')).toMatchObject([{ target: 'npc' }]);
  });

  test('nobody with nothing to say takes control, nor anyone a storey up', () => {
    const trial = start([FLOOR, walker(), npc(AHEAD, { lines: [] }), npc([0, 3.9, 0])]);
    expect(count(tap(trial, 'use'), 'dialogue-start')).toBe(0);
  });

  test('two who stand together talk in turn', () => {
    const trial = start([FLOOR, walker(), npc([1, 0.9, 2], {}, { name: 'far' }), npc([-0.5, 0.9, 1.5])]);
    tap(tap(trial.idle(1), 'use', 2), 'use', 2);
    const talk = trial.events.flatMap((event) => (event.type.startsWith('dialogue') ? [event] : []));
    expect(talk).toMatchObject(['npc', 'npc', 'far', 'far'].map((target) => ({ target })));
  });
});

describe('reading', () => {
  test('only a fresh press advances, and the next line types from the start', () => {
    const trial = start([FLOOR, walker(), npc(AHEAD, { lines: ['é'.repeat(10_000), '<b>👩‍👩‍👧</b>', ''], pace: 60 })]);
    expect(typed(trial.play({ ticks: 11, hold: ['use'] }))).toBeCloseTo(10);
    expect(typed(trial.idle(1).play({ ticks: 10, hold: ['fire'] }))).toBe(10_000);
    expect(typed(trial.idle(1).play({ ticks: 4, hold: ['use'] }))).toBeCloseTo(3);
    expect(typed(tap(trial.idle(1), 'use'))).toBe(12);
    expect(count(tap(trial, 'use'), 'dialogue-end')).toBe(0);
    expect(count(tap(trial, 'use'), 'dialogue-end')).toBe(1);
  });

  test.each(['use', 'fire'] as const)('input is taken away, and a closing %s does nothing else', (action) => {
    const can: Placement = { prefab: 'can', position: [0.8, 0.17, 0] };
    const trial = start([FLOOR, walker(), can, npc([0, 0.9, 1.55], {}, { yaw: 180 })]);
    trial.play({ ticks: 30, move: [0, -1], hold: ['jump', 'flashlight'] });
    expect(offBy(trial, [0, 0.9, 0])).toBeLessThan(0.01);
    trial.play({ ticks: 10, move: [0, -1], hold: [action, 'jump'] });
    expect(trial.position().z).toBeLessThan(-0.3);
    const types = trial.events.map(({ type }) => type).filter((type) => type !== 'impact');
    expect(types).toEqual(['flashlight', 'dialogue-start', 'dialogue-end']);
  });

  test('later only `use` nearby replays it, with the lines that are due', () => {
    const lines = [
      { text: 'A', when: '!met', sets: 'a' },
      { text: 'B', when: 'met', sets: 'b' },
    ];
    const trial = tap(start([FLOOR, walker(), npc(AHEAD, { lines, sets: 'met' })]).idle(5), 'use');
    expect([...trial.world.flags]).toEqual(['a', 'met']);
    tap(trial.play({ ticks: 40, move: [0, -1] }), 'use').play({ ticks: 50, move: FORWARD });
    expect(count(trial, 'dialogue-start')).toBe(1);
    expect([...tap(trial, 'use', 3).world.flags]).toEqual(['a', 'met', 'b']);
  });

  test('a loss ends it unheard, and a restart begins it afresh', () => {
    const fire: Placement = { prefab: 'furnace', position: [0, 1, 0] };
    const trial = start([FLOOR, walker(), fire, npc(AHEAD, { sets: 'met' })]).idle(5);
    expect([count(trial, 'dialogue-end'), trial.world.flags.size]).toEqual([1, 0]);
    expect(count(trial.restart().idle(1), 'dialogue-start')).toBe(2);
  });

  test('a save made in the middle goes on alike', () => {
    const level = [FLOOR, walker(), npc(AHEAD, { lines: ['One, two, three.', { text: 'Four', sets: 'x' }] })];
    const [trial, copy] = [start(level).play({ ticks: 9, hold: ['use'] }), start(level)];
    copy.game.load(structuredClone(trial.game.save()));
    for (const each of [trial, copy]) tap(each.play({ ticks: 9, hold: ['use'] }).idle(1), 'use', 2);
    expect(hashWorld(copy.world)).toBe(hashWorld(trial.world));
  });

  test.each([
    ['Hello', /dialogue\.lines must be a list/],
    [[3], /dialogue\.lines\[0\] must be/],
    [[{ txt: 'Hello' }], /dialogue\.lines\[0\]\.te?xt/],
  ])('lines of %j are refused', (lines, message) => {
    expect(() => levelOf([npc(AHEAD, { lines: lines as never })])).toThrow(message);
  });
});

describe('the spot', () => {
  test.each<[number, Triple, Triple, number]>([
    [0, [0, 0.9, -2], [0, 0.9, 1.55], 2.5],
    [90, [-1, 1.8, 1], [1.55, 0.9, 0], 2.5],
    [180, [0, 0.9, -0.8], [0, 0.9, -1.55], 2.5],
    [-90, [20, 0.9, 0], [-1.55, 0.9, 0], 1000],
  ])('is in front of someone at yaw %d, from %j', (yaw, from, spot, radius) => {
    const trial = start([FLOOR, walker(from), npc([0, 0.9, 0], { radius }, { yaw })]).idle(radius > 10 ? 400 : 200);
    expect(offBy(trial, spot)).toBeLessThan(0.1);
    const turn = trial.world.columns.walker.facing[trial.all('player')[0]] - yaw;
    expect(Math.cos((turn * Math.PI) / 180)).toBeLessThan(-0.99);
  });

  const ledge = block([0, -0.5, -4.5], [10, 1, 11]);
  const blocked: [string, Placement[]][] = [
    ['a wall', [FLOOR, block([0, 1, 1.5], [10, 2, 1])]],
    ['a low crate', [FLOOR, { prefab: 'crate', position: [0, 0.25, 1.5], size: [4, 0.5, 1] }]],
    ['a wall before it', [FLOOR, block([0, 1, 0.6], [10, 2, 0.2]), block([0.6, 1, 0], [0.2, 2, 10])]],
    ['a pit', [ledge]],
    ['a furnace', [FLOOR, { prefab: 'furnace', position: [0, 1, 2] }]],
    ['a belt', [ledge, { prefab: 'conveyor', position: [0, -0.25, 3], size: [10, 0.5, 4] }]],
  ];
  describe.each([walker([2, 0.9, -1]), cube([2, 0.5, -1])])('for the $prefab', (player) => {
    test.each(blocked)('%s there does no harm', (_name, rest) => {
      const trial = start([...rest, player, npc([0, 0.9, 0])]).idle(150);
      expect([trial.world.outcome, trial.grounded]).toEqual(['playing', true]);
      expect(trial.position().z).toBeLessThan(1);
      expect(count(tap(trial, 'use'), 'dialogue-end')).toBe(1);
    });
  });

  test('a belt does not carry a listener off', () => {
    const belt: Placement = { prefab: 'conveyor', position: [0, -0.25, 0] };
    const trial = start([belt, walker(), npc([2, 0.9, 0])]).idle(200);
    expect(offBy(trial, [0, 0.9, 0])).toBeLessThan(1.5);
  });
});

test('what lies at the feet of a talker can be picked up', () => {
  const trial = start([
    FLOOR,
    walker(),
    { prefab: 'can', position: [0, 0.17, 1] },
    npc([0, 0.9, 1.55], {}, { yaw: 180 }),
  ]);
  expect(count(tap(trial.idle(20), 'use', 2), 'picked-up')).toBe(1);
});

test('`use` goes to the nearer of a talker and a thing, and with full hands talks only face to face', () => {
  const can: Placement = { prefab: 'can', position: [0.6, 0.17, 0] };
  const trial = start([FLOOR, walker(), can, npc([0, 0.9, 1.55], { radius: 6 }, { yaw: 180 })]).idle(20);
  const does = (): string | undefined => useOf(trial.all('player')[0], trial.world.columns, trial.world)?.does;
  expect(does()).toBeUndefined();
  tap(trial, 'use');
  expect(does()).toBe('pick-up');
  expect([count(tap(trial, 'use'), 'picked-up'), does()]).toEqual([1, 'talk']);
  trial.play({ ticks: 20, move: [0, -1] });
  expect(does()).toBe('put-down');
  expect([count(tap(trial, 'use'), 'put-down'), count(trial, 'dialogue-start')]).toEqual([1, 1]);
});
