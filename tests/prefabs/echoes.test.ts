import type { ScriptStep } from '../../src/formats/script';
import { getTriple } from '../../src/ecs/field';
import { liveEvents } from '../../src/world/events';
import type { Placement } from '../../src/world/prefab';
import { asEcho, driven, machine, MACHINES, parked, sizeOf, swap } from '../support/machines';
import { start } from '../support/start';
import { block, crate, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const AWAY = machine('walker', 'player', [40, 0, 0]);

function withEchoes(entities: readonly Placement[], rest = {}): Trial {
  return start(levelOf(entities, { echoes: 4, ...rest }));
}

function leaveEcho(trial: Trial): Trial {
  return trial.play({ ticks: 1, hold: ['echo'] });
}

function echoOf({ world }: Trial, echo = 1): number | undefined {
  return world.having('player').find((id) => world.columns.player.echo[id] === echo);
}

describe.each(MACHINES)('a %s', (prefab) => {
  const SCRIPT: ScriptStep[] = [
    { ticks: 20 },
    { ticks: 4, move: FORWARD },
    { ticks: 30, hold: ['jump'], move: [0.3, 0.2] },
    { ticks: 200, move: FORWARD, yaw: 20 },
  ];

  test("repeats its attempt's path to the bit, from inside the player and another echo", () => {
    const trial = withEchoes([FLOOR, machine(prefab, 'player', [0, 0, 0]), crate(5, [-20, 0.5, 0])]);
    const [first, again]: unknown[][] = [[], []];
    const { position } = trial.world.columns;
    for (const step of SCRIPT) trial.play(step, () => first.push(getTriple(position, trial.game.player)));
    leaveEcho(leaveEcho(trial).idle(10));
    trial.idle(first.length, () => again.push(getTriple(position, echoOf(trial))));
    expect(again.findIndex((at, tick) => String(at) !== String(first[tick]))).toBe(-1);
    expect(Math.abs(trial.position().x) + Math.abs(trial.position().z)).toBeLessThan(0.01);
  });

  test('is solid to its echo once they have parted', () => {
    const trial = leaveEcho(withEchoes([FLOOR, machine(prefab, 'player', [0, 0, 0])]).idle(5));
    const long = sizeOf(prefab)[2];
    trial.playUntil({ ticks: 200, move: [0, -0.5] }, () => trial.position().z < -long - 0.2);
    trial.play({ ticks: 120, move: [0, 0.5] });
    expect(trial.world.columns.position.z[echoOf(trial)] - trial.position().z).toBeGreaterThan(0.9 * long);
  });
});

test('shots, kicks and hands reach past a machine that has not yet parted', () => {
  const target: Placement = { prefab: 'glass', position: [0, 1.2, 1.2], size: [2, 2, 0.05] };
  for (const prefab of ['gunner', 'walker']) {
    const trial = leaveEcho(withEchoes([FLOOR, target, machine(prefab, 'player', [0, 0, 0])]).idle(1));
    expect(trial.play({ ticks: 30, hold: ['fire'] }).ticksOf('broken')).toHaveLength(1);
  }
  const box = { ...crate(3, [0, 0.25, 1.2]), size: [0.5, 0.5, 0.5] } as const;
  const trial = leaveEcho(withEchoes([FLOOR, box, machine('walker', 'player', [0, 0, 0])]).idle(1));
  expect(trial.play({ ticks: 5, hold: ['use'] }).ticksOf('picked-up')).toHaveLength(1);
});

describe.each(['an echo', 'a parked machine'])('%s', (kind) => {
  const here = { position: [0, 1, 0], size: [4, 4, 4], volume: { notices: 'all' } } as const;
  const beside = (prefab: string, things: Placement[], forward = 0): Trial => {
    const trial = start([AWAY, parked(prefab, 'other', [0, 0, 0]), ...things]);
    if (kind === 'an echo') asEcho(trial, 'other', forward);
    return trial;
  };

  test.each<[string, Placement]>([
    ['goal', { prefab: 'goal', ...here }],
    ['furnace', { prefab: 'furnace', ...here }],
    ['checkpoint', { prefab: 'checkpoint', ...here }],
    ['camera', { prefab: 'camera', position: [0, 1.5, -4], watcher: { patience: 0.2 } }],
    ['speaker', { prefab: 'npc', position: [0, 0.9, 1.5], dialogue: { lines: ['Hello.'] } }],
  ])('is nothing to a %s', (_, thing) => {
    for (const prefab of ['cube', 'walker']) {
      const { world, events } = beside(prefab, [FLOOR, thing]).idle(40);
      expect([world.outcome, world.progress.checkpoint, world.having('player').length]).toEqual(['playing', -1, 2]);
      expect(events.map(({ type }) => type).filter((type) => type !== 'impact')).toEqual([]);
    }
  });

  test.each(['cube', 'walker'])('falls out of the world alone, as a %s', (prefab) => {
    const trial = beside(prefab, [block([40, -0.5, 0], [4, 1, 4])]).idle(200);
    expect([trial.world.outcome, trial.all('other')]).toEqual(['playing', []]);
  });
});

test('an echo sets the trigger of a gate, and only the player reaches its checkpoint', () => {
  const gate: Placement = { prefab: 'gate', position: [0, 0.3, 4], checkpoint: {}, trigger: { sets: 'through' } };
  const trial = start([FLOOR, gate, machine('drone', 'player', [0, 0, -2]), parked('drone', 'other', [0, 0, 0])]);
  asEcho(trial, 'other', 1);
  expect([trial.idle(60).world.flags.has('through'), trial.world.progress.checkpoint]).toEqual([true, -1]);
  expect(trial.play({ ticks: 70, move: FORWARD }).world.progress.checkpoint).toBe(0);
});

test("an echo's wreck, light and shots are no business of the player's", () => {
  const ship = parked('ship', 'ship', [0, 3, 0], { hull: { strength: 1, safeSpeed: 0 } });
  const trial = start([FLOOR, AWAY, block([0, 3, 8], [9, 9, 1]), ship, parked('gunner', 'gunner', [20, 0, 0])]);
  asEcho(trial, 'gunner', 0, ['fire', 'flashlight', 'slow']);
  for (let crash = 0; crash < 6; crash++) {
    asEcho(trial, 'ship', crash % 2 ? -1 : 1, ['assist']);
    trial.idle(crash % 2 ? 30 : 200);
  }
  expect([trial.world.columns.hull.damage[trial.all('ship')[0]], trial.world.outcome]).toEqual([
    expect.closeTo(1),
    'playing',
  ]);
  const own = liveEvents(trial.events).map(({ type }) => type);
  expect(own.filter((type) => ['contact', 'shot', 'flashlight', 'slow', 'assist'].includes(type))).toEqual([]);
});

test('an echo refills only its own gun', () => {
  const armed = (name: string, x: number): Placement => parked('gunner', name, [x, 0, 0], { gun: { ammo: 0 } });
  const trial = start([
    FLOOR,
    { ...armed('player', 9), player: {} },
    armed('other', 0),
    { prefab: 'rivets', position: [0, 0.5, 0.5] },
  ]);
  asEcho(trial, 'other');
  trial.idle(3);
  expect(['player', 'other'].map((name) => trial.world.columns.gun.ammo[trial.all(name)[0]] > 0)).toEqual([
    false,
    true,
  ]);
});

test('a dock changes an echo, and leaves the player and the flags alone', () => {
  const dock: Placement = { prefab: 'dock', position: [0, 1, 3], dock: { prefab: 'cube' } };
  const trial = withEchoes([FLOOR, dock, machine('walker', 'player', [0, 0, 0])]).play({ ticks: 60, move: FORWARD });
  const { world, game } = leaveEcho(trial).idle(60);
  expect([world.labelOf(echoOf(trial)).prefab, game.machine.name, [...world.flags]]).toEqual(['cube', 'walker', []]);
});

test('an echo swaps and hops out, as its attempt did', () => {
  const trial = withEchoes([FLOOR, machine('walker', 'player', [0, 0, 0]), parked('gunner', 'next', [0, 0, 6])], {
    hopOut: { prefab: 'cube' },
  });
  swap(swap(trial.play({ ticks: 50, move: FORWARD })).play({ ticks: 60, move: FORWARD }));
  const { world } = leaveEcho(trial).idle(70);
  expect([world.targetOf(echoOf(trial)), driven(trial), [...world.flags]]).toEqual(['next', 'player', []]);
  expect(trial.idle(60).world.targetOf(echoOf(trial))).toBe('cube');
});

test('an echo starts in the machine that its attempt started in', () => {
  const checkpoint: Placement = { prefab: 'checkpoint', position: [2, 1, 5] };
  const trial = withEchoes([
    FLOOR,
    checkpoint,
    machine('walker', 'player', [0, 0, 0]),
    parked('gunner', 'next', [2, 0, 0]),
  ]);
  const { world } = leaveEcho(leaveEcho(swap(trial).play({ ticks: 80, move: FORWARD })).idle(2));
  expect([driven(trial), ...[1, 2].map((echo) => world.labelOf(echoOf(trial, echo)).prefab)]).toEqual([
    'next',
    'walker',
    'gunner',
  ]);
});
