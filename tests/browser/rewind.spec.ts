import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { runInNode, writeJson } from './command';
import { drawLittle, expectScreen, open, serveLevel, test, tick } from './fixtures';

/** A stack of crates topples while a belt carries the player into a furnace, so no key is needed to lose. */
const BELT: Level = {
  format: 1,
  name: 'Belt',
  entities: [
    { prefab: 'block', position: [0, -0.6, 0], size: [20, 1, 30] },
    { prefab: 'conveyor', position: [0, -0.1, 3], size: [2, 0.2, 10], conveyor: { velocity: [0, 0, 2] } },
    { prefab: 'furnace', position: [0, 1, 6], size: [2, 2, 1] },
    ...[0, 1, 2, 3].map((i) => ({ prefab: 'crate', position: [3 + 0.4 * i, 0.5 + 1.3 * i, 3] }) as const),
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
};

test.use({ viewport: { width: 640, height: 360 } });

test('holding the key on the lost screen rewinds, and play goes on with the bits of a plain run', async ({ page }) => {
  await drawLittle(page);
  await serveLevel(page, BELT);
  await open(page, '?level=custom&quality=basic');
  await expectScreen(page, 'lost');
  await expect(page.locator('.lost-screen')).toContainText('Hold T');
  const file = writeJson('belt.json', BELT);
  const loss = runInNode(file, '--ticks', '999').tick;

  await page.keyboard.down('KeyT');
  await expect(page.locator('.timeline')).toBeVisible();
  await expect.poll(() => tick(page), { intervals: [20] }).toBeLessThan(loss - 80);
  await page.keyboard.up('KeyT');
  await expect(page.locator('.timeline')).toBeHidden();
  await expectScreen(page, 'lost');

  const { tick: now, hash } = await page.evaluate(() => window.offcut.report());
  // With a restart to come, a script runs on past the loss as the page does.
  const script = writeJson('idle.json', [{ ticks: now + 1 }, { ticks: 1, hold: ['restart'] }]);
  expect(hash).toBe(runInNode(file, '--script', script, '--ticks', String(now)).hash);
});
