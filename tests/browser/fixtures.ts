import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type {} from '../../src/app/api';
import type { Level } from '../../src/document/level';
import type { EntityReport } from '../../src/sim/report';

/** What Chromium says of its own software renderer, and Playwright of its settings, whatever the page does. */
const DRIVER_NOISE = /GPU stall due to ReadPixels|software WebGL|Service Worker registration blocked/;

/** Any uncaught error, or error or warning on the console, fails the test unless it matches `tolerated`. */
export const test = base.extend<{ tolerated: RegExp | undefined; complaints: void }>({
  tolerated: [undefined, { option: true }],
  complaints: [
    async ({ page, tolerated }, use): Promise<void> => {
      const heard: string[] = [];
      page.on('pageerror', (error) => heard.push(`uncaught: ${error.stack ?? error.message}`));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) heard.push(message.text());
      });
      await use();
      expect(heard.filter((text) => !DRIVER_NOISE.test(text) && !tolerated?.test(text))).toEqual([]);
    },
    { auto: true },
  ],
});

export const SMALL = { width: 320, height: 180 };
export const MANUAL = '?level=works&quality=basic&manual';

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await ready(page);
}

export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => 'offcut' in window);
  await page.evaluate(() => window.offcut.ready);
}

/** Stands in for `offcut play <file>`, so that `?level=custom` opens this level. */
export async function serveLevel(page: Page, level: Level): Promise<void> {
  await page.route('**/custom-level.json', (route) => route.fulfill({ json: level }));
}

/** For a running clock where the picture is not looked at. Left alone, drawing takes every core from the other tests. */
export async function drawLittle(page: Page): Promise<void> {
  await page.route('**/settings.json', (route) => route.fulfill({ json: { resolutionScale: 0.25, frameCap: 15 } }));
}

export async function expectScreen(page: Page, screen: string): Promise<void> {
  await expect(page.locator('.overlay')).toHaveAttribute('data-screen', screen);
}

export function button(page: Page, dialog: string, name: string): Locator {
  return page.getByRole('dialog', { name: dialog }).getByRole('button', { name, exact: true });
}

export function choice(page: Page, group: string, name: string): Locator {
  return page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
}

export function player(page: Page): Promise<EntityReport> {
  return page.evaluate(() => window.offcut.report().entities.filter(({ name }) => name === 'player')[0]);
}

export function hash(page: Page): Promise<string> {
  return page.evaluate(() => window.offcut.report().hash);
}

export function tick(page: Page): Promise<number> {
  return page.evaluate(() => window.offcut.report().tick);
}

export function isLocked(page: Page): Promise<boolean> {
  return page.evaluate(() => document.pointerLockElement !== null);
}

export const OPEN_FLOOR: Level = {
  format: 1,
  name: 'Open floor',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [40, 1, 40] },
    { prefab: 'crate', position: [3, 0.5, 3] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
};
