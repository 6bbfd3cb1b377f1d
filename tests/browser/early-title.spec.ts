import { expect } from '@playwright/test';
import { button, drawLittle, expectScreen, ready, test } from './fixtures';

test('the title answers before the engine has arrived, and what is chosen there is done', async ({ page }) => {
  let letThrough: () => void;
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(/engine\.\w+\.js|\.wasm/, (route) => held.then(() => route.continue()));
  await drawLittle(page);
  await page.goto('?quality=basic', { waitUntil: 'commit' });

  await page.getByRole('button', { name: 'Settings' }).click();
  await button(page, 'Settings', 'Back').click();
  await page.getByRole('button', { name: 'Trials' }).click();
  await page.getByRole('button', { name: /Knock-On/ }).click();
  await expectScreen(page, 'loading');

  letThrough();
  await ready(page);
  await expectScreen(page, 'playing');
  await expect(page.locator('.overlay')).toContainText('Knock-On');
});
