import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Request } from '@playwright/test';
import { SITE } from './command';
import { button, expectScreen, MANUAL, open, OPEN_FLOOR, serveLevel, test, tick } from './fixtures';

const CUSTOM = '?level=custom&quality=basic&manual';

test('at most 2 MB is fetched before play, all from its own origin', async ({ page, baseURL }) => {
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  await open(page, MANUAL);
  await page.waitForLoadState('networkidle');
  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(baseURL!))).toEqual([]);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThanOrEqual(2_000_000);
});

test('the whole site is at most 6 MB, compressed', () => {
  const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).map((name) => join(SITE, name));
  const sent = files.filter((file) => statSync(file).isFile() && !files.includes(`${file}.gz`));
  const bytes = sent.reduce((sum, file) => sum + statSync(file).size, 0);
  expect(bytes).toBeGreaterThan(1_000_000);
  expect(bytes).toBeLessThanOrEqual(6_000_000);
});

test("the site holds no path of the builder's", () => {
  const files = readdirSync(SITE).filter((name) => /\.(js|css|html|json)$/.test(name));
  expect(files.length).toBeGreaterThan(3);
  expect(files.filter((name) => readFileSync(join(SITE, name), 'utf8').includes('file:///'))).toEqual([]);
});

test('it runs from a sub-path, with wasm served under the wrong type', async ({ page }) => {
  const folder = '/games/off%20cut/';
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.startsWith(folder)) return route.fulfill({ status: 404 });
    const path = join(SITE, pathname.slice(folder.length) || 'index.html');
    return route.fulfill({ path, contentType: path.endsWith('.wasm') ? 'text/plain' : undefined });
  });
  await open(page, folder + MANUAL);
  await page.evaluate(() => window.offcut.runRoute(10));
  expect(await tick(page)).toBe(10);
});

test.describe('a missing file', () => {
  test.use({ tolerated: /status of 404/ });

  for (const [what, file] of Object.entries({
    physics: /Havok.*\.wasm/,
    engine: /engine.*\.js/,
    level: /custom-level\.json/,
  })) {
    test(`is named, and Retry fetches it: the ${what}`, async ({ page }) => {
      await serveLevel(page, OPEN_FLOOR);
      await page.route(file, (route) => route.fulfill({ status: 404 }), { times: 1 });
      await page.goto(CUSTOM);
      const alert = page.getByRole('dialog', { name: 'Out of order' }).getByRole('alert');
      await expect(alert).toContainText(file);
      expect(await alert.textContent()).toContain('could not be fetched');
      await expect(page.evaluate(() => window.offcut.ready)).rejects.toThrow(file);
      await button(page, 'Out of order', 'Retry').click();
      await expectScreen(page, 'playing');
    });
  }
});

for (const [address, message] of Object.entries({
  '?level=wroks': /no level "wroks".*works/,
  '?quality=ultra': /quality "ultra".*basic, medium, high/,
  '?seed=-1': /seed "-1"/,
})) {
  test(`${address} says what is wrong with it`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole('dialog', { name: 'Out of order' }).getByRole('alert')).toContainText(message);
  });
}

for (const [what, remove] of Object.entries({
  WebGL2: () => void (HTMLCanvasElement.prototype.getContext = (): null => null),
  WebAssembly: () => void Reflect.deleteProperty(window, 'WebAssembly'),
})) {
  test(`without ${what}, the page says so before it fetches the engine`, async ({ page }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.addInitScript(remove);
    await page.goto('');
    const alert = page.getByRole('dialog', { name: 'Out of order' }).getByRole('alert');
    await expect(alert).toContainText(`has no ${what}`);
    expect((await alert.textContent())?.match(/has no/g)).toHaveLength(1);
    expect(fetched.filter((url) => /engine|Havok/.test(url))).toEqual([]);
  });
}
