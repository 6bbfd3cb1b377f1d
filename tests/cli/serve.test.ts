import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve, type ServeOptions } from '../../src/cli/serve';
import type { RunningServer } from '../../src/cli/server';
import { InputError } from '../../src/formats/errors';

const PAGE = '<!doctype html><title>Offcut</title>';
const WASM = 'physics '.repeat(100);
const LEVEL = '{"format":1,"name":"Café","entities":[]}';

let folder: string;
let siteDirectory: string;
let servers: RunningServer[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'offcut-serve-'));
  siteDirectory = join(folder, 'site');
  servers = [];
  mkdirSync(siteDirectory);
  writeFileSync(join(siteDirectory, 'index.html'), PAGE);
  writeFileSync(join(siteDirectory, 'physics.wasm'), WASM);
  writeFileSync(join(siteDirectory, 'physics.wasm.gz'), gzipSync(WASM));
});

afterEach(async () => {
  await Promise.all(servers.map((server) => server.close()));
  rmSync(folder, { recursive: true });
});

async function start(options: Partial<ServeOptions> = {}): Promise<URL> {
  const server = await serve({ siteDirectory, port: 0, ...options });
  servers.push(server);
  return new URL(server.url);
}

function get(server: URL, path: string, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(new URL(path, server), { headers, redirect: 'manual' });
}

describe('files', () => {
  test('serves the page on loopback', async () => {
    const url = await start();
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await get(url, '/')).text()).toBe(PAGE);
  });

  test.each([
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ])('a client that accepts %s gets the encoding %s', async (accepted, encoding) => {
    const url = await start({ level: { json: LEVEL } });
    for (const [path, type, text] of [
      ['/physics.wasm', 'application/wasm', WASM],
      ['/custom-level.json', 'application/json', LEVEL],
    ]) {
      const response = await get(url, path, { 'Accept-Encoding': accepted });
      expect(response.headers.get('Content-Encoding')).toBe(encoding);
      expect(response.headers.get('Content-Type')).toBe(type);
      expect(await response.text()).toBe(text);
    }
  });

  test('shows an edit to settings.json without a restart', async () => {
    writeFileSync(join(siteDirectory, 'settings.json'), '{}');
    const url = await start();
    writeFileSync(join(siteDirectory, 'settings.json'), '{"title":"Sawdust"}');
    expect(await (await get(url, '/settings.json')).text()).toBe('{"title":"Sawdust"}');
  });

  test.each(['/missing.js', '/custom-level.json', '/..%2Foutside.txt', '/%'])('%s is not found', async (path) => {
    writeFileSync(join(folder, 'outside.txt'), 'not part of the site');
    expect((await get(await start(), path)).status).toBe(404);
  });

  test('answers a backwards range with the whole file', async () => {
    expect(await (await get(await start(), '/', { Range: 'bytes=10-5' })).text()).toBe(PAGE);
  });

  test('says how to build a missing site', async () => {
    const started = start({ siteDirectory: join(folder, 'nothing') });
    await expect(started).rejects.toThrow(InputError);
    await expect(started).rejects.toThrow('npm run build');
  });
});

describe('ports', () => {
  test('finds a free port when the default is taken', async () => {
    await start({ port: undefined });
    const second = await start({ port: undefined });
    expect(second.href).not.toBe(servers[0].url);
    expect(await (await get(second, '/')).text()).toBe(PAGE);
  });

  test('refuses a chosen port that is taken', async () => {
    const port = Number((await start()).port);
    const started = start({ port });
    await expect(started).rejects.toThrow(InputError);
    await expect(started).rejects.toThrow(`port ${port} is already in use`);
  });

  test.each([-1, 1.5, 65536])('refuses %d as a port', async (port) => {
    await expect(start({ port })).rejects.toThrow(InputError);
  });

  test('closing frees the port, even with a connection open', async () => {
    const server = await serve({ siteDirectory, port: 0 });
    const url = new URL(server.url);
    await get(url, '/');
    await server.close();
    expect((await start({ port: Number(url.port) })).port).toBe(url.port);
  });
});

describe('levels', () => {
  test('the address opens the level', async () => {
    expect((await start({ level: { id: 'works' } })).search).toBe('?level=works');
    expect((await start({ level: { json: LEVEL } })).search).toBe('?level=custom');
  });

  test('the bare address redirects to the level, keeping other parameters', async () => {
    const response = await get(await start({ level: { id: 'works' } }), '/?quality=basic&manual');
    expect(response.status).toBe(302);
    expect(response.headers.get('Location')).toBe('/?quality=basic&manual=&level=works');
  });

  test('an address that names a level is left alone', async () => {
    const response = await get(await start({ level: { json: LEVEL } }), '/?level=works');
    expect(await response.text()).toBe(PAGE);
  });
});
