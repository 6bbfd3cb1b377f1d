import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { call, scratch } from '../support/command';
import { cube, FLOOR } from '../support/trial';

const { folder, write } = scratch('offcut-outputs-');
const LEVEL = { format: 1, name: 'Room', entities: [FLOOR, cube()] };
const level = write('room.json', LEVEL);
const script = write('script.json', [{ ticks: 2 }]);
const read = (file: string): string => readFileSync(file, 'utf8');

describe.each([
  ['--save', 'save', '--record'],
  ['--record', 'replay', '--save'],
])('%s', (flag, kind, otherFlag) => {
  async function expectRefusal(file: string): Promise<void> {
    const before = read(file);
    expect(await call('run', level, '--script', script, '--every', '1', flag, file)).toEqual({
      status: 1,
      out: [],
      errors: [expect.stringContaining(`${file}: this is not a ${kind}`)],
    });
    expect(read(file)).toBe(before);
  }

  test.each([
    ['the level', level],
    ['the script', script],
    ['a module', write('level.ts', 'export default {};')],
    ['notes', write('notes.txt', 'Buy glue')],
  ])('leaves %s as it is, and does not run', (_what, file) => expectRefusal(file));

  test('leaves a file of the other kind, and the level behind a link', async () => {
    const [other, link] = [join(folder, `not-${kind}`), join(folder, `level-link-${kind}`)];
    await call('run', level, '--ticks', '1', otherFlag, other);
    await expectRefusal(other);
    symlinkSync(level, link);
    await expectRefusal(link);
  });

  test('replaces an empty file, and then its own through a link', async () => {
    const [file, link] = [write(`own-${kind}`, ''), join(folder, `own-link-${kind}`)];
    symlinkSync(file, link);
    expect((await call('run', level, '--ticks', '1', flag, file)).status).toBe(0);
    expect((await call('run', level, '--ticks', '7', flag, link)).status).toBe(0);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    const { out } = await call('run', level, kind === 'save' ? '--load' : '--replay', file, '--json');
    expect(JSON.parse(out[0]).tick).toBe(7);
  });

  test('finds a missing folder before the run', async () => {
    const result = await call('run', level, '--ticks', '2', '--every', '1', flag, join(folder, 'none', 'file'));
    expect(result).toEqual({ status: 1, out: [], errors: [expect.stringContaining('cannot be written')] });
  });
});

test('a save that would not load is not written', async () => {
  const drifter = { prefab: 'decor', position: [999_999, 0, 0], velocity: [100, 0, 0] };
  const drifting = write('drifting.json', { ...LEVEL, entities: [...LEVEL.entities, drifter] });
  const file = join(folder, 'drifted.json');
  const { status, errors } = await call('run', drifting, '--ticks', '60', '--save', file);
  expect([status, existsSync(file)]).toEqual([1, false]);
  expect(errors).toEqual([expect.stringContaining('not written, as the save would not load')]);
});
