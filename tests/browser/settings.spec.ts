import { expect, type Page } from '@playwright/test';
import { button, choice, expectScreen, hash, open, OPEN_FLOOR, serveLevel, test } from './fixtures';
import { difference, picture } from './pixels';

test.use({ viewport: { width: 800, height: 600 } });
test.beforeEach(({ page }) => serveLevel(page, OPEN_FLOOR));

async function openSettings(page: Page): Promise<void> {
  await open(page, '?level=custom');
  await page.keyboard.press('KeyP');
  await button(page, 'Paused', 'Settings').click();
}

function canvasWidth(page: Page): Promise<number> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
}

test("settings.json sets the title and defaults, and the player's choices are remembered over them", async ({
  page,
}) => {
  const json = { format: 1, title: 'Sawdust', quality: 'basic', resolutionScale: 0.5, frameCap: 30 };
  await page.route('**/settings.json', (route) => route.fulfill({ json }));
  await openSettings(page);
  await expect(page).toHaveTitle('Sawdust');
  expect(await canvasWidth(page)).toBe(400);
  await choice(page, 'Resolution scale', '25%').check();
  await page.getByRole('slider', { name: 'Brightness' }).fill('1.3');
  await expect.poll(() => canvasWidth(page)).toBe(200);

  await openSettings(page);
  expect(await canvasWidth(page)).toBe(200);
  await expect(page.getByRole('slider', { name: 'Brightness' })).toHaveValue('1.3');
  await expect(choice(page, 'Frame cap', '30')).toBeChecked();
});

test('changing the preset redraws the same game, and changing back restores the picture', async ({ page }) => {
  await openSettings(page);
  await choice(page, 'Resolution scale', '25%').check();
  await choice(page, 'Preset', 'Basic').check();
  const before = { hash: await hash(page), picture: await picture(page) };
  await choice(page, 'Preset', 'Medium').check();
  expect(difference(before.picture, await picture(page))).toBeGreaterThan(1);
  // The second choice arrives while the first is being built.
  await choice(page, 'Preset', 'High').dispatchEvent('click');
  await choice(page, 'Preset', 'Basic').dispatchEvent('click');
  expect(difference(before.picture, await picture(page))).toBeLessThan(1);
  expect(await hash(page)).toBe(before.hash);
  await page.getByRole('button', { name: 'Back' }).click();
  await button(page, 'Paused', 'Resume').click();
  await expectScreen(page, 'playing');
});

test('with storage blocked the game starts, says that it cannot save, and still takes settings', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'indexedDB', {
      get(): never {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await openSettings(page);
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('Cannot save');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await choice(page, 'Resolution scale', '25%').check();
  await expect.poll(() => canvasWidth(page)).toBe(200);
});
