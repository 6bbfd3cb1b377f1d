import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld } from '../../src';
import { call, scratch } from '../support/command';
import { crate, cube, FLOOR, levelOf } from '../support/trial';

const { folder, write } = scratch('offcut-rewind-');
const LEVEL = levelOf([FLOOR, cube(), crate(2, [0, 0.5, 3]), { prefab: 'furnace', position: [0, 1, 9] }]);
const level = write('level.json', LEVEL);
const ahead = (ticks: number) => ({ ticks, move: [0, 1] as const });
const back = (ticks: number) => ({ ticks, hold: ['rewind'] });
const ASIDE = { ticks: 50, move: [1, 0] as const };

async function reports(script: object[], ...flags: string[]) {
  const { out, errors } = await call('run', level, '--json', '--script', write('script.json', script), ...flags);
  expect(errors).toEqual([]);
  return out.map((line) => JSON.parse(line));
}

test('--ticks and --every count steps, and a report is that of the earlier tick', async () => {
  const all = await reports([ahead(30), back(25)], '--every', '10', '--ticks', '50');
  expect(all.map(({ tick }) => tick)).toEqual([10, 20, 30, 20, 10]);
  expect([all[3].hash, all[4].hash]).toEqual([all[1].hash, all[0].hash]);
});

test('a lost run goes on if a rewind is to come, and its report has only what was kept', async () => {
  const [lost] = await reports([ahead(300)]);
  expect(lost.outcome).toBe('lost');
  expect(await reports([ahead(300), back(260), ASIDE])).toEqual(await reports([ahead(40), ASIDE]));
});

test('a replay holds the path that was kept, and says that rewind was used', async () => {
  const file = join(folder, 'run.json');
  const [recorded] = await reports([ahead(300), back(260), ASIDE], '--record', file);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ ticks: 90, rewound: true, spoiled: [] });
  expect(JSON.parse((await call('run', level, '--json', '--replay', file)).out[0])).toEqual(recorded);
  expect((await call('check', file)).out[0]).toContain('rewind was used');
});

test.each([[[back(30)]], [[back(30), ASIDE]], [[back(1), ASIDE]], [[ASIDE, back(60), ASIDE]]])(
  'a run that rewinds past the save that it began from is recorded: %j',
  async (script) => {
    const [save, file] = [join(folder, 'save.json'), join(folder, 'loaded.json')];
    await reports([ahead(70)], '--save', save);
    const [{ hash }] = await reports(script, '--load', save, '--record', file);
    expect(hash).toBe((await reports([ahead(70), ...script]))[0].hash);
    expect(JSON.parse((await call('run', level, '--json', '--replay', file)).out[0]).hash).toBe(hash);
  },
);

test('what a program writes between ticks is kept by a rewind to after it and by a save, and reading changes nothing', async () => {
  const [world, unread, read] = await Promise.all([0, 1, 2].map(() => createWorld(LEVEL)));
  for (const each of [world, unread, read]) each.run([ahead(40)]);
  expect(read.state.tick).toBe(40);
  for (const each of [unread, read]) each.run([ahead(30)]);
  expect(read.report().hash).toBe(unread.report().hash);

  world.state.impulse(world.entity('crate').id, { x: 0, y: 9, z: 0 }, { x: 0.3, y: 0, z: 3 });
  const loaded = await createWorld(world.save());
  for (const each of [world, loaded]) each.run([ahead(20)]);
  const { hash } = world.report();
  world.run([ASIDE, back(55), ahead(5)]);
  expect([world.report().hash, loaded.report().hash]).toEqual([hash, hash]);
  for (const each of [world, unread, read, loaded]) each.dispose();
});
