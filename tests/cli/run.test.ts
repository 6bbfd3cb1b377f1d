import { join } from 'node:path';
import { offcut } from '../../src/cli/commands';
import { call, scratch } from '../support/command';
import { GAME, LEVEL_IDS, loadBuiltIn, warningsOf } from '../support/stock';
import { cube, FLOOR } from '../support/trial';

const { folder, write } = scratch('offcut-run-');
const GOAL = { prefab: 'goal', position: [6, 1, 0] };
const go = (x: number, z = 0) => ({ do: 'go', to: [x, 0.5, z] });
const room = (things: object[], ...steps: object[]): string =>
  write('room.json', { format: 1, name: 'Room', entities: [FLOOR, cube(), ...things], route: [{ steps }] });

test('run prints the warnings that check does', async () => {
  const level = room([{ prefab: 'door', position: [4, 1, 0], door: { when: 'never' } }]);
  const { errors } = await call('check', level);
  expect(errors).toEqual([expect.stringContaining('"never", which nothing sets')]);
  expect(await call('run', level, '--json')).toMatchObject({ status: 0, errors });
});

test.each([[[]], [['works', '--script']], [['works', '--load']], [['works', '--replay']]])(
  'run %j refuses a file with a key given twice',
  async (args) => {
    const file = write('twice.json', '{\n"entities": [],\n"entities": []\n}');
    const message = `${file}: line 3, column 1: the key "entities" is given twice`;
    expect(await call('run', ...args, file)).toEqual({
      status: 1,
      out: [],
      errors: [expect.stringContaining(message)],
    });
  },
);

test.each(LEVEL_IDS)('%s has no warnings', async (id) => {
  expect(warningsOf((await loadBuiltIn(id))!, id)).toEqual([]);
});

describe('once its output is closed', () => {
  async function firstLineOf(...args: string[]): Promise<[number, number]> {
    const lines: string[] = [];
    const terminal = { out: (line: string) => lines.push(line), error: jest.fn(), isClosed: () => lines.length > 0 };
    return [await offcut(['run', room([]), '--every', '1', ...args], terminal, GAME), lines.length];
  }

  test('a run stops', async () => {
    expect(await firstLineOf('--ticks', '1000000000')).toEqual([0, 1]);
  });

  test('a run with a save to write goes on to its end', async () => {
    const save = join(folder, 'closed.json');
    expect(await firstLineOf('--ticks', '30', '--save', save)).toEqual([0, 1]);
    expect(JSON.parse((await call('run', save, '--json')).out[0]).tick).toBe(30);
  });
});

describe('a route', () => {
  test('that gives up exits 3, and its last report says why', async () => {
    const { status, out, errors } = await call('run', room([GOAL], go(2)), '--route', '--json', '--every', '1');
    const failures = out.map((line) => JSON.parse(line).routeFailure);
    expect([status, failures.pop()]).toEqual([3, 'the route ended before the level was won']);
    expect(new Set(failures)).toEqual(new Set([undefined]));
    expect(errors).toEqual(['The autopilot stopped: the route ended before the level was won.']);
  });

  test.each([
    ['wins', [GOAL], []],
    ['is cut short by --ticks', [GOAL], ['--ticks', '5']],
    ['ends in a level with no goal', [], []],
  ])('that %s has not failed', async (_what, things, flags) => {
    const { status, out, errors } = await call('run', room(things, go(6)), '--route', '--json', ...flags);
    expect([status, errors, JSON.parse(out[0]).routeFailure]).toEqual([0, [], undefined]);
  });

  async function resume(level: string, script: object[]): Promise<{ saved: string; events: string[] }> {
    const save = join(folder, 'resumed.json');
    const before = await call('run', level, '--script', write('script.json', script), '--save', save, '--json');
    const { status, out } = await call('run', level, '--load', save, '--route', '--json');
    const { outcome, events } = JSON.parse(out[0]);
    expect([status, outcome]).toEqual([0, 'won']);
    return { saved: JSON.parse(before.out[0]).outcome, events: events.map(({ type }: { type: string }) => type) };
  }

  test('restarts a save that is lost', async () => {
    const level = room([GOAL, { prefab: 'furnace', position: [0, 1, -3] }], go(6));
    const { saved, events } = await resume(level, [{ ticks: 100, move: [0, -1] }]);
    expect(saved).toBe('lost');
    expect(events).toContain('restart');
  });

  test('restarts a save that has no way on', async () => {
    const lid = {
      prefab: 'door',
      position: [0, 30, -3],
      size: [120, 20, 1],
      door: { travel: [0, -20, 0], when: 'shut' },
    };
    const trigger = { prefab: 'trigger', position: [0, 1, -6], size: [4, 2, 1], trigger: { sets: 'shut' } };
    const level = room([GOAL, lid, trigger], go(6));
    const { saved, events } = await resume(level, [{ ticks: 90, move: [0, -1] }, { ticks: 180 }]);
    expect(saved).toBe('playing');
    expect(events).toContain('restart');
  });
});
