import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { drawLittle, expectScreen, isLocked, open, player, serveLevel, test } from './fixtures';

const STILL = { slowest: 0, fastest: 0 };
const PADDOCK: Level = {
  format: 1,
  name: 'Paddock',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [60, 1, 60] },
    { prefab: 'drone', name: 'player', position: [0, 1.5, 0] },
    { prefab: 'stray', position: [0, 0.25, 4], stray: STILL },
    { prefab: 'stray', position: [0, 0.25, -20], stray: STILL },
  ],
};

test('real keys and mouse fly the drone into a stray, and the HUD counts it', async ({ page }) => {
  await drawLittle(page);
  await serveLevel(page, PADDOCK);
  await open(page, '?level=custom&quality=basic');
  const shows = (name: string | RegExp): Promise<void> => expect(page.getByRole('img', { name })).toBeVisible();
  const height = async (): Promise<number> => (await player(page)).position[1];
  await shows('On the field: 2');
  await page.mouse.click(200, 150);
  await expect.poll(() => isLocked(page)).toBe(true);

  await page.keyboard.press('KeyZ');
  await shows('Gear 1 of 4');
  await page.keyboard.down('ShiftLeft');
  await expect.poll(height).toBeLessThan(0.4);
  await page.keyboard.up('ShiftLeft');
  await page.keyboard.down('KeyW');
  await shows('Caught: 1');
  await page.keyboard.up('KeyW');
  await shows('On the field: 1');
  await shows('Score: 1');
  await shows(/^FPS: \d+/);
  await shows(/^Nearest stray: \d+ m/);

  // Forward is where the mouse has turned it: up, and to the right, which is -X.
  await page.mouse.move(300, 50, { steps: 10 });
  await page.keyboard.down('ArrowUp');
  await expect.poll(height).toBeGreaterThan(1);
  await page.keyboard.up('ArrowUp');
  expect((await player(page)).position[0]).toBeLessThan(-0.3);

  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  await expect(page.getByText('Sink')).toBeVisible();
});
