import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { headerFor, WORKER } from '../../src/cli/bundle/offline';
import { SITE } from './command';
import { open, SMALL, test, tick } from './fixtures';

type Site = Map<string, Buffer>;

const FOLDER = '/games/off%20cut/';
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };
const HASH = /(?<=\.)[0-9a-f]{8}(?=\.\w+$)/;

function builtSite(): Site {
  const names = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => statSync(join(SITE, name)).isFile() && !name.endsWith('.gz'));
  return new Map(files.map((name) => [name, readFileSync(join(SITE, name))]));
}

/** The same game as a release in which every file has changed its name. */
function nextRelease(site: Site): Site {
  const hashes = new RegExp([...site.keys()].flatMap((name) => HASH.exec(name) ?? []).join('|'), 'g');
  const renamed = (text: string): string => text.replace(hashes, (hash) => [...hash].reverse().join(''));
  const next: Site = new Map();
  for (const [name, bytes] of site)
    next.set(renamed(name), extname(name) in TYPES ? Buffer.from(renamed(bytes.toString())) : bytes);
  const header = headerFor('offcut', next);
  return next.set(WORKER, Buffer.from(header + String(next.get(WORKER)).replace(/.*\n/, '')));
}

/** A plain static host, whose files can be swapped and whose line can be cut. */
class Host {
  site: Site | undefined;
  readonly server: Server = createServer((request, response) => {
    if (!this.site) return request.socket.destroy();
    const [path] = request.url!.split('?');
    const name = path.slice(FOLDER.length) || 'index.html';
    const bytes = path.startsWith(FOLDER) ? this.site.get(name) : undefined;
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Cache-Control': 'no-store' };
    return response.writeHead(bytes ? 200 : 404, headers).end(bytes);
  });

  address(level: string): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}?level=${level}&quality=basic&manual`;
  }
}

/** What the page has loaded of the game that `site` does not have. */
async function strangers(page: Page, site: Site): Promise<string[]> {
  const addresses = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const names = addresses.flatMap((address) => address.split(FOLDER).slice(1));
  expect(names.filter((name) => HASH.test(name)).length).toBeGreaterThan(4);
  return names.filter((name) => !site.has(name));
}

test.use({ serviceWorkers: 'allow', viewport: SMALL });

test('after one visit it can be installed, plays offline, and takes an update whole', async ({ page, context }) => {
  const host = new Host();
  const first = builtSite();
  const second = nextRelease(first);
  await once(host.server.listen(0, '127.0.0.1'), 'listening');
  try {
    host.site = new Map(first).set('settings.json', Buffer.from('{ "title": "Our Offcut" }'));
    await open(page, host.address('flight'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await test.step('a chapter that was never opened plays with the host gone', async () => {
      host.site = undefined;
      await open(page, host.address('roundup'));
      await page.evaluate(() => window.offcut.runRoute(10));
      expect(await tick(page)).toBe(10);
      expect(await page.title()).toBe('Our Offcut');
    });

    await test.step('a new tab gets the update, while the old tab can still fetch all of its own', async () => {
      host.site = second;
      const tab = await context.newPage();
      await open(tab, host.address('flight'));
      expect(await strangers(tab, second)).toEqual([]);
      await expect
        .poll(() => tab.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
        .toBe(true);
      await tab.close();
      const own = [...first.keys()].filter((name) => HASH.test(name));
      const sizeOf = (names: string[]): Promise<number[]> =>
        Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size));
      expect(await page.evaluate(sizeOf, own)).toEqual(own.map((name) => first.get(name)!.length));
    });

    await test.step('once that tab has closed, only the update is kept', async () => {
      host.site = undefined;
      await page.goto('about:blank');
      const worker = context.serviceWorkers().at(-1)!;
      await expect.poll(() => worker.evaluate(async () => (await caches.keys()).length)).toBe(1);
      await open(page, host.address('flight'));
      expect(await strangers(page, second)).toEqual([]);
    });
  } finally {
    host.server.close().closeAllConnections();
  }
});
