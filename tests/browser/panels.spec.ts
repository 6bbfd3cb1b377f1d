import { expect } from '@playwright/test';
import { button, drawLittle, expectScreen, open, OPEN_FLOOR, serveLevel, test, tick } from './fixtures';

test('hotkeys do nothing while a panel is open or a key is being rebound', async ({ page }) => {
  await drawLittle(page);
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  await page.keyboard.press('KeyK');
  const savedBy = await tick(page);
  await expect.poll(() => tick(page)).toBeGreaterThan(savedBy + 10);
  await page.keyboard.press('KeyP');
  await expect(button(page, 'Paused', 'Quick load')).toBeEnabled();
  const pausedAt = await tick(page);

  for (const panel of ['Settings', 'Controls']) {
    await button(page, 'Paused', panel).click();
    for (const key of ['KeyL', 'KeyP']) await page.keyboard.press(key);
    if (panel === 'Controls') {
      await page.getByRole('tab', { name: 'Cube' }).click();
      await page
        .getByRole('button', { name: /^Boost/ })
        .first()
        .click();
      await page.keyboard.press('KeyL');
      await expect(page.getByText('Bound to L.')).toBeVisible();
      await button(page, panel, 'Reset bindings').click();
    }
    await button(page, panel, 'Back').click();
    await expectScreen(page, 'paused');
    expect(await tick(page)).toBe(pausedAt);
  }
  await page.keyboard.press('KeyL');
  await expectScreen(page, 'playing');
});
