import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { WebSocket } from 'ws';
import { playFile } from '../../src/cli/play';
import type { RunningServer } from '../../src/cli/server';
import { LIVE, type LiveState } from '../../src/formats/live';
import { objBox } from '../support/models';
import { GAME } from '../support/stock';

let folder: string;
let server: RunningServer;
let printed: string[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'offcut-live-'));
  printed = [];
  save('site/index.html', 'page');
});

afterEach(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** As many editors do: a new file, moved over the old. */
function save(name: string, text: string): void {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}~`, text);
  renameSync(`${file}~`, file);
}

function level(name: string, entities: object[] = []): string {
  return JSON.stringify({ format: 1, name, entities: [...entities, { prefab: 'cube', position: [0, 9, 0] }] });
}

async function play(name: string): Promise<void> {
  const terminal = { out: (): void => undefined, error: (line: string): void => void printed.push(line) };
  server = await playFile(join(folder, name), GAME, terminal, { siteDirectory: join(folder, 'site'), port: 0 });
}

function socket(origin?: string): WebSocket {
  return new WebSocket(new URL(LIVE.socket, server.url.replace('http', 'ws')), { origin });
}

/** A tab that has heard how things stand, and gives the next news on each call. */
async function tab(): Promise<() => Promise<LiveState>> {
  const messages = on(socket(), 'message');
  const next = async (): Promise<LiveState> => JSON.parse(String((await messages.next()).value[0])) as LiveState;
  await next();
  return next;
}

function fetched(path: string): Promise<Response> {
  return fetch(new URL(path, server.url));
}

async function servedName(): Promise<string> {
  return ((await (await fetched('custom-level.json')).json()) as { name: string }).name;
}

test('every tab hears of saves, mistakes and mending, and the last good level stays served', async () => {
  save('level.json', level('one'));
  await play('level.json');
  const tabs = [await tab(), await tab()];
  const heard = async (): Promise<LiveState> => {
    const [first, second] = await Promise.all(tabs.map((next) => next()));
    expect(second).toEqual(first);
    return first;
  };
  for (const name of ['two', 'six', 'ten']) save('level.json', level(name));
  const { revision } = await heard();
  expect([await servedName(), (await fetched('custom-level.json')).headers.get(LIVE.header)]).toEqual([
    'ten',
    revision,
  ]);

  save('level.json', level('bad', [{ prefab: 'blok', position: [0, 0, 0] }]));
  const { mistake } = await heard();
  expect(mistake).toMatch(/level\.json: entities\[0\]\.prefab names an unknown prefab/);
  expect([printed, await servedName()]).toEqual([[mistake], 'ten']);

  rmSync(join(folder, 'level.json'));
  expect((await heard()).mistake).toMatch(/there is no such file/);
  save('level.json', level('ten'));
  expect(await heard()).toEqual({ revision, mistake: '' });
});

test('imports are followed at any depth, and so is one that is not there yet', async () => {
  save('level.ts', `import { name } from './parts/a.js'; export default { format: 1, name, entities: [] };`);
  save('parts/a.ts', `export { name } from '../b.mjs';`);
  save('b.mjs', `export const name = 'one';`);
  await play('level.ts');
  const next = await tab();
  save('b.mjs', `export const name = 'two';`);
  await next();
  expect(await servedName()).toBe('two');

  save('parts/a.ts', `export { name } from './new';`);
  expect((await next()).mistake).toMatch(/Cannot find module '.\/new'/);
  save('parts/new/index.ts', `export const name: string = 'three';`);
  expect([(await next()).mistake, await servedName()]).toEqual(['', 'three']);
  save('parts/new/index.ts', `\nexport const name = ;`);
  expect((await next()).mistake).toMatch(/new\/index\.ts:2/);
});

test('a module may await at its top level', async () => {
  save('level.ts', `export default Object.freeze({ format: 1, name: await Promise.resolve('late'), entities: [] });`);
  await play('level.ts');
  expect(await servedName()).toBe('late');
});

test('a material that turns up is served, and a model that is no longer named is not', async () => {
  save('hut.obj', `mtllib hut.mtl\nusemtl red\n${objBox('hut', [0, 0, 0], [1, 1, 1])}`);
  save('level.json', level('one', [{ prefab: 'model', position: [0, 0, 0], model: { file: 'hut.obj' } }]));
  await play('level.json');
  const next = await tab();
  save('hut.mtl', 'newmtl red\nKd 1 0 0');
  await next();
  expect(await (await fetched('custom-files/hut.mtl')).text()).toContain('Kd 1 0 0');
  save('level.json', level('two'));
  await next();
  for (const path of ['custom-files/hut.obj', 'level.json']) expect((await fetched(path)).status).toBe(404);
});

test("another site's name or page gets nothing", async () => {
  save('level.json', level('one'));
  await play('level.json');
  const statusFor = async (host: string): Promise<number | undefined> => {
    const request = get(new URL('custom-level.json', server.url), { headers: { host } });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return response.resume().statusCode;
  };
  const hosts = ['localhost:9', 'example.test', '127.0.0.1.example.test'];
  expect(await Promise.all(hosts.map(statusFor))).toEqual([200, 403, 403]);
  await expect(once(socket('http://example.test'), 'open')).rejects.toThrow('403');
});
