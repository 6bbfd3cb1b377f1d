import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../src/sim/report';
import { call, scratch } from '../support/command';
import { BUSY_RANGE, TOUR } from '../support/shooting-range';
import { block, cube, FLOOR, FORWARD, levelOf } from '../support/trial';

const { folder, write } = scratch('offcut-replays-');

async function run(...args: string[]): Promise<Report[]> {
  const { status, out, errors } = await call('run', '--json', ...args);
  expect([status, errors]).toEqual([0, []]);
  return out.map((line) => JSON.parse(line));
}

const LANE = levelOf(
  [
    FLOOR,
    { prefab: 'furnace', position: [3, 1, 0], size: [1, 2, 2] },
    { prefab: 'goal', position: [0, 1, 8], size: [2, 2, 2] },
    cube(),
  ],
  { name: 'Lane', route: [{ steps: [{ do: 'go', to: [0, 0.5, 8] }] }] },
);
const BURN = { ticks: 80, yaw: 90, move: FORWARD };
const [lane, range] = [write('lane.json', LANE), write('range.json', BUSY_RANGE)];
const [tour, burn] = [write('tour.json', TOUR), write('burn.json', [BURN])];
const retry = write('retry.json', [BURN, { ticks: 1, hold: ['restart'] }, { ticks: 300, yaw: 0, move: FORWARD }]);
const [file, copy, save] = ['run.json', 'copy.json', 'save.json'].map((name) => join(folder, name));

test.each([
  ['a script with a seed', range, ['--script', tour, '--seed', '9'], 'playing'],
  ['a sloppy route', lane, ['--route', '--sloppy', '--seed', '4'], 'won'],
  ['idle ticks', range, ['--ticks', '30'], 'playing'],
  ['nothing', lane, [], 'playing'],
  ['a loss', lane, ['--script', burn], 'lost'],
  ['a loss and a restart', lane, ['--script', retry], 'won'],
  ['a loss that was cut off before its restart', lane, ['--script', retry, '--ticks', '75'], 'lost'],
])('a replay of %s gives the same reports, and records to the same file', async (_, level, flags, outcome) => {
  const reports = await run(level, ...flags, '--every', '50', '--record', file);
  expect(reports.at(-1)?.outcome).toBe(outcome);
  expect(await run(level, '--replay', file, '--every', '50', '--record', copy)).toEqual(reports);
  expect(readFileSync(copy, 'utf8')).toBe(readFileSync(file, 'utf8'));
});

test('--ticks cuts a replay short or idles on past it, and a replay carries the save that it began from', async () => {
  await run(range, '--script', tour, '--ticks', '60', '--record', file);
  expect(await run(range, '--replay', file, '--ticks', '40', '--save', save)).toEqual(
    await run(range, '--script', tour, '--ticks', '40'),
  );
  expect((await run(range, '--replay', file, '--ticks', '70'))[0].tick).toBe(70);
  const loaded = await run(range, '--load', save, '--script', burn, '--record', file);
  expect(await run(range, '--replay', file, '--load', save)).toEqual(loaded);
  rmSync(save);
  expect(await run(range, '--replay', file)).toEqual(loaded);
  expect((await call('check', file)).out[0]).toMatch(/valid replay of "Busy range".*no record, as a save was loaded/);
});

test('a replay that diverges names the first tick at which anything moves differently', async () => {
  const before = await run(lane, '--route', '--every', '1', '--record', file);
  const walled = write('walled.json', { ...LANE, entities: [...LANE.entities, block([0, 1, 4], [9, 2, 1])] });
  const after = await run(walled, '--script', write('on.json', [{ ticks: 90, move: FORWARD }]), '--every', '1');
  const stopped = after.find(({ entities }, i) => entities[3].velocity[2] < before[i].entities[3].velocity[2] - 0.1);
  const { status, out, errors } = await call('run', walled, '--replay', file);
  expect([status, out, errors.length]).toEqual([1, [], 1]);
  expect(errors[0]).toMatch(/run.json: the replay diverges at tick \d+: .*the level has changed/);
  expect(Math.abs(Number(/tick (\d+)/.exec(errors[0])?.[1]) - (stopped?.tick ?? NaN))).toBeLessThanOrEqual(1);
});

test('a change that moves nothing is caught by a hash', async () => {
  await run(lane, '--ticks', '200', '--record', file);
  const wider = write('wider.json', {
    ...LANE,
    entities: LANE.entities.with(2, { ...LANE.entities[2], size: [3, 2, 2] }),
  });
  const { status, errors } = await call('run', wider, '--replay', file);
  expect([status, errors]).toEqual([1, [expect.stringMatching(/diverges at tick 120: the motion is as recorded/)]]);
});

test.each([
  [['run', range, '--replay', file], 1, /is "Lane", so this is not a replay of "Busy range"/],
  [['run', lane, '--replay', tour], 1, /tour.json: not a replay/],
  [['run', file], 1, /this is a replay, not a level/],
  [['run', lane, '--record', join(folder, 'no/such.json')], 1, /such.json: cannot be written/],
  [['run', lane, '--replay', file, '--route'], 2, /--replay cannot be combined/],
  [['run', lane, '--replay', file, '--script', tour], 2, /--replay cannot be combined/],
  [['run', lane, '--replay', file, '--seed', '2'], 2, /recorded with seed 1/],
  [['run', lane, '--replay', file, '--load', save], 2, /--load conflicts/],
  [['run', lane, '--record', copy, '--save', copy], 2, /the same file/],
])('wrong call %# is refused', async (args, status, message) => {
  await run(lane, '--ticks', '1', '--record', file);
  expect(await call(...args)).toEqual({ status, out: [], errors: [expect.stringMatching(message)] });
});
