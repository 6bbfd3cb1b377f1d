import { expect } from '@playwright/test';
import { OPEN_FLOOR, open, serveLevel, test } from './fixtures';

const MARKUP = '<b>Café</b> {jump} &amp; 👩‍👩‍👧';

test('a conversation runs on real keys, shows its lines as text and has a portrait', async ({ page }) => {
  const dialogue = { speaker: '<i>Pump</i>', pace: 0.01, lines: [MARKUP, 'Goodbye.'] };
  await page.setViewportSize({ width: 480, height: 270 });
  await serveLevel(page, {
    ...OPEN_FLOOR,
    entities: [
      OPEN_FLOOR.entities[0],
      { prefab: 'walker', name: 'player', position: [0, 0.9, 0] },
      { prefab: 'npc', position: [0, 0.9, 3.2], yaw: 180, dialogue },
    ],
  });
  await open(page, '?level=custom&quality=basic');
  const panel = page.getByRole('region', { name: 'Conversation' });
  await page.keyboard.down('KeyW');
  await expect(panel.getByRole('heading')).toHaveText('<i>Pump</i>');
  await page.keyboard.up('KeyW');

  await expect(panel.locator('.untyped')).toHaveText(MARKUP);
  await page.keyboard.press('KeyE');
  await expect(panel.locator('.typed')).toHaveText(MARKUP);
  await expect(panel.locator('b, i')).toHaveCount(0);
  const colors = await panel.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colors).toBeGreaterThan(200);

  await page.keyboard.press('Enter');
  await expect(panel.locator('.untyped')).toHaveText('Goodbye.');
  await page.keyboard.press('KeyE');
  await expect(panel.locator('.typed')).toHaveText('Goodbye.');
  await page.keyboard.press('KeyE');
  await expect(page.locator('.offer')).toHaveText('E Talk to <i>Pump</i>');
  await expect(panel).toHaveCount(0);
});
