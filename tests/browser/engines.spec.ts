import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import type { Report } from '../../src/sim/report';
import { findFirefox, openInFirefox } from '../../tools/firefox';
import { STORY } from '../support/stock';
import { COMMAND } from './command';
import { CONTRAPTIONS } from './contraptions';
import sirv from 'sirv';
import webpack from 'webpack';
import configure from '../../webpack.config';

const CHAPTERS = STORY.map(({ id }) => id);
const QUERY = [...CHAPTERS, 'contraptions'].map((id) => `level=${id}`).join('&');

let folder: string;
const inNode: Record<string, Pick<Report, 'tick' | 'outcome' | 'hash'>> = {};

/** With the site's own settings, its minifier among them. */
async function buildPage(): Promise<void> {
  const [site] = configure({}, { mode: 'production' });
  const output = { ...site.output, path: folder, copy: [], clean: false };
  const plugins = site.plugins.filter((plugin: unknown) => typeof plugin === 'object');
  const entry = join(__dirname, 'engines-page.ts');
  const stats = await promisify(webpack)({ ...site, mode: 'production', entry, output, plugins });
  expect(stats?.toJson({ all: false, errors: true }).errors).toEqual([]);
}

async function record(id: string, ...call: string[]): Promise<Report> {
  const args = [COMMAND, 'run', ...call, '--json', '--record', join(folder, `${id}.replay`)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 1e8 });
  const report = JSON.parse(stdout) as Report;
  inNode[id] = { tick: report.tick, outcome: report.outcome, hash: report.hash };
  return report;
}

async function recordAll(): Promise<void> {
  for (const id of CHAPTERS) expect((await record(id, id, '--route')).outcome).toBe('won');
  const file = join(folder, 'contraptions.json');
  writeFileSync(file, JSON.stringify(CONTRAPTIONS));
  const { events } = await record('contraptions', file, '--ticks', '600');
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['snapped', 'plate-down', 'launched']));
}

/** Serves the page until it has posted its endings. `visit` opens it, and rejects if its browser goes. */
async function endingsFrom(visit: (address: string) => Promise<unknown>): Promise<unknown> {
  const files = sirv(folder, { dev: true });
  const server = createServer();
  const posted = new Promise((resolve) =>
    server.on('request', (request, response) => {
      if (request.url === '/endings') resolve(json(request).finally(() => response.end()));
      else files(request, response);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const visiting = visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}/?${QUERY}`);
    return await Promise.race([posted, visiting.then(() => posted)]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'offcut-engines-'));
  await Promise.all([buildPage(), recordAll()]);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));

test('replays of the chapters and of joints end on the same hash in Chromium as in Node', async ({ page }) => {
  expect(await endingsFrom((address) => page.goto(address, { waitUntil: 'commit' }))).toEqual(inNode);
});

test.describe(() => {
  let firefox: ReturnType<typeof openInFirefox> | undefined;

  test.afterEach(async () => {
    if (firefox?.kill()) await once(firefox, 'exit');
  });

  test('replays of the chapters and of joints end on the same hash in Firefox as in Node', async () => {
    test.skip(!process.env.CI && !findFirefox(), 'Firefox is not installed.');
    const endings = await endingsFrom(async (address) => {
      firefox = openInFirefox(address, join(folder, 'profile'));
      const [status] = await once(firefox, 'exit');
      throw new Error(`Firefox quit with status ${status} before the replays ended.`);
    });
    expect(endings).toEqual(inNode);
  });
});
