import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import webpack from 'webpack';
import configure from '../../webpack.config';
import { test } from './fixtures';
import type {} from './phone-page';

/** Phones on their side and upright, two of them under an address bar, and a laptop. */
const SCREENS = [
  [568, 320],
  [667, 375],
  [740, 280],
  [844, 390],
  [360, 640],
  [375, 553],
  [390, 844],
  [1280, 720],
];
let folder: string;

test.use({ hasTouch: true, isMobile: true, viewport: { width: 667, height: 375 } });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'offcut-phone-'));
  const [site] = configure({}, { mode: 'production' });
  const output = { ...site.output, path: folder, copy: [] };
  const plugins = site.plugins.filter((plugin: unknown) => typeof plugin === 'object');
  const entry = { main: join(__dirname, 'phone-page.ts') };
  const stats = await promisify(webpack)({ ...site, mode: 'none', entry, output, plugins });
  expect(stats?.toJson({ all: false, errors: true }).errors).toEqual([]);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.beforeEach(async ({ page }) => {
  await page.route('**/phone/*', (route) =>
    route.fulfill({ path: join(folder, route.request().url().split('/').at(-1)!) }),
  );
  await page.goto('phone/index.html');
});

for (const [width, height] of SCREENS) {
  test(`every screen fits ${width} by ${height} at every text size`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const textSize of [1, 1.15, 1.3, 1.5])
      expect
        .soft(await page.evaluate((size) => window.phone.survey({ textSize: size }), textSize), `${textSize}`)
        .toEqual([]);
    // On the shortest screen, a larger stick reaches the gauges.
    for (const touchSize of [0.8, height < 320 ? 1 : 1.4]) {
      const settings = { touchSize, touchLeftHanded: true };
      expect
        .soft(await page.evaluate((each) => window.phone.survey(each, 'playing'), settings), `${touchSize}`)
        .toEqual([]);
    }
  });
}

test('Fullscreen is offered only where the browser has it', async ({ page }) => {
  const fullscreen = page.getByText('Fullscreen', { exact: true });
  await page.evaluate(() => window.phone.show('settings Picture', {}));
  await expect(fullscreen).toBeVisible();
  // As on an iPhone.
  await page.evaluate(() => Reflect.deleteProperty(Document.prototype, 'fullscreenEnabled'));
  await page.evaluate(() => window.phone.show('settings Picture', {}));
  await expect(page.getByText('Brightness')).toBeVisible();
  await expect(fullscreen).toHaveCount(0);
});

test('only text fields and error messages can be selected', async ({ page }) => {
  await page.evaluate(() => window.phone.show('error', {}));
  const selectable = await page.evaluate(() => {
    document
      .querySelector('.overlay')!
      .insertAdjacentHTML('beforeend', '<input><input type="range"><textarea></textarea>');
    return [...document.querySelectorAll('body, body *')]
      .filter((each) => getComputedStyle(each).userSelect === 'text')
      .map((each) => each.className || (each as HTMLInputElement).type);
  });
  expect(selectable).toEqual(['error-message', 'text', 'textarea']);
});
