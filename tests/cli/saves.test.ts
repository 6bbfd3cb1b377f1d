import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as serving from '../../src/cli/serve';
import type { RunningServer } from '../../src/cli/server';
import type { Report } from '../../src/sim/report';
import { call, scratch } from '../support/command';
import { BUSY_RANGE, STILL_RANGE, TOUR } from '../support/shooting-range';

const serve = jest.spyOn(serving, 'serve').mockResolvedValue({ url: 'http://127.0.0.1:8080/' } as RunningServer);

const { folder, write } = scratch('offcut-saves-');

async function run(...args: string[]): Promise<Report> {
  const { status, out, errors } = await call('run', '--json', ...args);
  expect([status, errors, out.length]).toEqual([0, [], 1]);
  return { ...JSON.parse(out[0]), events: [] };
}

const [still, busy] = [write('still.json', STILL_RANGE), write('busy.json', BUSY_RANGE)];
const [first, rest] = [write('first.json', TOUR.slice(0, 15)), write('rest.json', TOUR.slice(15))];
const save = join(folder, 'save.json');

test('a save loads to the same report, by --load or as the level, with no input or no ticks', async () => {
  const before = await run(busy, '--script', first, '--save', save);
  expect(before).toEqual(await run(busy, '--script', first));
  for (const args of [
    [busy, '--load', save],
    [busy, '--load', save, '--ticks', '0', '--script', rest],
    [save],
    [save, '--load', save, '--seed', '7'],
  ]) {
    expect(await run(...args)).toEqual(before);
  }
  expect(await run(save, '--script', rest)).toEqual(await run(busy, '--load', save, '--script', rest));
  expect((await run(save, '--ticks', '10', '--save', save)).tick).toBe(before.tick + 10);
});

test('with no rigid body, a run in two halves is the whole run', async () => {
  await run(still, '--script', first, '--save', save);
  expect(await run(still, '--load', save, '--script', rest)).toEqual(
    await run(still, '--script', write('all.json', TOUR)),
  );
});

test('a built-in level saves and loads', async () => {
  const before = await run('works', '--route', '--ticks', '30', '--save', save);
  expect(await run('works', '--load', save)).toEqual(before);
});

test('a lost game stays lost until a restart', async () => {
  const level = write('void.json', { format: 1, name: 'Void', entities: [{ prefab: 'gunner', position: [0, 0, 0] }] });
  const lost = await run(level, '--ticks', '500', '--save', save);
  expect([lost.outcome, await run(save, '--ticks', '10')]).toEqual(['lost', lost]);
  expect(
    (await run(save, '--script', write('again.json', [{ ticks: 2 }, { ticks: 1, hold: ['restart'] }]))).outcome,
  ).toBe('playing');
});

test('check and play take a save', async () => {
  await run(still, '--script', first, '--save', save);
  expect(await call('check', save)).toMatchObject({ status: 0, out: [expect.stringContaining('is a valid save')] });
  await call('play', save);
  expect(serve).toHaveBeenLastCalledWith(expect.objectContaining({ level: { json: readFileSync(save, 'utf8') } }));
});

test('a save of an older draft of the level goes on in that draft, and says so', async () => {
  const { hash } = await run(still, '--ticks', '5', '--save', save);
  const redrafted = write('redrafted.json', { ...STILL_RANGE, entities: [] });
  expect(await call('run', redrafted, '--load', save)).toEqual({
    status: 0,
    out: [expect.stringContaining(hash)],
    errors: [expect.stringContaining('has changed since this was saved')],
  });
});

test.each<[string, (text: string) => string, string]>([
  ['truncated', (text) => text.slice(0, -200), 'not valid JSON'],
  ['empty', () => '', 'the file is empty'],
  ['edited', (text) => text.replace('"tick": 5', '"tick": 6'), 'save.checksum does not match'],
  ['newer', (text) => text.replace(/("save": {\s*"format": )1/, '$12'), 'save.format is 2, which is newer'],
  ['plain-level', () => JSON.stringify(STILL_RANGE), 'not a save'],
  ['other-level', (text) => text, 'this is not a save of "Busy range"'],
])('--load refuses the %s file', async (name, spoil, cause) => {
  await run(still, '--ticks', '5', '--save', save);
  const file = write(`${name}.json`, spoil(readFileSync(save, 'utf8')));
  const { status, out, errors } = await call('run', name === 'other-level' ? busy : still, '--load', file);
  expect([status, out, errors]).toEqual([1, [], [expect.stringContaining(cause)]]);
  expect(errors[0].startsWith(`${file}: `)).toBe(true);
});

test.each(['nowhere/save.json', 'still.json/save.json', 'folder', 'x'.repeat(300)])(
  '--save to a bad path leaves nothing behind (%#)',
  async (path) => {
    mkdirSync(join(folder, 'folder'), { recursive: true });
    const before = readdirSync(folder, { recursive: true });
    const file = join(folder, path);
    expect(await call('run', still, '--save', file)).toEqual({
      status: 1,
      out: [],
      errors: [expect.stringContaining(`${file}: cannot be written: `)],
    });
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  },
);

(process.platform === 'win32' ? test.skip : test)('--save writes through a link', async () => {
  const [link, target] = [join(folder, 'link.json'), write('target.json', '')];
  symlinkSync(target, link);
  const before = await run(still, '--save', link);
  expect([lstatSync(link).isSymbolicLink(), await run(target)]).toEqual([true, before]);
});
